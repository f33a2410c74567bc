// Which widget a direction leads to.
#pragma once

#include <span>
#include <string>

#include "ui/devices.hpp"
#include "ui/layout.hpp"

namespace quarters::ui {

/// A widget that can take the focus.
struct Stop {
  std::string id;
  Rect area;
  bool is_default = false;
};

/// The nearest stop that way or, for `next` and `previous`, the neighbour in order. Null if there is none.
const Stop* stop_towards(std::span<const Stop> stops, const Stop& from, Intent intent);

}  // namespace quarters::ui
