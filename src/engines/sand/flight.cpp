#include "engines/sand/flight.hpp"

#include <cstdlib>

#include "kernel/maths.hpp"

namespace quarters::sand {
namespace {

constexpr int fastest = 4 * fine;
constexpr int widest_spike = 4;

/// A grain glances off a solid or a heap that it does not react with, and stops at anything else. Rolling down a heap
/// as a grain is what keeps a stream from building a spike.
bool glances_off(const Chemistry& chemistry, Cell grain, Cell obstacle) {
  return obstacle >= chemistry.first_powder && chemistry.rule_for(grain, obstacle) == nullptr;
}

/// Into the cell that many columns across and one row down, and on in that direction.
void drop_off(Grain& grain, int columns) {
  grain.x += columns * fine;
  grain.y += fine;
  grain.vx = columns > 0 ? fine / 4 : -fine / 4;
  grain.vy = std::min(grain.vy, 3 * fine / 2);
}

int side_ahead(const Grain& grain) { return grain.vx > 0 || (grain.vx == 0 && grain.x % 2 == 0) ? 1 : -1; }

/// Down a slope or off an edge, if there is one.
bool roll_aside(const Grid& grid, Cell air, Grain& grain) {
  const Address at = grid.address(grain.spot());
  const int ahead = side_ahead(grain);
  for (const int side : {ahead, -ahead}) {
    if (grid[at + side] <= air && grid[at + side + grid.stride()] <= air) {
      drop_off(grain, side);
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
  const int vy = std::min(grain.vy + chemistry.physics.gravity, fastest);
  // One axis at a time, and at most a cell, so that it crosses no wall, even a diagonal one.
  const int dx = grain.vx / 4;
  const int dy = vy / 4;
  const Cell* const origin = grid.cells() + grid.address({});
  const Address stride = grid.stride();
  const auto cell_at = [&](int x, int y) { return origin[((y >> 8) * stride) + (x >> 8)]; };
  int x = grain.x;
  int y = grain.y;
  int steps = 0;
  for (; steps < 4 && std::max(cell_at(x + dx, y), cell_at(x + dx, y + dy)) <= chemistry.air; ++steps) {
    x += dx;
    y += dy;
  }
  grain.x = x;
  grain.y = y;
  grain.vy = vy;
  if (steps == 4) {
    return true;
  }
  if (const Cell beside = cell_at(x + dx, y); beside > chemistry.air) {
    grain.vx = -grain.vx / 4;
    return cell_at(x, y) <= chemistry.air && glances_off(chemistry, grain.cell, beside);
  }
  grain.x += dx;
  if (dy > 0) {
    return glances_off(chemistry, grain.cell, cell_at(x + dx, y + dy)) && roll_aside(grid, chemistry.air, grain);
  }
  grain.vy = 0;
  return true;
}

bool leave_a_spike(const Grid& grid, const Chemistry& chemistry, Grain& grain) {
  const Address stride = grid.stride();
  const Cell air = chemistry.air;
  Address top = grid.address(grain.spot());
  while (chemistry.is_loose(grid[top])) {
    top -= stride;
  }
  const Cell under = grid[top + stride];
  if (grid[top] > air || !chemistry.is_loose(under) || chemistry.rule_for(grain.cell, under) != nullptr) {
    return false;
  }
  const int ahead = side_ahead(grain);
  for (const int side : {ahead, -ahead}) {
    Address edge = top + side;
    for (int across = 1; across < widest_spike && grid[edge] <= air && grid[edge + stride] > air; ++across) {
      edge += side;
    }
    if (grid[edge] <= air && grid[edge + stride] <= air && grid[edge + (2 * stride)] <= air) {
      grain.y = (grid.spot(top).y * fine) + (grain.y % fine);
      drop_off(grain, static_cast<int>(edge - top));
      return true;
    }
  }
  return false;
}

}  // namespace quarters::sand
