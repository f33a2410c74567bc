// Pouring, landing, sliding and levelling. Each move in the grid takes a heavier cell lower, so movement must end.
#include <algorithm>

#include "engines/sand/phases.hpp"

namespace quarters::sand {
namespace {

constexpr int longest_tumble = 5;
static_assert(longest_tumble + 3 <= tile_height, "a slide must wake at most two bands");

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
  // Not in order: the last takes the place of one that lands.
  for (std::size_t at = 0; at < world.grains.size();) {
    if (fly(world.grid, chemistry, world.grains[at]) || leave_a_spike(world.grid, chemistry, world.grains[at])) {
      ++at;
    } else {
      land(world, chemistry, world.grains[at]);
      world.grains[at] = world.grains.back();
      world.grains.pop_back();
    }
  }
  return has_any;
}

void land(World& world, const Chemistry& chemistry, const Grain& grain) {
  Grid& grid = world.grid;
  const auto lowest = [&](auto is_room) {
    Address at = grid.address(grain.spot());
    while (!is_room(grid[at]) && !chemistry.is_solid(grid[at])) {
      at -= grid.stride();
    }
    return at;
  };
  Address at = lowest([&](Cell cell) { return cell == chemistry.air; });
  // Under a cloud with no air above it, the gas gives way, since that would fade anyway.
  if (chemistry.is_solid(grid[at]) && !chemistry.is_gas(grain.cell)) {
    at = lowest([&](Cell cell) { return chemistry.is_gas(cell); });
  }
  if (!chemistry.is_solid(grid[at])) {
    grid.put(at, grain.cell, grain.tag);
  } else {
    ++world.spilled;
  }
}

bool slide(World& world, const Chemistry& chemistry) {
  Grid& grid = world.grid;
  world.slides.clear(grid);
  world.engine->find_slides(grid, chemistry, static_cast<int>(world.salt & 1U), world.slides);
  Cell* const cells = grid.cells();
  Tag* const tags = grid.tags();
  const Cell air = chemistry.air;
  const Address stride = grid.stride();
  for (const Marks& marks : world.slides) {
    const Address side = marks.toward - stride;
    marks.for_each([&](Address from) {
      Address to = from + marks.toward;
      const Cell sliding = cells[from];
      // It may have gone the other way, or another may have taken the place.
      if (sliding == air || !chemistry.sinks_through(sliding, cells[to])) {
        return;
      }
      // It tumbles on a little way. In single file, a tall heap would stand as a pillar.
      for (std::uint32_t further = longest_tumble - (world.roll(from) % 4);
           further > 0 && chemistry.sinks_through(sliding, std::max(cells[to + side], cells[to + marks.toward]));
           --further) {
        to += marks.toward;
      }
      const Cell displaced = cells[to];
      cells[to] = held(sliding);
      cells[from] = displaced == air ? air : held(displaced);
      std::swap(tags[from], tags[to]);
    });
    const Spot row = grid.spot(marks.first);
    const int first = row.x + std::countr_zero(marks.bits);
    const int last = row.x + 63 - std::countl_zero(marks.bits);
    const int reach = longest_tumble + 1;
    const int lowest = std::min(grid.height() - 1, row.y + reach);
    grid.wake({side < 0 ? std::max(0, first - reach) : first, row.y}, {first, lowest});
    grid.wake({last, row.y}, {side > 0 ? std::min(grid.width() - 1, last + reach) : last, lowest});
  }
  return !world.slides.empty();
}

bool level(World& world, const Chemistry& chemistry) {
  Pools& found = world.pools;
  found.pools.clear();
  found.cells.clear();
  world.engine->find_pools(world.grid, chemistry, world.ticks / levelling_period, found);
  std::ranges::sort(found.pools, {}, [&](const Pools::Pool& pool) { return found.cells[pool.sources]; });
  for (const Pools::Pool& pool : found.pools) {
    level_pool(world.grid, chemistry, found, pool);
  }
  return !found.pools.empty();
}

}  // namespace quarters::sand
