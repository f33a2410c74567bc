#include "ui/tiles.hpp"

#include <cmath>

namespace quarters::ui::tiles {

Colour colour_of(int number) {
  static constexpr std::array colours{theme::muted, theme::guard, theme::lime,  theme::harm, theme::violet,
                                      theme::amber, theme::cyan,  theme::rival, theme::text};
  return colours[static_cast<std::size_t>(std::clamp(number, 0, 8))];
}

void draw_covered(Canvas& canvas, Rect cell, Colour colour) {
  canvas.icon("ui/tile", cell.centre(), cell.width, colour);
}

void draw_lifting(Canvas& canvas, Rect cell, float share) {
  canvas.add(Sprite{.skin = "ui/tile",
                    .centre = cell.centre(),
                    .size = cell.width,
                    .accent = covered,
                    .opacity = 1 - std::clamp(share, 0.F, 1.F),
                    .zoom = 1 - (0.4F * std::clamp(share, 0.F, 1.F))});
}

void draw_floor(Canvas& canvas, Rect cell, Colour colour) {
  canvas.icon("ui/floor", cell.centre(), cell.width, colour);
}

void draw_number(Canvas& canvas, Rect cell, int number, float strength) {
  if (number > 0) {
    const Font font{.size = std::max(theme::smallest_text, std::round(cell.width * 0.56F)), .weight = 800};
    canvas.label(cell, std::to_string(number), {font, colour_of(number).faded(strength), Align::centre});
  }
}

void draw_outline(Canvas& canvas, Rect cell, Colour colour, float width) {
  canvas.box(cell, {.edge = colour, .edge_width = width, .corner = cell.width * 0.15F});
}

std::optional<Nudge> take_nudge(Ui& ui) {
  struct Way {
    Action action;
    Intent intent;
    Nudge nudge;
  };
  static constexpr std::array<Way, 4> ways{{{Action::up, Intent::up, {0, -1}},
                                            {Action::down, Intent::down, {0, 1}},
                                            {Action::left, Intent::left, {-1, 0}},
                                            {Action::right, Intent::right, {1, 0}}}};
  // The player's own keys come first, in case they are the usual ones in another order.
  const auto* way = std::ranges::find_if(ways, [&](const Way& each) { return ui.take(each.action); });
  way = way != ways.end() ? way : std::ranges::find_if(ways, [&](const Way& each) { return ui.take(each.intent); });
  return way != ways.end() ? std::optional(way->nudge) : std::nullopt;
}

}  // namespace quarters::ui::tiles
