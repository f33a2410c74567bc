// How hard a floor is, and the board that it calls for.
#pragma once

#include "games/sweeper/rules/view.hpp"

namespace quarters::sweeper {

const Tier& tier_at(const Rules& rules, int depth);

Ref draw_terrain(const Rules& rules, const View& seen, Rng& rng);

/// All that the tier and the terrain ask of the generator. Nothing else ever depends on a terrain.
minefield::Request request_for(const Rules& rules, const Tier& tier, const TerrainSpec& terrain, int extra_mines);

/// An adventure must go on, so what cannot be met is given up: first the demands, then the pattern, then some mines.
/// Needing no guess is never given up.
minefield::Board make_board(minefield::Request request, Rng& rng);

}  // namespace quarters::sweeper
