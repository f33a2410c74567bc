// A bot's answer at each stop point outside a battle.
#pragma once

#include "games/sweeper/rules/command.hpp"
#include "games/sweeper/rules/view.hpp"

namespace quarters::sweeper {

Command decide_at_stop(const Rules& rules, const BotSpec& spec, const View& seen, Rng& rng);

}  // namespace quarters::sweeper
