// Counts the layouts that meet a set of clues and the total of mines.
#pragma once

#include <functional>

#include "engines/minefield/trellis.hpp"
#include "engines/minefield/ways.hpp"
#include "kernel/rng.hpp"

namespace quarters::minefield {

/// A count for each number of mines from `fewest` up.
struct Spread {
  int fewest = 0;
  std::vector<Ways> ways;

  [[nodiscard]] int most() const { return fewest + static_cast<int>(ways.size()) - 1; }
  Ways& operator[](int mines) { return ways[static_cast<std::size_t>(mines - fewest)]; }
  const Ways& operator[](int mines) const { return ways[static_cast<std::size_t>(mines - fewest)]; }
};

/// How often some cells hold a mine, and how often they do not. Keeping both makes certainty exact.
struct Odds {
  Ways mine;
  Ways safe;

  /// Exactly 0 or 1 only if it is certain.
  [[nodiscard]] double chance() const;
};

class Census {
 public:
  /// `covered` counts the clues' cells and all others, which are loose. Between them they hold `mines`.
  Census(Size size, const std::vector<Clue>& clues, int covered, int mines, Budget& budget);

  /// Then some clues were left out, and their cells taken as loose. That only adds layouts, so what is certain without
  /// them is certain with them.
  [[nodiscard]] bool is_partial() const { return regions_.is_partial; }
  /// Whether the clues contradict each other, whatever the total.
  [[nodiscard]] bool is_impossible() const { return regions_.is_impossible; }
  [[nodiscard]] Ways layouts() const { return is_impossible() ? Ways{} : after_.front()[0]; }
  [[nodiscard]] int loose() const { return loose_; }
  /// The fewest and the most mines that the clues' own cells can hold.
  [[nodiscard]] std::pair<int, int> range() const { return {before_.back().fewest, before_.back().most()}; }

  // For these there must be a layout.

  void each_box(const std::function<void(const Neighbours&, Odds)>& take) const;
  [[nodiscard]] Odds loose_odds() const;
  /// Draws one layout, all being equally likely: how many mines each box has. Returns the number left for loose cells.
  int draw(Rng& rng, const std::function<void(const Neighbours&, int)>& take) const;

 private:
  void count_onwards(Budget& budget);
  void count_back();
  [[nodiscard]] Spread spread_of(std::size_t region) const;

  Regions regions_;
  int loose_;
  int mines_;
  std::vector<std::vector<Ways>> arrivals_;  ///< By region and slot: the ways to come to a node with so many mines.
  std::vector<Spread> before_;               ///< By region: the ways to fill all earlier regions.
  std::vector<Spread> after_;  ///< By region: the ways to fill it and all else, given the mines in earlier ones.
};

}  // namespace quarters::minefield
