#include "games/pour/screens/sandbox.hpp"

#include <fmt/core.h>

#include "games/pour/rules/chemistry.hpp"
#include "games/pour/screens/cards.hpp"
#include "kernel/error.hpp"
#include "ui/furniture.hpp"

namespace quarters::pour {
namespace {

constexpr std::string_view scene_extension = ".txt";
constexpr int sandbox_width = 140;
constexpr int sandbox_height = 150;
constexpr int widest_brush = 12;
constexpr std::size_t longest_scene_name = 40;

sand::Rows blank_scene() {
  sand::Rows rows(sandbox_height, std::string(sandbox_width, air_glyph));
  return rows;
}

}  // namespace

bool Sandbox::draw(ui::Ui& ui, const Lobby::Visit& visit) {
  fit_to(visit.rules);
  const Palette palette(visit.rules);
  Rect body = ui::page_body;
  const Rect paints = ui::panel(ui.canvas, body.cut_left(300, 20), 14);
  const Rect controls = ui::panel(ui.canvas, body.cut_right(270, 20), 16);
  const Rect glass = body.inset(4).fitted(to_float(world_.grid.width()), to_float(world_.grid.height()));

  run(ui, visit.rules);
  std::vector<FlyingGrain> grains;
  grains.reserve(world_.grains.size());
  for (const sand::Grain& grain : world_.grains) {
    grains.push_back({grain.spot().x, grain.spot().y, static_cast<int>(chemistry_.traits(grain.cell).material)});
  }
  ui.canvas.box(glass.inset(-4), {.fill = theme::ink.faded(0.7F), .edge = glass_colour, .edge_width = 3, .corner = 6});
  const sand::Rows rows = rows_of(world_, chemistry_);
  palette.draw(ui.canvas, glass, rows, grains, beat_at(clock_, ui.preferences.reduced_motion));
  if (grains.empty() && rows == blank_scene()) {
    ui.canvas.paragraph(glass.centred(440, 80),
                        tr("Choose a material on the left, and paint with it here. Try lava on water."),
                        {.colour = theme::muted, .align = Align::centre});
  }
  use_brush(ui, glass);
  const bool is_left = ui::page_header(ui, tr("Sandbox"));
  ui.canvas.label({600, 52, 640, 28}, saved_as_.empty() ? "" : tr("Saved as {file}", {{"file", saved_as_}}),
                  {theme::small, theme::muted, Align::right});
  draw_paints(ui, visit, palette, paints);
  draw_controls(ui, visit, controls);
  ui::draw_hints(ui, is_steering_
                         ? ui::Hints{ui::either(ui, "← ↑ ↓ →", tr("Stick"), tr("Move")),
                                     ui::either(ui, tr("Space"), "A", tr("Paint")),
                                     ui::either(ui, "Esc", "B", tr("Put the brush down"))}
                         : ui::menu_hints(ui, ui.focused() == "scene" ? tr("Paint") : tr("Select"), tr("Back")));
  draw_dialogs(ui, visit);
  return !is_left;
}

/// After a reload the scene stays, and a material that is gone turns to air.
void Sandbox::fit_to(const Rules& rules) {
  if (rules_ == &rules) {
    return;
  }
  sand::Rows rows = std::exchange(rules_, &rules) != nullptr ? rows_of(world_, chemistry_) : blank_scene();
  chemistry_ = chemistry_of(rules);
  const auto is_gone = [&](char glyph) { return !chemistry_.cell_of(glyph); };
  for (std::string& row : rows) {
    std::ranges::replace_if(row, is_gone, air_glyph);
  }
  glyph_ = is_gone(glyph_) ? glass_glyph : glyph_;
  load(rows);
}

void Sandbox::load(const sand::Rows& rows) {
  fill(world_.grid, rows, chemistry_);
  begin(world_, chemistry_, 0);
  cursor_ = {to_float(world_.grid.width()) / 2, to_float(world_.grid.height()) / 4};
}

void Sandbox::run(ui::Ui& ui, const Rules& rules) {
  if (!is_running_ || !ui.has_input()) {
    return;
  }
  clock_ += ui.elapsed();
  for (owed_ += ui.elapsed(); owed_ >= rules.tuning.dt; owed_ -= rules.tuning.dt) {
    // The budgets are for a pour that must end, and play here has no end.
    world_.blasts.clear();
    world_.grown = 0;
    step(world_, chemistry_);
  }
}

void Sandbox::use_brush(ui::Ui& ui, Rect area) {
  const float scale = area.width / to_float(world_.grid.width());
  const Vec2 before = cursor_;
  bool paints = false;
  is_steering_ = is_steering_ && ui.devices.in_use() != ui::Device::pointer && !ui.take(ui::Intent::back);
  if (is_steering_) {
    const ui::Controls hands = ui.devices.controls(ui.preferences.keys, {});
    ui.devices.forget_taps();
    ui.use_up_event();
    cursor_ += hands.stick * (ui.elapsed().value * 260 / scale);
    paints = hands.primary;
  }
  const ui::Response response = ui.widget("scene", area, {.is_default = true});
  const bool is_pointed_at =
      ui.devices.in_use() == ui::Device::pointer && (response.press || area.contains(ui.devices.pointer()));
  if (is_pointed_at) {
    cursor_ = (ui.devices.pointer() - area.at(0, 0)) / scale;
    paints = response.press.has_value();
  } else if (response.activated) {
    is_steering_ = true;
    ui.devices.release_buttons(ui.preferences.keys);
  }
  cursor_ = {std::clamp(cursor_.x, 0.F, area.width / scale), std::clamp(cursor_.y, 0.F, area.height / scale)};
  if (paints) {
    paint(is_stroking_ ? before : cursor_, cursor_);
  }
  is_stroking_ = paints;
  if (is_pointed_at || response.focused) {
    ui.canvas.ring(area.at(0, 0) + cursor_ * scale, to_float(radius_) * scale, is_steering_ ? 3.F : 1.5F,
                   is_steering_ ? ui.accent : theme::white);
  }
}

/// What is loose fills only air, so that it can be poured into a vessel without cutting it.
void Sandbox::paint(Vec2 from, Vec2 to) {
  const sand::Cell cell = chemistry_.cell_of(glyph_).value_or(chemistry_.air);
  const bool covers = cell == chemistry_.air || chemistry_.is_solid(cell);
  const int dabs = 1 + static_cast<int>(length(to - from));
  for (int dab = 1; dab <= dabs; ++dab) {
    const Vec2 centre = between(from, to, to_float(dab) / to_float(dabs));
    for (int dy = -radius_; dy <= radius_; ++dy) {
      for (int dx = -radius_; dx <= radius_; ++dx) {
        const sand::Spot spot{static_cast<int>(centre.x) + dx, static_cast<int>(centre.y) + dy};
        if ((dx * dx) + (dy * dy) < radius_ * radius_ && world_.grid.contains(spot) &&
            (covers ||
             (world_.grid[spot] == chemistry_.air && (!is_running_ || world_.roll(world_.grid.address(spot)) < 128)))) {
          world_.grid.put(spot, cell);
        }
      }
    }
  }
  saved_as_.clear();
}

void Sandbox::draw_paints(ui::Ui& ui, const Lobby::Visit& visit, const Palette& palette, Rect area) {
  constexpr std::size_t across = 5;
  const std::vector<Entry<MaterialSpec>>& materials = visit.rules.materials.entries;
  Rect words = area.cut_bottom(96, 10);
  const std::size_t rows = std::max<std::size_t>(8, ((materials.size() - 1) / across) + 1);
  for (std::size_t at = 0; at < materials.size(); ++at) {
    const auto& [id, spec] = materials[at];
    const Rect whole = area.row(at / across, rows, 5).column(at % across, across, 5);
    const bool is_air = spec.form == sand::Form::air;
    const bool is_known = knows_material(visit.rules, visit.profile, at);
    const std::string name = is_air ? tr("Eraser") : tr(spec.name);
    if (ui::tile(ui, "paint." + id, whole, glyph_ == spec.glyph.front(),
                 {.is_enabled = is_known, .tip = is_known ? name : tr("Discover it in a run")})
            .activated) {
      glyph_ = spec.glyph.front();
    }
    if (!is_known || is_air) {
      ui.canvas.icon(is_known ? "pour/ui/cross" : "pour/ui/lock", whole.centre(), 18,
                     is_known ? theme::text : theme::line);
    } else {
      palette.swatch(ui.canvas, whole.fitted(1, 1).inset(10), at);
    }
    if (glyph_ == spec.glyph.front()) {
      ui.canvas.label(words.cut_top(26), name, {theme::lead, legible(colour_from(spec.colour))});
      ui.canvas.paragraph(words, tr(spec.blurb), {theme::small, theme::muted});
    }
  }
}

void Sandbox::draw_controls(ui::Ui& ui, const Lobby::Visit& visit, Rect area) {
  const auto row = [&] { return area.cut_top(theme::control_height, 8); };
  radius_ =
      std::clamp(radius_ + ui::stepper(ui, "brush", row(), tr("Brush {size}", {{"size", radius_}})), 1, widest_brush);
  is_running_ = ui::button(ui, "run", row(),
                           {.label = is_running_ ? tr("Pause") : tr("Resume"),
                            .icon = is_running_ ? "pause" : "play"}) != is_running_;
  if (ui::button(ui, "clear", row(), {.label = tr("Clear"), .icon = "trash"})) {
    load(blank_scene());
  }
  const Rect files = row();
  if (ui::button(ui, "open", files.column(0, 2, 8), {.label = tr("Open")})) {
    const std::vector<std::string> names = visit.files.names(scene_extension);
    opening_.emplace(tr("Open a scene"),
                     names.empty()
                         ? tr("None is saved yet. Scenes are text files in files/pour, in your data directory.")
                         : tr("Scenes are text files in files/pour, in your data directory."),
                     names);
  }
  if (ui::button(ui, "save", files.column(1, 2, 8), {.label = tr("Save")})) {
    prompt_.emplace(tr("Name this scene"), "", name_, longest_scene_name);
  }
  area.cut_top(8);
  draw_counts(ui.canvas, visit.rules, area);
}

void Sandbox::draw_counts(ui::Canvas& canvas, const Rules& rules, Rect area) const {
  ui::caption(canvas, area.cut_top(22, 4), tr("Reactions"));
  for (std::size_t at = 0; at < rules.kinds.entries.size() && area.height >= 28; ++at) {
    const auto& [id, kind] = rules.kinds.entries[at];
    if (const int count = world_.chain.count(static_cast<sand::Kind>(at)); count > 0) {
      draw_line(canvas, area.cut_top(28),
                {kind_icon(id), colour_from(kind.colour), tr(kind.name), score_text(count), theme::text});
    }
  }
}

void Sandbox::draw_dialogs(ui::Ui& ui, const Lobby::Visit& visit) {
  const auto save = [&](const std::string& name) {
    name_ = name;
    saved_as_ = visit.files.write(name, scene_extension, sand::to_text(rows_of(world_, chemistry_)));
  };
  if (const std::optional<std::string> typed = ui::answer_of(ui, prompt_); typed && !trim(*typed).empty()) {
    if (contains(visit.files.names(scene_extension), *typed)) {
      replacing_ = typed;
    } else {
      save(*typed);
    }
  } else if (replacing_) {
    const std::string name = *replacing_;
    const auto answer =
        ui::ask(ui, "replace", tr("Replace this scene?"), name,
                {{"replace", {.label = tr("Replace")}}, {"cancel", {.label = tr("Cancel"), .is_primary = true}}});
    replacing_ = answer ? std::nullopt : replacing_;
    if (answer == "replace") {
      save(name);
    }
  } else if (const std::optional<std::string> name = ui::choice_of(ui, opening_)) {
    open(*name, visit.files.read(*name, scene_extension));
  }
}

void Sandbox::open(const std::string& name, std::string_view bytes) {
  try {
    load(sand::read_scene(bytes, chemistry_));
  } catch (const Error& error) {
    throw Error(fmt::format("{}{}: {}", name, scene_extension, error.what()));
  }
  name_ = name;
}

}  // namespace quarters::pour
