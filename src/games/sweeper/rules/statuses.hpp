// Stacks of statuses, on the hero or on an enemy, and what they add up to.
#pragma once

#include "games/sweeper/rules/battlefield.hpp"

namespace quarters::sweeper {

void afflict(Statuses& statuses, const Ref& status, int stacks, bool is_fresh);
/// Once a round. Fresh stacks are spared, and are fresh no longer.
void decay(const Rules& rules, Statuses& statuses);

/// A blow, as its striker's statuses change it.
Health as_dealt(const Rules& rules, const Statuses& striker, Health blow);
/// A blow, as its victim's statuses change it.
Health as_taken(const Rules& rules, const Statuses& victim, Health blow);
bool skips_turn(const Rules& rules, const Statuses& statuses);

inline Health for_stacks(Health each, int stacks) { return Health{bounded(std::int64_t{each.value} * stacks)}; }

}  // namespace quarters::sweeper
