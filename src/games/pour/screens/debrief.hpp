// After a run: why it ended, how each round went, what it held, and what it earned.
#pragma once

#include "games/pour/screens/screens.hpp"

namespace quarters::pour {

/// `before` is the profile as the run found it, or null if the run earns nothing.
void draw_debrief(ui::Ui& ui, const Rules& rules, const View& run, const Profile* before, Rect area);

}  // namespace quarters::pour
