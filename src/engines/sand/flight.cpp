#include "engines/sand/flight.hpp"

#include <cstdlib>

#include "kernel/maths.hpp"

namespace quarters::sand {
namespace {

constexpr int fastest = 4 * fine;

/// A grain glances off a solid that it does not react with, and stops at anything else.
bool glances_off(const Chemistry& chemistry, Cell grain, Cell obstacle) {
  return chemistry.is_solid(obstacle) && chemistry.rule_for(grain, obstacle) == nullptr;
}

/// Down a slope or off an edge, if there is one.
bool roll_aside(const Grid& grid, Cell air, Grain& grain) {
  const Address at = grid.address(grain.spot());
  const int ahead = grain.vx > 0 || (grain.vx == 0 && grain.x % 2 == 0) ? 1 : -1;
  for (const int side : {ahead, -ahead}) {
    if (grid[at + side] <= air && grid[at + side + grid.stride()] <= air) {
      grain.x += side * fine;
      grain.y += fine;
      grain.vx = side * fine / 4;
      grain.vy = std::min(grain.vy, 3 * fine / 2);
      return true;
    }
  }
  return false;
}

}  // namespace

Grain launch(Cell cell, int column, Degrees angle, int speed) {
  const Vec2 heading = unit_vector(to_radians(Degrees{std::abs(angle.value)})) * static_cast<float>(speed);
  const int sideways = static_cast<int>(heading.y);
  return {.x = (column * fine) + (fine / 2),
          .vx = angle < Degrees{} ? -sideways : sideways,
          .vy = static_cast<int>(heading.x),
          .cell = cell};
}

bool fly(const Grid& grid, const Chemistry& chemistry, Grain& grain) {
  grain.vy = std::min(grain.vy + chemistry.physics.gravity, fastest);
  // One axis at a time, and at most a cell, so that it crosses no wall, even a diagonal one.
  const bool is_slow = std::max(std::abs(grain.vx), std::abs(grain.vy)) <= 2 * fine;
  const int dx = is_slow ? grain.vx / 2 : grain.vx / 4;
  const int dy = is_slow ? grain.vy / 2 : grain.vy / 4;
  for (int step = is_slow ? 2 : 4; step > 0; --step) {
    if (const Cell beside = grid[Spot{(grain.x + dx) >> 8, grain.y >> 8}]; beside > chemistry.air) {
      grain.vx = -grain.vx / 4;
      return glances_off(chemistry, grain.cell, beside);
    }
    grain.x += dx;
    if (const Cell ahead = grid[Spot{grain.x >> 8, (grain.y + dy) >> 8}]; ahead > chemistry.air) {
      if (dy < 0) {
        grain.vy = 0;
        return true;
      }
      return glances_off(chemistry, grain.cell, ahead) && roll_aside(grid, chemistry.air, grain);
    }
    grain.y += dy;
  }
  return true;
}

}  // namespace quarters::sand
