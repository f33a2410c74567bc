// The score that each round asks for.
#pragma once

#include "games/pour/rules/view.hpp"

namespace quarters::pour {

/// To two significant figures, or three where it starts with a 1.
double rounded_target(double target);
/// Of that round of the view's ante, under what the run now holds.
double target_of(const Rules& rules, const View& seen, int round);

}  // namespace quarters::pour
