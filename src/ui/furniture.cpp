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

Rect cut_section(Canvas& canvas, Rect& area, float height, std::string_view title) {
  Rect inside = panel(canvas, area.cut_top(height, 16));
  caption(canvas, inside.cut_top(22, 10), title);
  return inside;
}

void list_precepts(Canvas& canvas, Rect area, std::span<const Precept> precepts, Colour accent, const Type& type) {
  for (std::size_t at = 0; at < precepts.size(); ++at) {
    Rect row = area.row(at, precepts.size(), 4);
    if (precepts[at].icon.empty()) {
      canvas.disc(row.cut_left(18).at(0, 0) + Vec2{4, 11}, 3, accent);
    } else {
      const float size = type.font.size + 10;
      canvas.icon(precepts[at].icon, row.cut_left(size, 12).at(0.5F, 0) + Vec2{0, (size / 2) + 2}, size, accent);
    }
    canvas.paragraph(row, precepts[at].text, type);
  }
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

float pop_in(const Ui& ui, Seconds age, float extra) {
  return ui.preferences.reduced_motion ? 1 : 1 + (extra * (1 - ease_out(age.value * 5)));
}

}  // namespace quarters::ui
