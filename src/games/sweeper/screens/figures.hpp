// The panels that show who is in the adventure: the hero, what they hold, and the enemies.
#pragma once

#include "games/sweeper/screens/spectacle.hpp"

namespace quarters::sweeper {

void draw_hero_panel(const Scene& scene, Rect area, const Spectacle& spectacle);
/// With the points that `cost` would take marked.
void draw_actions(const Scene& scene, Rect area, Points cost);
/// Outside a battle they can be focused, for their tooltips.
void draw_relics(const Scene& scene, Rect area, const Spectacle& spectacle, bool are_widgets);

/// A click on it targets it. `blow` is what it would lose if the round ended now.
void draw_foe(const Scene& scene, Rect area, int place, Health blow, const Spectacle& spectacle);

}  // namespace quarters::sweeper
