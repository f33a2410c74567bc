// Two sides' figures as bars that face each other.
#pragma once

#include <array>
#include <span>
#include <string>

#include "ui/canvas.hpp"

namespace quarters::ui {

struct Comparison {
  std::string name;
  float left = 0;
  float right = 0;
};

/// Whether the rows are in one unit, so that their bars can be compared with each other.
enum class Scaling : std::uint8_t { shared, each_row };

void draw_comparison(Canvas& canvas, Rect area, std::span<const Comparison> rows,
                     const std::array<std::string, 2>& sides, Colour accent, Scaling scaling);

}  // namespace quarters::ui
