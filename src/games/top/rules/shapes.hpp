// The shapes that an obstacle or a zone can have, and how a moving circle meets them.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "kernel/few.hpp"
#include "kernel/fields.hpp"

namespace quarters {
class Complaints;
}

namespace quarters::top {

constexpr std::size_t most_corners = 12;
constexpr double widest_shape = 60;

struct Circle {
  static constexpr std::string_view type = "circle";
  Metres radius;
  static constexpr void fields(auto&& field) { field("radius", &Circle::radius, within(0.1, widest_shape / 2)); }
};

/// Its width lies along the way that it faces.
struct Rectangle {
  static constexpr std::string_view type = "rectangle";
  Metres width;
  Metres height;

  static constexpr void fields(auto&& field) {
    field("width", &Rectangle::width, within(0.2, widest_shape));
    field("height", &Rectangle::height, within(0.2, widest_shape));
  }
};

/// Convex or not, and in either order.
struct Polygon {
  static constexpr std::string_view type = "polygon";
  std::vector<Vec2> points;

  static constexpr void fields(auto&& field) { field("points", &Polygon::points, required); }
  void check(Complaints& complaints) const;

  /// Why these points make no shape; empty if they do.
  [[nodiscard]] std::string_view flaw() const;
};

using Shape = std::variant<Circle, Rectangle, Polygon>;
using Corners = Few<Vec2, most_corners>;

struct Impact {
  float time = 0;  ///< The share of the way at which they touch.
  Vec2 normal;     ///< Into the shape.
};

/// A shape at a place in the ring.
struct Outline {
  const Shape& shape;
  Vec2 centre;
  Vec2 facing{1, 0};

  /// None for a circle.
  [[nodiscard]] Corners corners() const;
  /// No part of it is further from its centre.
  [[nodiscard]] Metres reach() const;
  /// From its edge; below zero inside it.
  [[nodiscard]] Metres distance(Vec2 point) const;
  /// Where a circle from outside first runs into it. An edge that it touches but is leaving does not count.
  [[nodiscard]] std::optional<Impact> sweep(Vec2 from, Vec2 travel, Metres radius) const;
  /// Whether a circle on that way touches it at all.
  [[nodiscard]] bool meets(Vec2 from, Vec2 travel, Metres radius) const {
    return distance(from) <= radius || sweep(from, travel, radius);
  }
};

/// Twice the area, above zero if the points go clockwise on the screen.
float twice_the_area(const Corners& corners);

}  // namespace quarters::top
