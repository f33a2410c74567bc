// Chooses what to buy, sell, pick and move, by running the real rules on an imagined run.
#pragma once

#include "games/pour/bots/memory.hpp"

namespace quarters::pour {

Command shop(const Rules& rules, const BotSpec& spec, const View& seen, Memory& memory, Rng& rng);

}  // namespace quarters::pour
