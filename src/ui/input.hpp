// What the player does, as plain values. The platform makes them, and so can a test.
#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "kernel/fields.hpp"
#include "kernel/vec2.hpp"

namespace quarters::ui {

/// A key by its position, as USB numbers them. The names are those of a US keyboard.
enum class Key : std::uint16_t {  // NOLINT(performance-enum-size): keys that have no name here go up to 511.
  a = 4,
  c = 6,
  d = 7,
  e = 8,
  f = 9,
  h = 11,
  m = 16,
  n = 17,
  p = 19,
  q = 20,
  r = 21,
  s = 22,
  t = 23,
  v = 25,
  w = 26,
  x = 27,
  y = 28,
  z = 29,
  one = 30,  ///< The digits to nine follow it.
  nine = 38,
  enter = 40,
  escape = 41,
  backspace = 42,
  tab = 43,
  space = 44,
  comma = 54,
  period = 55,
  f2 = 59,
  f3 = 60,
  f5 = 62,
  f11 = 68,
  f12 = 69,
  page_up = 75,
  forward_delete = 76,
  page_down = 78,
  right = 79,
  left = 80,
  down = 81,
  up = 82,
  keypad_enter = 88,
  left_control = 224,
  left_shift = 225,
  right_control = 228,
  right_shift = 229,
};

/// The face buttons are named by where they are.
QUARTERS_ENUM(PadButton, south, east, west, north, start, left_bumper, right_bumper, left_trigger, right_trigger, up,
              down, left, right)

enum class PointerButton : std::uint8_t { primary, secondary, middle };

enum class PadId : std::int32_t {};

namespace input {

struct KeyChanged {
  Key key{};
  bool is_down = true;
  bool is_repeat = false;
};

struct Typed {
  std::string text;
  bool is_draft = false;  ///< An input method is still composing it.
};

/// Places are on the logical canvas.
struct PointerMoved {
  Vec2 place;
};

struct PointerChanged {
  Vec2 place;
  bool is_down = true;
  PointerButton button = PointerButton::primary;

  [[nodiscard]] bool is_primary() const { return button == PointerButton::primary; }
};

struct Scrolled {
  int lines = 0;  ///< Downwards.
};

struct PadChanged {
  PadId pad{};
  PadButton button{};
  bool is_down = true;
};

struct StickMoved {
  PadId pad{};
  Vec2 position;
};

struct PadPlugged {
  PadId pad{};
  bool is_in = true;
};

struct FocusLost {};

struct FileDropped {
  std::string path;
};

struct Closed {};

}  // namespace input

using InputEvent = std::variant<input::KeyChanged, input::Typed, input::PointerMoved, input::PointerChanged,
                                input::Scrolled, input::PadChanged, input::StickMoved, input::PadPlugged,
                                input::FocusLost, input::FileDropped, input::Closed>;

}  // namespace quarters::ui
