// The phases of a tick that both engines share. Each returns whether it had anything to do.
#pragma once

#include "engines/sand/world.hpp"

namespace quarters::sand {

/// Pools level out in one tick of this many.
constexpr int levelling_period = 4;

bool pour(World& world, const Chemistry& chemistry);
bool fly_grains(World& world, const Chemistry& chemistry);
void land(World& world, const Chemistry& chemistry, const Grain& grain);

// These two take what the engine's survey found.
bool react(World& world, const Chemistry& chemistry);
bool fade(World& world, const Chemistry& chemistry);
bool grow(World& world, const Chemistry& chemistry);

bool slide(World& world, const Chemistry& chemistry);
bool level(World& world, const Chemistry& chemistry);

}  // namespace quarters::sand
