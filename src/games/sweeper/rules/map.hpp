// A level's branching map.
#pragma once

#include "games/sweeper/rules/view.hpp"

namespace quarters::sweeper {

/// Past the entrance, a path keeps its lane or moves to the one on either side.
constexpr int widest_fork = 3;

/// One entrance, then paths that never cross, a floor of rests, and the boss. Every node is on a route between the two
/// ends, and a shop, a rest or an elite never follows its own kind.
Map draw_map(const MapTuning& tuning, Rng& rng);

}  // namespace quarters::sweeper
