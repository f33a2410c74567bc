// Moves as few mines as will let a stalled sweep go on.
#pragma once

#include "engines/minefield/sweep.hpp"
#include "kernel/rng.hpp"

namespace quarters::minefield {

class Repairer {
 public:
  /// No mine is ever put on a `barred` cell.
  Repairer(Sweep& sweep, int mines, const Bitboard& barred, Rng& rng, Budget& budget)
      : sweep_(sweep), mines_(mines), barred_(barred), rng_(rng), budget_(budget) {}

  /// Moves mines among hidden cells, so that one number or two now settle something. False if it finds no way.
  bool nudge(Logic logic);

  /// For when that fails, as it does once too few cells are hidden: the layout with some mines moved between hidden and
  /// settled cells, to be swept afresh.
  Bitboard shaken();

 private:
  /// Cells near a number to flip, after which `settled` can be proved.
  struct Plan {
    Spot centre;
    Patch to_clear{};
    Patch to_fill{};
    Patch settled{};
    int cost = 0;
  };

  void consider_plans_at(Spot at, Logic logic);
  void consider(Spot centre, Patch mines, Patch safe, Patch wanted_safe, Patch wanted_mines);
  std::optional<Spot> hidden_cell_outside(const Plan& plan, Ground ground);
  [[nodiscard]] bool may_fill(Spot at) const { return !barred_.has(at); }
  std::optional<Spot> partner_near(const Bitboard& mines, Spot at);

  Sweep& sweep_;
  int mines_;
  const Bitboard& barred_;
  Rng& rng_;
  Budget& budget_;
  std::optional<Plan> best_;
  std::uint64_t ties_ = 0;
  std::vector<Spot> spots_;
};

}  // namespace quarters::minefield
