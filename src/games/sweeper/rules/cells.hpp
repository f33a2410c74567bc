// What can be done to a cell of the board, and what can lie on one.
#pragma once

#include "games/sweeper/rules/tuning.hpp"

namespace quarters::sweeper {

/// What can be done to a cell for action points.
QUARTERS_ENUM(Deed, dig, seal, chain, move)

struct Loot {
  Spot at;
  Ref kind;
  std::optional<int> rounds;  ///< That a prize has left.

  static constexpr void fields(auto&& field) {
    field("at", &Loot::at, required);
    field("kind", &Loot::kind, required);
    field("rounds", &Loot::rounds, within(1, most_stat));
  }
};

}  // namespace quarters::sweeper
