#include "ui/widgets.hpp"

#include <fmt/core.h>

#include <cmath>

#include "ui/chimes.hpp"
#include "ui/hints.hpp"
#include "ui/words.hpp"

namespace quarters::ui {
namespace {

constexpr float control_corner = 10;
constexpr float glyph_size = 20;

void draw_focus(Ui& ui, Rect area, float glow, Colour colour) {
  if (glow > 0) {
    ui.canvas.halo(area, control_corner, 10, ui.accent.faded(0.4F * glow));
    ui.canvas.box(area, {.edge = colour.faded(glow), .edge_width = 2, .corner = control_corner});
  }
}

void draw_control(Ui& ui, Rect area, const Response& response) {
  const Colour fill = mix(theme::raised, ui.accent, response.glow * (response.press ? 0.22F : 0.1F));
  ui.canvas.box(area, {.fill = fill, .edge = theme::line, .corner = control_corner, .sheen = 0.02F});
  draw_focus(ui, area, response.glow, ui.accent);
}

void draw_face(Canvas& canvas, Rect area, const Button& spec, Colour colour) {
  const float icon_room = spec.icon.empty() ? 0 : glyph_size + (spec.label.empty() ? 0.F : 8.F);
  const float width = std::min(area.width - 16, icon_room + canvas.width_of(spec.label, theme::strong));
  Rect face = area.centred(width, area.height);
  if (!spec.icon.empty()) {
    canvas.icon("ui/" + spec.icon, {face.cut_left(icon_room).x + (glyph_size / 2), area.centre().y}, glyph_size,
                colour);
  }
  canvas.label(face, spec.label, {.font = theme::strong, .colour = colour, .align = Align::centre});
}

}  // namespace

bool button(Ui& ui, std::string_view id, Rect area, const Button& spec) {
  const Response response =
      ui.widget(id, area, {.is_enabled = spec.is_enabled, .is_default = spec.is_primary, .tip = spec.tip});
  if (!spec.is_enabled) {
    ui.canvas.box(area, {.fill = theme::raised.faded(0.4F), .edge = theme::line.faded(0.5F), .corner = control_corner});
    draw_face(ui.canvas, area, spec, theme::muted.faded(0.55F));
  } else if (spec.is_primary) {
    const Colour fill = mix(ui.accent, theme::ink, response.press ? 0.25F : 0.16F * (1 - response.glow));
    ui.canvas.box(area, {.fill = fill, .corner = control_corner, .sheen = 0.14F});
    draw_focus(ui, area, response.glow, theme::white);
    draw_face(ui.canvas, area, spec, theme::ink);
  } else {
    draw_control(ui, area, response);
    draw_face(ui.canvas, area, spec, theme::text);
  }
  if (response.activated) {
    ui.play(chimes::accept);
  }
  return response.activated;
}

bool hot_button(Ui& ui, Rect area, const Button& spec, const Shortcut& shortcut, bool is_on) {
  const bool is_over = spec.is_enabled && ui.has_input() && ui.devices.in_use() == Device::pointer &&
                       area.contains(ui.devices.pointer());
  const bool is_filled = spec.is_primary && spec.is_enabled;
  const Colour rest = mix(theme::raised, ui.accent, (is_on ? 0.25F : 0) + (is_over ? 0.1F : 0));
  const Colour fill = is_filled ? mix(ui.accent, theme::white, is_over ? 0.2F : 0) : rest;
  ui.canvas.box(area, {.fill = fill.faded(spec.is_enabled ? 1 : 0.4F),
                       .edge = is_on || is_over ? ui.accent : theme::line,
                       .corner = control_corner,
                       .sheen = 0.03F});
  const Colour usual = is_filled ? theme::ink : theme::text;
  const Colour ink = spec.is_enabled ? usual : theme::muted.faded(0.55F);
  Rect face = area;
  if (const std::string name = name_for(ui, shortcut); !name.empty()) {
    const float width = ui.canvas.width_of(name, theme::caption) + 12;
    const Rect cap = face.cut_right(width + 10).centred(width, 22).moved({-4, 0});
    ui.canvas.box(cap, {.edge = ink.faded(0.35F), .corner = 5});
    ui.canvas.label(cap, name, {theme::caption, ink.faded(0.75F), Align::centre});
  }
  draw_face(ui.canvas, face, spec, ink);
  ui.tip(area, spec.tip);

  const auto* click = ui.event<input::PointerChanged>();
  if (!spec.is_enabled || ui.is_repeating()) {
    return false;
  }
  const bool is_pressed = (is_over && click != nullptr && click->is_down && click->is_primary()) || ui.take(shortcut);
  if (is_pressed) {
    ui.play(chimes::accept);
  }
  return is_pressed;
}

Response tile(Ui& ui, std::string_view id, Rect area, bool is_chosen, const Behaviour& behaviour) {
  const Response response = ui.widget(id, area, behaviour);
  ui.canvas.box(area, {.fill = mix(theme::raised, ui.accent, (is_chosen ? 0.17F : 0) + (0.06F * response.glow)),
                       .edge = is_chosen ? mix(theme::line, ui.accent, 0.65F) : theme::line,
                       .corner = control_corner,
                       .sheen = 0.02F});
  draw_focus(ui, area, response.glow, is_chosen ? theme::white : ui.accent);
  if (response.activated) {
    ui.play(chimes::accept);
  }
  return response;
}

int chooser(Ui& ui, std::string_view id, Rect area, std::string_view value) {
  const Response response = ui.widget(id, area, {.slides = true});
  draw_control(ui, area, response);
  Rect middle = area;
  const Colour arrows = mix(theme::muted, ui.accent, response.glow);
  ui.canvas.icon("ui/left", middle.cut_left(40).centre(), 16, arrows);
  ui.canvas.icon("ui/right", middle.cut_right(40).centre(), 16, arrows);
  ui.canvas.label(middle, value, {.font = theme::strong, .align = Align::centre});
  int steps = response.slid;
  if (response.activated) {
    steps = response.clicked && ui.devices.pointer().x < area.at(0.33F, 0).x ? -1 : 1;
  }
  if (steps != 0) {
    ui.play(chimes::move);
  }
  return steps;
}

int stepper(Ui& ui, std::string_view id, Rect area, std::string_view value) {
  ui.canvas.box(area, {.fill = theme::ink.faded(0.6F), .edge = theme::line, .corner = control_corner});
  const bool less = button(ui, fmt::format("{}.less", id), area.cut_left(44, 4), {.icon = "left"});
  const bool more = button(ui, fmt::format("{}.more", id), area.cut_right(44, 4), {.icon = "right"});
  ui.canvas.label(area, value, {.font = theme::strong, .align = Align::centre});
  return (more ? 1 : 0) - (less ? 1 : 0);
}

bool slider(Ui& ui, std::string_view id, Rect area, int& percent) {
  constexpr int notch = 5;
  const Response response = ui.widget(id, area, {.slides = true});
  draw_control(ui, area, response);
  Rect inside = area.inset(20, 0);
  const Rect figure = inside.cut_right(56, 12);
  const Rect track = inside.centred(inside.width, 6);
  int wanted = percent + (response.slid * notch);
  if (response.press) {
    wanted = notch * static_cast<int>(std::lround((response.press->x - track.x) / track.width * 100 / notch));
  }
  const bool changed = std::exchange(percent, std::clamp(wanted, 0, 100)) != std::clamp(wanted, 0, 100);
  const float share = to_float(percent) / 100;
  ui.canvas.box(track, {.fill = theme::ink});
  ui.canvas.box({track.x, track.y, track.width * share, track.height}, {.fill = ui.accent});
  ui.canvas.disc(track.at(share, 0.5F), 9, theme::text);
  ui.canvas.label(figure, fmt::format("{}%", percent), {.font = theme::strong, .align = Align::right});
  if (changed) {
    ui.play(chimes::move);
  }
  return changed;
}

bool toggle(Ui& ui, std::string_view id, Rect area, bool& is_on) {
  const Response response = ui.widget(id, area);
  draw_control(ui, area, response);
  if (response.activated) {
    is_on = !is_on;
    ui.play(chimes::accept);
  }
  Rect inside = area.inset(20, 0);
  const Rect track = inside.cut_right(44).centred(44, 24);
  ui.canvas.box(track, {.fill = is_on ? ui.accent : theme::ink});
  ui.canvas.disc(track.inset(12).at(is_on ? 1 : 0, 0), 9, is_on ? theme::ink : theme::muted);
  ui.canvas.label(inside, is_on ? tr("On") : tr("Off"), {.font = theme::strong});
  return response.activated;
}

bool switch_row(Ui& ui, std::string_view id, Rect area, const Button& words, bool is_on) {
  const bool is_pressed = tile(ui, id, area, is_on, {.tip = words.tip}).activated;
  Rect inside = area.inset(14, 0);
  const Rect track = inside.cut_right(38, 8).centred(38, 20);
  ui.canvas.box(track, {.fill = is_on ? ui.accent : theme::ink});
  ui.canvas.disc(track.inset(10).at(is_on ? 1 : 0, 0), 7, is_on ? theme::ink : theme::muted);
  ui.canvas.label(inside, words.label, {.font = theme::small_strong});
  return is_pressed;
}

void tabs(Ui& ui, std::string_view id, Rect area, std::span<const std::string> names, std::size_t& chosen) {
  if (const int steps = ui.take_step(Intent::page_up, Intent::page_down); steps != 0) {
    chosen = stepped(chosen, steps, names.size());
    ui.play(chimes::move);
  }
  // The room that the names leave is shared equally.
  float spare = area.width + 8;
  for (const std::string& name : names) {
    spare -= ui.canvas.width_of(name, theme::strong);
  }
  constexpr float least_margin = 24;
  const float wanted = area.width + 8 - spare + (least_margin * to_float(names.size()));
  const float squeeze = std::min(1.F, (area.width + 8) / wanted);
  const float margin = std::max(least_margin, spare / to_float(names.size()));
  for (std::size_t at = 0; at < names.size(); ++at) {
    const Rect tab = area.cut_left((squeeze * (ui.canvas.width_of(names[at], theme::strong) + margin)) - 8, 8);
    if (tile(ui, fmt::format("{}.{}", id, at), tab, at == chosen, {.is_default = at == chosen}).activated) {
      chosen = at;
    }
    ui.canvas.label(
        tab.inset(8, 0), names[at],
        {.font = theme::strong, .colour = at == chosen ? theme::text : theme::muted, .align = Align::centre});
    if (at == chosen) {
      ui.canvas.box(Rect::around(tab.at(0.5F, 1) - Vec2{0, 6}, 28, 3), {.fill = ui.accent});
    }
  }
}

std::size_t stepped(std::size_t at, int steps, std::size_t count) {
  const auto size = static_cast<int>(count);
  return size == 0 ? 0 : static_cast<std::size_t>((static_cast<int>(at) + (steps % size) + size) % size);
}

void Pager::update(Ui& ui, std::string_view id, Rect area, std::size_t items, std::size_t per_page) {
  const std::size_t pages = std::max<std::size_t>(1, (items + per_page - 1) / per_page);
  page_ = std::min(page_, pages - 1);
  if (pages > 1) {
    page_ = stepped(page_, stepper(ui, id, area, fmt::format("{} / {}", page_ + 1, pages)), pages);
    if (const auto* scrolled = ui.event<input::Scrolled>()) {
      page_ = scrolled->lines > 0 ? std::min(page_ + 1, pages - 1) : page_ - std::min<std::size_t>(page_, 1);
    }
  }
  first_ = page_ * per_page;
  end_ = std::min(items, first_ + per_page);
}

}  // namespace quarters::ui
