// Action points: what a click would do and cost, worked out before anything is done.
#pragma once

#include "games/sweeper/rules/view.hpp"

namespace quarters::sweeper {

/// A deed, after a move if its cell is out of reach. It is paid for wholly, or not at all.
struct Batch {
  Deed deed = Deed::dig;
  Spot at;
  std::optional<Spot> step_to;
  minefield::Neighbours cells;  ///< That it digs or seals.
  bool seals = false;
  Points cost;
  std::string_view objection;  ///< Why it cannot be done; empty if it can.
};

/// The move is to an open cell that no enemy has marked if there is one, and with as much of the frontier in reach as
/// can be.
Batch plan(const View& seen, Deed deed, Spot at);

/// From the round's own points first.
void pay(View& seen, Points cost);
/// Moves the round's unspent points to the reserve, as far as it holds them. Returns how many.
Points bank(View& seen);

}  // namespace quarters::sweeper
