// Why a certain cell is certain: the few numbers that force it.
#pragma once

#include "engines/minefield/clues.hpp"
#include "engines/minefield/solver.hpp"

namespace quarters::minefield {

/// If the cell were otherwise, the board would hold from `fewest` to `most` more mines, but never exactly `left`.
struct CountArgument {
  int left = 0;
  int fewest = 0;
  int most = 0;
};

struct Proof {
  Spot cell;
  bool is_mine = false;
  std::vector<Clue> clues;             ///< None can be spared, unless the budget ran out first.
  std::optional<CountArgument> count;  ///< If the total of mines is needed too.

  /// Lower is easier to follow.
  [[nodiscard]] std::size_t difficulty() const { return clues.size() + (count ? 2 : 0); }
};

/// For a covered cell. It takes the position's known mines as given. Nothing if the cell is not forced to be that.
std::optional<Proof> prove(const Position& position, Spot cell, bool is_mine, Steps steps = usual_budget);

}  // namespace quarters::minefield
