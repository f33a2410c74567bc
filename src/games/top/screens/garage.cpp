#include "games/top/screens/garage.hpp"

#include <fmt/core.h>

#include "games/top/screens/stat_sheet.hpp"
#include "ui/furniture.hpp"

namespace quarters::top {
namespace {

constexpr std::size_t parts_per_row = 6;
constexpr EnumMap<Slot, std::size_t> shelf_rows{{1, 2, 1, 1, 2}};
constexpr float shelf_head = 24;
constexpr float shelf_pitch = 68;

}  // namespace

bool Garage::draw(const Pit& pit) {
  ui::Ui& ui = pit.ui;
  ui.enter("lobby.garage");
  const bool leaves = ui::page_header(ui, tr("Garage"));
  draw_build_bar(pit, {380, 44, 860, 44});

  Rect body = ui::page_body;
  Rect shelves = ui::panel(ui.canvas, body.cut_left(636, 12), 12);
  looked_at_.reset();
  for (const Slot slot : all_of<Slot>()) {
    draw_shelf(pit, slot, shelf_rows[slot],
               shelves.cut_top(shelf_head + (shelf_pitch * ui::to_float(shelf_rows[slot])) - 4, 6));
  }
  const SavedBuild& build = pit.profile.own_build();
  Build trial = build.parts;
  trial[slot_] = looked_at_.value_or(trial[slot_]);
  draw_part(pit, trial, ui::panel(ui.canvas, body.cut_top(244, 12), 16));
  draw_stat_sheet(ui, ui::panel(ui.canvas, body, 8), pit.all, build,
                  trial != build.parts ? stats_of(pit.all, trial) : std::nullopt);

  pit.draw_foot(looked_at_ ? tr("Fit") : tr("Select"));
  draw_dialogs(pit);
  return !leaves;
}

void Garage::draw_build_bar(const Pit& pit, Rect area) {
  ui::Ui& ui = pit.ui;
  const Profile& profile = pit.profile;
  pit.choose_own_build(area.cut_left(260, 8));
  if (ui::button(ui, "test", area.cut_right(168, 8), {.label = tr("Test drive"), .icon = "flask"})) {
    pit.test_drive(profile.own_build().parts);
  }
  if (ui::button(ui, "rename", area.column(0, 3, 8), {.label = tr("Rename"), .icon = "pencil"})) {
    renaming_.emplace(tr("Name this build"), "", pit.build_name(profile.own_build()), longest_name);
  }
  const bool has_room = profile.builds.size() < most_builds;
  if (ui::button(ui, "new", area.column(1, 3, 8),
                 {.label = tr("New"),
                  .icon = "plus",
                  .is_enabled = has_room,
                  .tip = has_room ? "" : tr("The Garage is full.")})) {
    naming_new_.emplace(tr("Name the new build"), tr("It starts as a copy of this one."),
                        tr("Build {number}", {{"number", std::ssize(profile.builds) + 1}}), longest_name);
  }
  if (ui::button(ui, "delete", area.column(2, 3, 8),
                 {.label = tr("Delete"), .icon = "trash", .is_enabled = profile.builds.size() > 1})) {
    is_deleting_ = true;
  }
}

void Garage::draw_shelf(const Pit& pit, Slot slot, std::size_t rows, Rect area) {
  ui::Ui& ui = pit.ui;
  const SavedBuild& build = pit.profile.own_build();
  const std::vector<Entry<Part>>& parts = pit.all.parts(slot).entries;
  Rect head = area.cut_top(shelf_head - 2, 2);
  ui::Pager& pager = pagers_[slot];
  pager.update(ui, fmt::format("page.{}", name_of(slot)), head.cut_right(140), parts.size(), rows * parts_per_row);
  const bool is_missing = pit.all.part(build.parts, slot) == nullptr;
  ui::caption(ui.canvas, head, slot_name(slot) + (is_missing ? " · " + part_name(pit.all, build.parts, slot) : ""),
              is_missing ? theme::amber : theme::muted);
  for (std::size_t at = pager.first(); at < pager.end(); ++at) {
    const auto& [id, part] = parts[at];
    const std::size_t place = at - pager.first();
    const Rect whole = area.row(place / parts_per_row, rows, 4).column(place % parts_per_row, parts_per_row, 4);
    const bool is_fitted = build.parts[slot] == id;
    const bool is_locked = keeper_of(pit.all, pit.profile, slot, id) != nullptr;
    const ui::Response response = ui::tile(ui, fmt::format("{}.{}", name_of(slot), id), whole, is_fitted,
                                           {.is_default = is_fitted && slot == Slot::weapon_wheel});
    if (response.focused) {
      slot_ = slot;
      looked_at_ = id;
    }
    if (response.activated) {
      pit.wish(meta::FitPart{.id = build.id, .slot = slot, .part = id});
    }
    Rect inside = whole.inset(1, 3);
    ui.canvas.label(inside.cut_bottom(18), name_of_part(id, part),
                    {{.size = 13, .weight = 500}, is_fitted ? theme::text : theme::muted, ui::Align::centre});
    const ui::Colour colour = id.starts_with(OwnPart::mark) ? theme::amber : ui.accent;
    ui.canvas.add(ui::Sprite{.skin = icon_of(part.skin),
                             .centre = inside.centre(),
                             .size = 38,
                             .accent = is_locked ? theme::muted : colour,
                             .opacity = is_locked ? 0.4F : 1});
    if (is_fitted || is_locked) {
      ui.canvas.icon(is_fitted ? "ui/check" : "ui/lock", whole.inset(13).at(0, 0), 14,
                     is_fitted ? ui.accent : theme::muted);
    }
  }
}

void Garage::draw_part(const Pit& pit, const Build& trial, Rect area) const {
  ui::Canvas& canvas = pit.ui.canvas;
  pit.turntable.draw(canvas, pit.all, trial, area.cut_left(156, 16), pit.ui.accent);
  const bool is_fitted = trial == pit.profile.own_build().parts;
  std::string state = is_fitted ? tr("Fitted") : tr("Preview");
  if (const Rival* keeper = keeper_of(pit.all, pit.profile, slot_, trial[slot_]); keeper != nullptr && !is_fitted) {
    state = tr("Beat {name}", {{"name", tr(keeper->name)}});
  }
  ui::caption(canvas, area.cut_top(22), slot_name(slot_) + " · " + state, is_fitted ? pit.ui.accent : theme::amber);
  canvas.label(area.cut_top(34, 2), part_name(pit.all, trial, slot_), {.font = theme::heading});
  if (const Part* part = pit.all.part(trial, slot_)) {
    area.cut_top(canvas.paragraph({area.x, area.y, area.width, 62}, tr(part->blurb)).height, 6);
    canvas.paragraph(area, summary_of(pit.all, trial, slot_), {.font = theme::small, .colour = theme::muted});
  }
}

void Garage::draw_dialogs(const Pit& pit) {
  const SavedBuild& build = pit.profile.own_build();
  if (std::optional<std::string> name = ui::answer_of(pit.ui, renaming_); name && !trim(*name).empty()) {
    pit.wish(meta::RenameBuild{.id = build.id, .name = std::move(*name)});
  }
  if (std::optional<std::string> name = ui::answer_of(pit.ui, naming_new_); name && !trim(*name).empty()) {
    pit.wish(meta::CopyBuild{.name = std::move(*name)});
  }
  if (ui::confirms_deletion(pit.ui, is_deleting_, tr("Delete this build?"), pit.build_name(build))) {
    pit.wish(meta::DeleteBuild{build.id});
  }
}

}  // namespace quarters::top
