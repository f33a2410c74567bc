// Grains in the air. They speed up as they fall, touch nothing on the way, and join the grid where they land.
#pragma once

#include <cstdint>

#include "engines/sand/grid.hpp"
#include "kernel/units.hpp"

namespace quarters::sand {

/// A grain's place and speed are in these parts of a cell.
constexpr int fine = 256;

struct Grain {
  int x = 0;
  int y = 0;
  int vx = 0;
  int vy = 0;
  Cell cell{};
  Tag tag{};

  [[nodiscard]] Spot spot() const { return {x >> 8, y >> 8}; }
  bool operator==(const Grain&) const = default;
};

/// Grains that leave the top row, a few in each tick.
struct Stream {
  Grain middle;  ///< The others stray a little from this one.
  int left = 0;
  int rate = 1;
  int spread = 0;  ///< How many columns wide it starts.
};

/// The grain that leaves that column at that angle from straight down. A positive angle is to the right.
Grain launch(Cell cell, int column, Degrees angle, int speed);

/// One tick. Returns false if the grain has landed.
bool fly(const Grid& grid, const Chemistry& chemistry, Grain& grain);

/// For a grain that has landed: if it would top a spike, it flies on down the side instead. Returns whether it does.
/// Cells fall more slowly than grains arrive, so a spike that could grow would climb the stream to the vial.
bool leave_a_spike(const Grid& grid, const Chemistry& chemistry, Grain& grain);

}  // namespace quarters::sand
