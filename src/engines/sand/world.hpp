// A grid in motion: what is being poured into it, what is in the air, what is growing, and what has reacted.
#pragma once

#include <memory>
#include <vector>

#include "engines/sand/chain.hpp"
#include "engines/sand/engine.hpp"
#include "engines/sand/flight.hpp"

namespace quarters::sand {

/// The growing end of a stalk.
struct Shoot {
  Spot tip;
  int left = 0;
  Tag tag{};
  const Chemistry::Rule* rule = nullptr;
};

struct Blast {
  Spot centre;
  int radius = 0;
  QUARTERS_FIELDS(Blast, centre, radius)
};

/// Fill `grid`, call `begin`, and then `step`, all with one chemistry. Once warm, none of it allocates.
struct World {
  explicit World(EngineKind kind = EngineKind::vector);

  Grid grid;
  std::vector<Stream> streams;  ///< One after another.
  std::vector<Grain> grains;
  std::vector<Shoot> shoots;
  Chain chain;
  std::vector<int> reacted;   ///< How often each reaction has happened, by its id.
  std::vector<Blast> blasts;  ///< All so far.

  std::uint64_t seed = 0;
  int ticks = 0;
  int calm = 0;  ///< Ticks since a grain last flew or anything reacted.
  int grown = 0;
  int spilled = 0;  ///< Grains that found no room.
  bool is_upside_down = false;

  // Working memory.
  std::unique_ptr<Engine> engine;
  std::uint64_t salt = 0;
  MarkList pairs;
  MarkList gas;
  MarkList slides;
  std::vector<Address> waiting;
  Pools pools;

  /// From 0 to 255. Chance is a hash of the seed, the tick and the place, so no skipping of cells can change it.
  [[nodiscard]] std::uint32_t roll(Address at) const {
    const std::uint64_t mixed = (salt + static_cast<std::uint64_t>(at)) * 0x9E3779B97F4A7C15U;
    return static_cast<std::uint32_t>(((mixed ^ (mixed >> 32U)) * 0xD6E8FEB86659FD93U) >> 56U);
  }

  /// Where a spot is to someone looking at the glass, whichever way gravity points.
  [[nodiscard]] Spot upright(Spot spot) const { return {spot.x, is_upside_down ? grid.height() - 1 - spot.y : spot.y}; }
};

/// Starts a pour on the grid as it stands: no causes, and full budgets.
void begin(World& world, const Chemistry& chemistry, std::uint64_t seed);

/// One tick. Returns false if the world has settled: nothing was left to move or react, and no gas remained.
bool step(World& world, const Chemistry& chemistry);

/// Reverses gravity.
void turn_over(World& world);

/// Ends a pour that has run out of time: grains land where they are, and gas is gone.
void halt(World& world, const Chemistry& chemistry);

}  // namespace quarters::sand
