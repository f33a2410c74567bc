// Draws the board of a battle: cells, loot, zones, the hero and their reach.
#pragma once

#include "games/sweeper/rules/economy.hpp"
#include "games/sweeper/screens/spectacle.hpp"

namespace quarters::sweeper {

void draw_arena(const Scene& scene, const Lattice& lattice, const Spectacle& spectacle);

/// The cursor, with what the batch would cost and where it would move the hero.
void draw_aim(const Scene& scene, const Lattice& lattice, const Batch& batch);

void ring_cell(ui::Canvas& canvas, const Lattice& lattice, Spot at, Colour colour);

}  // namespace quarters::sweeper
