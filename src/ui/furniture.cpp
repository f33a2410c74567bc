#include "ui/furniture.hpp"

#include "ui/chimes.hpp"
#include "ui/widgets.hpp"

namespace quarters::ui {

void backdrop(Ui& ui) {
  const Canvas::OnLayer layer(ui.canvas, Layer::backdrop);
  ui.canvas.add(
      Glow{.area = whole_canvas.inset(-260, -240), .colour = mix(ui.accent, theme::guard, 0.45F).faded(0.15F)});
}

bool page_header(Ui& ui, std::string_view title) {
  backdrop(ui);
  ui.canvas.label({104, 36, 560, 60}, title, {.font = theme::title});
  const bool pressed = button(ui, "back", {40, 44, 44, 44}, {.icon = "back"});
  if (!pressed && ui.take(Intent::back)) {
    ui.play(chimes::back);
    return true;
  }
  return pressed;
}

Rect panel(Canvas& canvas, Rect area, float padding) {
  canvas.box(area, {.fill = theme::panel, .edge = theme::line.faded(0.8F), .sheen = 0.012F});
  return area.inset(padding);
}

void reason_panel(Canvas& canvas, Rect area, const std::string& reason, const std::string& advice) {
  Rect inside = panel(canvas, area, 0).inset(24, 14);
  canvas.label(inside.cut_top(32), reason, {.font = theme::lead});
  canvas.label(inside, advice, {.colour = theme::muted});
}

void caption(Canvas& canvas, Rect area, std::string_view text, Colour colour, Align align) {
  std::string capitals(text);
  for (char& letter : capitals) {
    letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
  }
  canvas.label(area, capitals, {.font = theme::caption, .colour = colour, .align = align});
}

void meter(Canvas& canvas, Rect area, float share, Colour colour) {
  canvas.box(area, {.fill = theme::ink});
  canvas.box({area.x, area.y, area.width * std::clamp(share, 0.F, 1.F), area.height}, {.fill = colour, .sheen = 0.15F});
}

float pill_width(const Canvas& canvas, std::string_view text, bool has_icon) {
  return canvas.width_of(text, theme::small_strong) + (has_icon ? 48.F : 26.F);
}

void pill(Canvas& canvas, Rect area, std::string_view text, Colour colour, const std::string& icon) {
  canvas.box(area, {.fill = mix(theme::panel, colour, 0.12F), .edge = colour.faded(0.7F), .corner = area.height / 2});
  Rect inside = area.inset(12, 0);
  if (!icon.empty()) {
    canvas.icon(icon, inside.cut_left(16, 6).centre(), 16, colour);
  }
  canvas.label(inside, text, {.font = theme::small_strong, .colour = colour, .align = Align::centre});
}

}  // namespace quarters::ui
