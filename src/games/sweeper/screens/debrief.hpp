// After an adventure: what ended it, where the health went, and what it earned.
#pragma once

#include "games/sweeper/screens/screens.hpp"

namespace quarters::sweeper {

/// `counts`: whether the profile keeps its keystones.
void draw_debrief(const Scene& scene, Rect area, bool counts);

}  // namespace quarters::sweeper
