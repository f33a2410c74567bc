// Every gain and wound goes through here, so that each is done once and written down as a step.
#pragma once

#include "games/sweeper/rules/engine.hpp"

namespace quarters::sweeper {

struct Ledger {
  const Rules& rules;
  View& seen;
  Steps* steps = nullptr;  ///< Null in a bot's search.
  Stage stage = Stage::outside;
};

/// Fills in the stage, the cause and the health.
void write(const Ledger& ledger, Cause cause, Step step);

/// No boon can take the hero's last point of health.
void grant(const Ledger& ledger, Cause cause, const Boon& boon, int count = 0);
void fire(const Ledger& ledger, Trigger trigger);
/// For one item, as when it is picked up.
void fire(const Ledger& ledger, Trigger trigger, const Held& held);

/// Each takes the step's `amount` of health, which is already past any block, and fires what a death sets off.
void wound_hero(const Ledger& ledger, Cause cause, Step step);
void wound_enemy(const Ledger& ledger, Cause cause, int enemy, Step step);

/// To the hero, unless the step names a target.
void heal(const Ledger& ledger, Cause cause, Step step);
void dose(const Ledger& ledger, Cause cause, const Ref& status, Step step);

}  // namespace quarters::sweeper
