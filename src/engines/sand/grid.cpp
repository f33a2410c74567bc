#include "engines/sand/grid.hpp"

#include <algorithm>
#include <bit>

namespace quarters::sand {

void Grid::reset(int width, int height, Cell filling) {
  width_ = width;
  height_ = height;
  // Longer than the row, so that its end is both its right wall and the next row's left one.
  stride_bits_ = static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(width, tile_width - 1))));
  tiles_across_ = strips() + 2;
  const auto size = static_cast<std::size_t>(((bands() * tile_height) + (2 * margin_rows)) * stride());
  cells_.assign(size, wall);
  tags_.assign(size, Tag{});
  for (int y = 0; y < height; ++y) {
    std::fill_n(cells() + address({0, y}), width, filling);
  }
  now_ = 1;
  stamps_.assign(tile(strips(), bands()) + 1, now_);
}

void Grid::turn_over() {
  for (int y = 0; y < height_ / 2; ++y) {
    const Address upper = address({0, y});
    const Address lower = address({0, height_ - 1 - y});
    std::swap_ranges(cells() + upper, cells() + upper + width_, cells() + lower);
    std::swap_ranges(tags() + upper, tags() + upper + width_, tags() + lower);
  }
  wake_all();
}

void Grid::clear_tags() { std::ranges::fill(tags_, Tag{}); }

void Grid::wake_all() { std::ranges::fill(stamps_, now_); }

}  // namespace quarters::sand
