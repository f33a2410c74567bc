// The stop points between battles: a victory, a pick, a shop, an event and a rest.
#pragma once

#include "games/sweeper/screens/screens.hpp"

namespace quarters::sweeper {

void draw_victory(const Scene& scene, Rect area);
void draw_offers(const Scene& scene, Rect area);
void draw_event(const Scene& scene, Rect area);

}  // namespace quarters::sweeper
