// Which cell to dig when none is certainly safe.
#pragma once

#include "engines/minefield/solver.hpp"
#include "games/mines/rules/rules.hpp"

namespace quarters::mines {

/// The safest cell, and of equals the likeliest to be a zero.
Spot safest_guess(const minefield::Analysis& analysis);

/// Also weighs what each cell would tell, and searches the endgame.
Spot best_guess(const Rules& rules, const BotSpec& spec, const minefield::Analysis& analysis);

}  // namespace quarters::mines
