// What the open numbers say about the covered cells, and what follows from one or two of them.
#pragma once

#include "engines/minefield/board.hpp"

namespace quarters::minefield {

/// These cells hold that many mines.
struct Clue {
  Spot at;  ///< The number that says so.
  Neighbours cells;
  int mines = 0;

  [[nodiscard]] bool is_possible() const { return mines >= 0 && mines <= cells.count(); }
};

/// Of an open number, leaving out the cells that are known.
Clue clue_at(const Position& position, Spot at);

/// In row order: each number that touches a covered cell, or that cannot be met.
std::vector<Clue> clues_of(const Position& position);

/// The cells of one clue that are not in the other.
Neighbours cells_beyond(const Clue& clue, const Clue& other);

/// Whether `more` needs so many more mines than `fewer` that its own cells are all mines, and the other's all safe.
bool outweighs(const Clue& more, const Clue& fewer);

/// Marks as `mine` or `safe` whatever one number, or two, can prove, until nothing more follows.
void deduce(Position& position);

}  // namespace quarters::minefield
