// The way to a screen or a dialog, for `quarters shot` and the tests.
#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "kernel/units.hpp"
#include "ui/input.hpp"

namespace quarters::ui {

/// A bot plays for the person until that scope has the input, and that widget too if one is named.
struct Until {
  std::string_view scope;
  std::string_view widget;
};

/// A widget to click, a key to press, text to type, a time to wait, or a point to play to.
using Move = std::variant<std::string_view, Key, input::Typed, Seconds, Until>;

struct Sight {
  std::string_view name;
  std::vector<Move> moves;
};

}  // namespace quarters::ui
