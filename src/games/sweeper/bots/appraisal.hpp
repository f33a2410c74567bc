// What an item or a choice is worth to a bot, in points of health, from its numbers alone.
#pragma once

#include "games/sweeper/rules/view.hpp"

namespace quarters::sweeper {

float appraise(const Rules& rules, const View& seen, const Offer& offer);
float appraise(const Rules& rules, const View& seen, const Choice& choice);

/// Of entering a room with that share of one's health, and that much gold.
float appraise(const Rules& rules, const View& seen, Room room, float health, Gold gold);

}  // namespace quarters::sweeper
