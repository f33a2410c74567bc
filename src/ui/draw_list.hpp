// What a frame looks like, as plain values. Screens make it, and only the platform paints it.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "ui/layout.hpp"
#include "ui/theme.hpp"

namespace quarters::ui {

/// A convex outline, clockwise, filled with a colour that may change from its top to its bottom.
struct Fill {
  std::vector<Vec2> points;
  Colour top;
  Colour bottom;
  bool operator==(const Fill&) const = default;
};

struct Knot {
  Vec2 point;
  float width = 1;
  Colour colour;
  bool operator==(const Knot&) const = default;
};

struct Stroke {
  std::vector<Knot> knots;
  bool is_closed = false;
  float blur = 0;  ///< How far its edges fade out. A blurred stroke adds its light to what is beneath.
  bool operator==(const Stroke&) const = default;
};

/// A soft oval of added light.
struct Glow {
  Rect area;
  Colour colour;
  bool operator==(const Glow&) const = default;
};

/// A square picture from `assets/<skin>.svg`, or a plain shape if there is none.
struct Sprite {
  std::string skin;
  Vec2 centre;
  float size = 0;
  Colour accent = theme::cyan;  ///< Takes the place of the art's own cyan.
  Radians angle;
  float opacity = 1;
  float zoom = 1;  ///< For animation: stretches the picture without drawing it afresh.
  bool operator==(const Sprite&) const = default;
};

/// A grid of coloured cells, stretched over an area: crisply, or as soft added light.
struct Cells {
  Rect area;
  int columns = 0;
  std::vector<Colour> colours;  ///< Row by row.
  bool is_light = false;
  bool operator==(const Cells&) const = default;
};

enum class Align : std::uint8_t { left, centre, right };

/// Plain text, never markup, and how it is set.
struct TextBlock {
  std::string text;
  Font font;
  float width = 0;  ///< Wraps at this; zero for no limit.
  int lines = 0;    ///< Ends in an ellipsis after this many; zero for no limit.
  Align align = Align::left;
  float squeeze = 1;  ///< The share of their usual width that its letters take.
  auto operator<=>(const TextBlock&) const = default;
};

struct Text {
  TextBlock block;
  Rect area;  ///< As measured.
  Colour colour;
  float zoom = 1;
  bool operator==(const Text&) const = default;
};

using Shape = std::variant<Fill, Stroke, Glow, Sprite, Cells, Text>;
using DrawList = EnumMap<Layer, std::vector<Shape>>;

}  // namespace quarters::ui
