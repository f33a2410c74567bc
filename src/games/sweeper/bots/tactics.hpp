// Chooses among the moves that are known to be safe, by playing them with the real rules on an imagined board.
#pragma once

#include "games/sweeper/rules/command.hpp"
#include "games/sweeper/rules/view.hpp"

namespace quarters::sweeper {

Command decide_in_battle(const Rules& rules, const BotSpec& spec, const View& seen, Rng& rng);

}  // namespace quarters::sweeper
