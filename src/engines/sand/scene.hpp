// A grid as text: one glyph for each cell, and one line for each row from the top.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engines/sand/world.hpp"

namespace quarters::sand {

using Rows = std::vector<std::string>;

/// The rows in a file's bytes, however it was saved. Throws an `Error` that names the line and column at fault.
Rows read_scene(std::string_view bytes, const Chemistry& chemistry);

/// The rows must be a rectangle of known glyphs.
void fill(Grid& grid, const Rows& rows, const Chemistry& chemistry);

/// Upright, and without the grains that are in the air.
Rows rows_of(const World& world, const Chemistry& chemistry);

std::string to_text(const Rows& rows);

}  // namespace quarters::sand
