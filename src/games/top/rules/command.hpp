// What a seat can ask for.
#pragma once

#include <variant>

#include "kernel/fields.hpp"

namespace quarters::top {

/// Held until the seat's next one.
struct Steer {
  static constexpr std::string_view type = "steer";
  Axis x;
  Axis y;
  bool fire = false;
  bool skill = false;
  QUARTERS_FIELDS(Steer, x, y, fire, skill)

  bool operator==(const Steer&) const = default;

  static Steer towards(Vec2 thrust) { return {.x = Axis::nearest(thrust.x), .y = Axis::nearest(thrust.y)}; }

  /// A diagonal is no stronger than a straight push.
  [[nodiscard]] Vec2 thrust() const { return clamp_length({x.position(), y.position()}, 1); }
};

using Command = std::variant<Steer>;

}  // namespace quarters::top
