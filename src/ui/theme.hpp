// The colours, type and layers that every screen shares.
#pragma once

#include <cstdint>

#include "kernel/fields.hpp"
#include "ui/colour.hpp"

namespace quarters::ui {

/// From back to front.
QUARTERS_ENUM(Layer, backdrop, scene, widgets, modal, tooltip, notice, debug)

struct Font {
  float size = 16;
  int weight = 400;
  float tracking = 0;

  auto operator<=>(const Font&) const = default;
};

namespace theme {

constexpr Colour none{};
constexpr Colour white = Colour::rgb(0xFFFFFF);
constexpr Colour ink = Colour::rgb(0x0B0E1A);
constexpr Colour panel = Colour::rgb(0x141A2E);
constexpr Colour raised = Colour::rgb(0x1D2542);
constexpr Colour line = Colour::rgb(0x2C3660);
constexpr Colour text = Colour::rgb(0xE8ECF8);
constexpr Colour muted = Colour::rgb(0x97A1C4);

constexpr Colour cyan = Colour::rgb(0x35E0FF);
constexpr Colour amber = Colour::rgb(0xFFB03B);
constexpr Colour violet = Colour::rgb(0xB197FF);
constexpr Colour lime = Colour::rgb(0xB6F25C);
constexpr Colour rival = Colour::rgb(0xFF5CA8);
constexpr Colour harm = Colour::rgb(0xFF6B5E);
constexpr Colour guard = Colour::rgb(0x5AA9FF);

constexpr Font banner{.size = 72, .weight = 800};
constexpr Font title{.size = 38, .weight = 800};
constexpr Font heading{.size = 26, .weight = 800};
constexpr Font lead{.size = 20, .weight = 700};
constexpr Font strong{.size = 16, .weight = 700};
constexpr Font body{.size = 16, .weight = 500};
constexpr Font small{.size = 14, .weight = 500};
constexpr Font small_strong{.size = 14, .weight = 700};
constexpr Font caption{.size = 13, .weight = 700, .tracking = 1.2F};

constexpr float smallest_text = 13;
constexpr float corner = 12;
constexpr float control_height = 44;

}  // namespace theme
}  // namespace quarters::ui
