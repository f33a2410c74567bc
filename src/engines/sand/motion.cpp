// Pouring, landing, sliding and levelling. Each move in the grid takes a heavier cell lower, so movement must end.
#include <algorithm>

#include "engines/sand/phases.hpp"

namespace quarters::sand {
namespace {

/// The way along the row in which an opening leads out of its pool; zero for one that is on top of it.
Address way_out(const Grid& grid, Address opening, Cell liquid) {
  return (grid[opening - 1] == liquid ? 1 : 0) - (grid[opening + 1] == liquid ? 1 : 0);
}

/// Trades the pool's highest cells for the lowest lighter ones that touch it. An earlier pool may have taken either.
void level_pool(Grid& grid, const Chemistry& chemistry, const Pools& found, const Pools::Pool& pool) {
  std::size_t next = pool.sources;
  for (std::size_t opening = pool.openings; opening < pool.sources; ++opening) {
    Address to = found.cells[opening];
    const Address way = way_out(grid, to, pool.liquid);
    for (int reach = 0; reach < chemistry.physics.jet && grid[to] >= chemistry.air && grid[to] < pool.liquid;
         ++reach, to += way) {
      if (next == pool.end || grid.spot(found.cells[next]).y >= grid.spot(to).y) {
        return;
      }
      if (const Address from = found.cells[next++]; grid[from] == pool.liquid) {
        grid.trade(from, to);
        grid.wake(from);
        grid.wake(to);
      }
    }
  }
}

}  // namespace

bool pour(World& world, const Chemistry& chemistry) {
  if (world.streams.empty()) {
    return false;
  }
  Stream& stream = world.streams.front();
  for (int count = 0; count < stream.rate && stream.left > 0; ++count, --stream.left) {
    // No cell has a negative address, so these rolls are the stream's own.
    const auto stray = [&](int which) { return static_cast<int>(world.roll(-1 - (3 * count) - which)) - 128; };
    Grain grain = stream.middle;
    grain.x = std::clamp(grain.x + (stray(0) * stream.spread), 0, (world.grid.width() * fine) - 1);
    grain.vx += stray(1) / 12;
    grain.vy += stray(2) / 4;
    if (world.grid[grain.spot()] <= chemistry.air) {
      world.grains.push_back(grain);
    } else {
      ++world.spilled;
    }
  }
  if (stream.left <= 0) {
    world.streams.erase(world.streams.begin());
  }
  return true;
}

bool fly_grains(World& world, const Chemistry& chemistry) {
  const bool has_any = !world.grains.empty();
  std::size_t kept = 0;
  for (Grain grain : world.grains) {
    if (fly(world.grid, chemistry, grain)) {
      world.grains[kept++] = grain;
    } else {
      land(world, chemistry, grain);
    }
  }
  world.grains.resize(kept);
  return has_any;
}

void land(World& world, const Chemistry& chemistry, const Grain& grain) {
  Grid& grid = world.grid;
  Address at = grid.address(grain.spot());
  while (grid[at] != chemistry.air && !chemistry.is_solid(grid[at])) {
    at -= grid.stride();
  }
  if (grid[at] == chemistry.air) {
    grid.put(at, grain.cell, grain.tag);
  } else {
    ++world.spilled;
  }
}

bool slide(World& world, const Chemistry& chemistry) {
  Grid& grid = world.grid;
  world.slides.clear();
  world.engine->find_slides(grid, chemistry, static_cast<int>(world.salt & 1U), world.slides);
  for (const Marks& marks : world.slides) {
    marks.for_each([&](Address at) {
      // It may have gone the other way, or another may have taken the place.
      if (grid[at] != chemistry.air && chemistry.sinks_through(grid[at], grid[at + marks.toward])) {
        grid.sink(at, at + marks.toward, chemistry.air);
      }
    });
    const Spot row = grid.spot(marks.first);
    for (const int x : {std::countr_zero(marks.bits), 63 - std::countl_zero(marks.bits)}) {
      grid.wake({row.x + x - 1, row.y}, {row.x + x + 1, row.y + 1});
    }
  }
  return !world.slides.empty();
}

bool level(World& world, const Chemistry& chemistry) {
  Pools& found = world.pools;
  found.pools.clear();
  found.cells.clear();
  world.engine->find_pools(world.grid, chemistry, world.ticks / 2, found);
  std::ranges::sort(found.pools, {}, [&](const Pools::Pool& pool) { return found.cells[pool.sources]; });
  for (const Pools::Pool& pool : found.pools) {
    level_pool(world.grid, chemistry, found, pool);
  }
  return !found.pools.empty();
}

}  // namespace quarters::sand
