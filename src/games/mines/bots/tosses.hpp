// Coin tosses: two cells, or a square of four, that nothing which could ever be opened will tell apart.
#pragma once

#include "engines/minefield/solver.hpp"

namespace quarters::mines {

/// One of two cells that hold at most one mine, where a coin must be tossed sooner or later if they hold it. Tossing it
/// now risks nothing extra, and what it shows may save another guess.
std::optional<minefield::Spot> forced_toss(const minefield::Analysis& analysis);

/// For each cell, 1 or a little more: how much better a guess it is than its safety says. Where it is part of a toss
/// that may be forming, some of the games that it loses would have been lost anyway.
using Relief = minefield::Grid<double>;

Relief relief_in(const minefield::Analysis& analysis, minefield::Steps steps);

}  // namespace quarters::mines
