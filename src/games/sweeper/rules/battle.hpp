// Runs a battle: installs its boards, begins its rounds, and hands each round's end to the settlement.
#pragma once

#include "games/sweeper/rules/play.hpp"
#include "games/sweeper/rules/settlement.hpp"

namespace quarters::sweeper {

void begin_battle(const Play& play, Room room);
void begin_tutorial(const Play& play);

/// There must be no objection to either. Unless the battle is won or lost, a round is under way when they return.
Outcome take_action(const Play& play, Deed deed, Spot at);
Outcome stop_round(const Play& play);

}  // namespace quarters::sweeper
