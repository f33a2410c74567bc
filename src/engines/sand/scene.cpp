#include "engines/sand/scene.hpp"

#include <fmt/core.h>

#include "kernel/error.hpp"
#include "kernel/text.hpp"

namespace quarters::sand {
namespace {

std::string known_glyphs(const Chemistry& chemistry) {
  std::string glyphs;
  for (std::size_t at = 0; at < chemistry.size(); ++at) {
    glyphs += chemistry.traits(chemistry.cell_of(static_cast<MaterialId>(at))).glyph;
  }
  return glyphs;
}

}  // namespace

Rows read_scene(std::string_view bytes, const Chemistry& chemistry) {
  const std::string text = decode_text(bytes);
  Rows rows;
  std::size_t number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    const std::string_view row = trim(line);
    if (row.empty()) {
      continue;
    }
    const auto refuse = [&](std::size_t at, const std::string& cause) {
      const std::size_t indent = count_characters(line.substr(0, line.find(row)));
      throw Error(fmt::format("line {}, column {}: {}", number, indent + at + 1, cause));
    };
    for (std::size_t at = 0; at < row.size(); ++at) {
      if (!chemistry.cell_of(row[at])) {
        refuse(at, fmt::format("{} is no material's glyph; choose from {}",
                               in_quotes(first_characters(row.substr(at), 1)), known_glyphs(chemistry)));
      }
    }
    if (row.size() > longest_side || rows.size() == longest_side) {
      refuse(row.size() > longest_side ? longest_side : 0,
             fmt::format("a scene has at most {0} x {0} cells", longest_side));
    }
    if (!rows.empty() && row.size() != rows.front().size()) {
      refuse(std::min(row.size(), rows.front().size()),
             fmt::format("this row has {} cells, but the first has {}", row.size(), rows.front().size()));
    }
    rows.emplace_back(row);
  }
  if (rows.empty()) {
    throw Error("the scene is empty");
  }
  return rows;
}

void fill(Grid& grid, const Rows& rows, const Chemistry& chemistry) {
  grid.reset(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), chemistry.air);
  for (int y = 0; y < grid.height(); ++y) {
    std::ranges::transform(rows[static_cast<std::size_t>(y)], grid.cells() + grid.address({0, y}),
                           [&](char glyph) { return chemistry.cell_of(glyph).value_or(wall); });
  }
}

Rows rows_of(const World& world, const Chemistry& chemistry) {
  const Grid& grid = world.grid;
  Rows rows(static_cast<std::size_t>(grid.height()), std::string(static_cast<std::size_t>(grid.width()), ' '));
  for (int y = 0; y < grid.height(); ++y) {
    const Cell* first = grid.cells() + grid.address(world.upright({0, y}));
    std::transform(first, first + grid.width(), rows[static_cast<std::size_t>(y)].begin(),
                   [&](Cell cell) { return chemistry.traits(cell).glyph; });
  }
  return rows;
}

std::string to_text(const Rows& rows) {
  std::string text;
  for (const std::string& row : rows) {
    text += row + '\n';
  }
  return text;
}

}  // namespace quarters::sand
