// What can be read off a board by looking at it.
#pragma once

#include "games/sweeper/rules/view.hpp"

namespace quarters::sweeper {

/// 1 for each covered cell that touches an open one.
minefield::Grid<std::uint8_t> frontier_of(const View& seen);

int mines_left(const View& seen);
/// Whether no mine is left, or nothing else.
bool is_cleared(const View& seen);
bool is_in_reach(const View& seen, Spot from, Spot at);
/// Whether a living enemy has marked the cell.
bool is_marked(const View& seen, Spot at);

/// For the solver: sealed, blasted and sensed mines are known.
minefield::Position position_in(const View& seen);

}  // namespace quarters::sweeper
