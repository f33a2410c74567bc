#include "engines/sand/world.hpp"

#include "engines/sand/phases.hpp"
#include "kernel/hash.hpp"

namespace quarters::sand {

World::World(EngineKind kind) : engine(kind == EngineKind::vector ? make_vector_engine() : make_reference_engine()) {}

void begin(World& world, const Chemistry& chemistry, std::uint64_t seed) {
  world.grid.clear_tags();
  world.grid.wake_all();
  world.engine->begin(world.grid);
  world.streams.clear();
  world.grains.clear();
  world.shoots.clear();
  world.chain.clear();
  world.blasts.clear();
  std::size_t ids = 0;
  for (const Chemistry::Rule& rule : chemistry.rules()) {
    ids = std::max(ids, rule.reaction.id + 1);
  }
  world.reacted.assign(ids, 0);
  world.seed = seed;
  world.ticks = 0;
  world.calm = 0;
  world.grown = 0;
  world.spilled = 0;
  world.is_upside_down = false;
}

bool step(World& world, const Chemistry& chemistry) {
  Grid& grid = world.grid;
  grid.next_tick();
  world.salt = scramble(scramble(world.seed) + static_cast<std::uint64_t>(++world.ticks));

  bool is_busy = pour(world, chemistry);
  is_busy |= fly_grains(world, chemistry);

  world.pairs.clear(grid);
  world.gas.clear(grid);
  world.engine->survey(grid, chemistry, world.pairs, world.gas);
  is_busy |= react(world, chemistry);
  is_busy |= grow(world, chemistry);
  world.calm = is_busy ? 0 : world.calm + 1;
  is_busy |= fade(world, chemistry);

  is_busy |= world.engine->fall(grid, chemistry);
  is_busy |= slide(world, chemistry);
  world.engine->release(grid);

  if (world.ticks % levelling_period == 0 || !is_busy) {
    is_busy |= level(world, chemistry);
  }
  return is_busy;
}

void turn_over(World& world) {
  const int height = world.grid.height();
  world.grid.turn_over();
  world.is_upside_down = !world.is_upside_down;
  world.shoots.clear();
  for (Grain& grain : world.grains) {
    grain.y = (height * fine) - 1 - grain.y;
    grain.vy = -grain.vy;
  }
}

void halt(World& world, const Chemistry& chemistry) {
  Grid& grid = world.grid;
  if (world.is_upside_down) {
    turn_over(world);
  }
  for (Address at = 0; at < grid.size(); ++at) {
    if (chemistry.is_gas(grid[at])) {
      grid.put(at, chemistry.air);
    }
  }
  for (const Grain& grain : world.grains) {
    if (!chemistry.is_gas(grain.cell)) {
      land(world, chemistry, grain);
    }
  }
  world.streams.clear();
  world.grains.clear();
  world.shoots.clear();
}

}  // namespace quarters::sand
