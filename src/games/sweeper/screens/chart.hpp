// A level's map: to choose a route on, or to look at in mid-battle.
#pragma once

#include "games/sweeper/screens/spectacle.hpp"

namespace quarters::sweeper {

/// At a route stop its next rooms are buttons.
void draw_map(const Scene& scene, Rect area);

void draw_route(const Scene& scene, Rect area);

/// A modal with the map, and the rules of all that is in play. Returns whether it stays open.
bool draw_pack(const Scene& scene, const Spectacle& spectacle);

}  // namespace quarters::sweeper
