// What a seat can ask for.
#pragma once

#include <variant>

#include "kernel/fields.hpp"

namespace quarters::pong {

/// Held until the seat's next one. -1 is full speed up the screen, and a fraction is that share of it.
struct Move {
  static constexpr std::string_view type = "move";
  Axis axis;
  QUARTERS_FIELDS(Move, axis)

  bool operator==(const Move&) const = default;
};

/// Only the server may. One sent in the pause after a point takes effect when the pause ends.
struct Serve {
  static constexpr std::string_view type = "serve";
  QUARTERS_FIELDS(Serve)

  bool operator==(const Serve&) const = default;
};

using Command = std::variant<Move, Serve>;

}  // namespace quarters::pong
