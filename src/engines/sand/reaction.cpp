// Reacting, blasts, growth and the fading of gas.
#include <algorithm>

#include "engines/sand/phases.hpp"

namespace quarters::sand {
namespace {

/// Out of 256, for each cell of a blast that is open to the air.
constexpr std::uint32_t debris_odds = 40;
/// How far from a broken solid the cells that it held back are tagged as let loose by it.
constexpr int breach_reach = 2;

/// Calls `visit` on each address within the radius that is in the grid.
void for_each_around(const Grid& grid, Spot centre, int radius, auto visit) {
  for (int y = centre.y - radius; y <= centre.y + radius; ++y) {
    for (int x = centre.x - radius; x <= centre.x + radius; ++x) {
      const int dx = x - centre.x;
      const int dy = y - centre.y;
      if ((dx * dx) + (dy * dy) <= radius * (radius + 1) && grid.contains({x, y})) {
        visit(grid.address({x, y}));
      }
    }
  }
}

/// What a barrier held back goes on with the chain that broke it.
void let_loose(World& world, const Chemistry& chemistry, Address broken, Tag tag) {
  Grid& grid = world.grid;
  for (const Address way : {Address{-1}, Address{1}, -grid.stride(), grid.stride()}) {
    Address at = broken + way;
    for (int reach = 0; reach < breach_reach && chemistry.is_loose(released(grid[at])); ++reach, at += way) {
      grid.tags()[at] = world.chain.deeper(grid.tags()[at], tag);
    }
  }
}

void blast(World& world, const Chemistry& chemistry, Spot centre, const Burst& burst, Tag cause) {
  Grid& grid = world.grid;
  world.blasts.push_back({.centre = world.upright(centre), .radius = burst.size});
  for_each_around(grid, centre, burst.size, [&](Address at) {
    const Cell cell = released(grid[at]);
    const Spot spot = grid.spot(at);
    if (const std::optional<Cell> rubble = chemistry.traits(cell).rubble) {
      const Tag tag = world.chain.add(cause, burst.kind, chemistry.is_solid(cell), world.upright(spot));
      grid.put(at, held(*rubble), tag);
      let_loose(world, chemistry, at, tag);
    } else if (const std::uint32_t roll = world.roll(at + grid.size());
               roll < debris_odds && cell != chemistry.air && !chemistry.is_solid(cell) &&
               released(grid[at - grid.stride()]) <= chemistry.air) {
      world.grains.push_back({.x = (spot.x * fine) + (fine / 2),
                              .y = (spot.y * fine) + (fine / 2),
                              .vx = (spot.x - centre.x) * fine * 2 / (3 * burst.size),
                              .vy = -(3 * fine / 2) - static_cast<int>(roll * fine / debris_odds),
                              .cell = cell,
                              .tag = world.chain.deeper(cause, grid.tags()[at])});
      grid.put(at, held(chemistry.air));
    }
  });
}

/// `places` are in the order of the rule's two sides.
void carry_out(World& world, const Chemistry& chemistry, const Chemistry::Rule& rule, std::array<Address, 2> places) {
  Grid& grid = world.grid;
  const auto breaks = [&](std::size_t side) {
    return chemistry.is_solid(rule.from[side]) && !chemistry.is_solid(rule.into[side]);
  };
  const Spot spot = grid.spot(places[1]);
  const Tag cause = world.chain.deeper(grid.tags()[places[0]], grid.tags()[places[1]]);
  const Tag tag = world.chain.add(cause, rule.reaction.kind, breaks(0) || breaks(1), world.upright(spot));
  for (const std::size_t side : {0U, 1U}) {
    grid.put(places[side], held(rule.into[side]), tag);
    if (breaks(side)) {
      let_loose(world, chemistry, places[side], tag);
    }
  }

  const Burst& burst = rule.reaction.burst;
  const int before = world.reacted[rule.reaction.id]++;
  if (burst.every == 0 || before % burst.every != 0) {
    return;
  }
  if (burst.stalk) {
    world.shoots.push_back({.tip = spot, .left = burst.size, .tag = tag, .rule = &rule});
  } else if (std::ssize(world.blasts) < chemistry.physics.blasts) {
    blast(world, chemistry, spot, burst, tag);
  }
}

/// Upwards, with a wobble, through air, gas and what it was made from. Returns false once it has stopped.
bool lengthen(World& world, const Chemistry& chemistry, Shoot& shoot) {
  Grid& grid = world.grid;
  const Chemistry::Rule& rule = *shoot.rule;
  const auto has_room = [&](Address at) {
    const Cell cell = released(grid[at]);
    return cell <= chemistry.air || (!chemistry.is_solid(cell) && (std::ranges::count(rule.from, cell) > 0 ||
                                                                   std::ranges::count(rule.into, cell) > 0));
  };
  const Address tip = grid.address(shoot.tip);
  const std::uint32_t roll = world.roll(tip + (2 * grid.size()));
  const Address side = roll % 2 == 0 ? -1 : 1;
  const Address next = roll < 96 && has_room(tip + side) ? tip + side : tip - grid.stride();
  if (!has_room(next) || !rule.reaction.burst.stalk || world.grown >= chemistry.physics.growth) {
    return false;
  }
  ++world.grown;
  shoot.tip = grid.spot(next);
  shoot.tag = world.chain.add(shoot.tag, rule.reaction.burst.kind, false, world.upright(shoot.tip));
  grid.put(next, held(chemistry.cell_of(*rule.reaction.burst.stalk)), shoot.tag);
  return --shoot.left > 0;
}

}  // namespace

bool react(World& world, const Chemistry& chemistry) {
  Grid& grid = world.grid;
  bool has_any = false;
  world.waiting.clear();
  for (const Marks& marks : world.pairs) {
    marks.for_each([&](Address at) {
      const Address other = at + marks.toward;
      const Chemistry::Rule* rule =
          is_held(grid[at]) || is_held(grid[other]) ? nullptr : chemistry.rule_for(grid[at], grid[other]);
      if (rule == nullptr) {
        return;
      }
      has_any = true;
      // The sum is different for each pair.
      if (world.roll(at + other + (3 * grid.size())) < rule->odds) {
        carry_out(world, chemistry, *rule, grid[at] == rule->from[0] ? std::array{at, other} : std::array{other, at});
      } else {
        world.waiting.push_back(at);
        world.waiting.push_back(other);
      }
    });
  }
  // Cells that can react hold each other still until they do. That is how fire clings to fuel, and acid to a wall.
  for (const Address at : world.waiting) {
    grid.cells()[at] = held(grid[at]);
    grid.wake(at);
  }
  return has_any;
}

bool grow(World& world, const Chemistry& chemistry) {
  const bool has_any = !world.shoots.empty();
  std::size_t kept = 0;
  for (Shoot shoot : world.shoots) {
    if (lengthen(world, chemistry, shoot)) {
      world.shoots[kept++] = shoot;
    }
  }
  world.shoots.resize(kept);
  return has_any;
}

/// Gas fades faster the longer nothing has happened, so that nobody waits for the last wisp.
bool fade(World& world, const Chemistry& chemistry) {
  Grid& grid = world.grid;
  const auto haste = static_cast<std::uint32_t>(world.calm);
  for (const Marks& marks : world.gas) {
    marks.for_each([&](Address at) {
      const Cell cell = grid[at];
      if (chemistry.is_gas(cell) && world.roll(at) < chemistry.traits(cell).fade_odds + haste) {
        grid.put(at, chemistry.traits(cell).fades_into, grid.tags()[at]);
      }
    });
    const Spot spot = grid.spot(marks.first);
    grid.wake_tile(spot.x / tile_width, spot.y / tile_height);
  }
  return !world.gas.empty();
}

}  // namespace quarters::sand
