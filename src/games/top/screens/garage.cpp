#include "games/top/screens/garage.hpp"

#include <fmt/core.h>

#include "games/top/screens/stat_sheet.hpp"
#include "games/top/screens/wording.hpp"
#include "ui/furniture.hpp"

namespace quarters::top {
namespace {

constexpr std::size_t parts_per_shelf = 5;

}  // namespace

void choose_own_build(ui::Ui& ui, const Lobby::Visit& visit, Rect area) {
  const std::vector<SavedBuild>& builds = visit.profile.builds;
  const SavedBuild& own = visit.profile.own_build();
  if (const int steps = ui::stepper(ui, "build", area, own.name); steps != 0) {
    visit.wishes.emplace_back(
        meta::PickOwn{builds[ui::stepped(static_cast<std::size_t>(&own - builds.data()), steps, builds.size())].id});
  }
}

bool Garage::draw(ui::Ui& ui, const Lobby::Visit& visit) {
  ui.enter("lobby.garage");
  turntable_.turn(ui);
  const bool leaves = ui::page_header(ui, tr("Garage"));
  draw_build_bar(ui, visit, {500, 44, 740, 44});

  Rect body = ui::page_body;
  const Rect shelves = ui::panel(ui.canvas, body.cut_left(588, 16), 16);
  looked_at_.reset();
  for (const Slot slot : all_of<Slot>()) {
    draw_shelf(ui, visit, slot, shelves.row(static_cast<std::size_t>(slot), enum_count<Slot>, 8));
  }
  const SavedBuild& build = visit.profile.own_build();
  Build trial = build.parts;
  trial[slot_] = looked_at_.value_or(trial[slot_]);
  draw_part(ui, visit, trial, ui::panel(ui.canvas, body.cut_top(236, 16), 16));
  draw_stat_sheet(ui, ui::panel(ui.canvas, body, 12), visit.rules, build,
                  trial != build.parts ? stats_of(visit.rules, trial) : std::nullopt);

  ui::draw_hints(ui, ui::menu_hints(ui, looked_at_ ? tr("Fit") : tr("Select"), tr("Done")));
  ui.canvas.label(Rect{ui::hint_bar}.cut_right(400).moved({-8, 0}), tr("Changes are saved as you make them"),
                  {theme::small, theme::muted, ui::Align::right});
  draw_dialogs(ui, visit);
  return !leaves;
}

void Garage::draw_build_bar(ui::Ui& ui, const Lobby::Visit& visit, Rect area) {
  const Profile& profile = visit.profile;
  choose_own_build(ui, visit, area.cut_left(300, 8));
  if (ui::button(ui, "rename", area.column(0, 3, 8), {.label = tr("Rename"), .icon = "pencil"})) {
    renaming_.emplace(tr("Name this build"), "", profile.own_build().name, longest_build_name);
  }
  const bool has_room = profile.builds.size() < most_builds;
  if (ui::button(ui, "new", area.column(1, 3, 8),
                 {.label = tr("New"),
                  .icon = "plus",
                  .is_enabled = has_room,
                  .tip = has_room ? "" : tr("The Garage is full.")})) {
    naming_new_.emplace(tr("Name the new build"), tr("It starts as a copy of this one."),
                        tr("Build {number}", {{"number", std::ssize(profile.builds) + 1}}), longest_build_name);
  }
  if (ui::button(ui, "delete", area.column(2, 3, 8),
                 {.label = tr("Delete"), .icon = "trash", .is_enabled = profile.builds.size() > 1})) {
    is_deleting_ = true;
  }
}

void Garage::draw_shelf(ui::Ui& ui, const Lobby::Visit& visit, Slot slot, Rect area) {
  const SavedBuild& build = visit.profile.own_build();
  const std::vector<Entry<Part>>& parts = visit.rules.parts(slot).entries;
  Rect head = area.cut_top(22, 2);
  ui::Pager& pager = pagers_[slot];
  pager.update(ui, fmt::format("page.{}", name_of(slot)), head.cut_right(140), parts.size(), parts_per_shelf);
  const bool is_missing = visit.rules.part(build.parts, slot) == nullptr;
  ui::caption(ui.canvas, head, slot_name(slot) + (is_missing ? " · " + part_name(visit.rules, build.parts, slot) : ""),
              is_missing ? theme::amber : theme::muted);
  for (std::size_t at = pager.first(); at < pager.end(); ++at) {
    const auto& [id, part] = parts[at];
    const Rect whole = area.column(at - pager.first(), parts_per_shelf, 8);
    const bool is_fitted = build.parts[slot] == id;
    const ui::Response response = ui::tile(ui, fmt::format("{}.{}", name_of(slot), id), whole, is_fitted,
                                           {.is_default = is_fitted && slot == Slot::weapon_wheel});
    if (response.focused) {
      slot_ = slot;
      looked_at_ = id;
    }
    if (response.activated) {
      visit.wishes.emplace_back(meta::FitPart{.id = build.id, .slot = slot, .part = id});
    }
    Rect inside = whole.inset(3, 6);
    ui.canvas.label(inside.cut_bottom(20), tr(part.name),
                    {{.size = 13, .weight = 600}, is_fitted ? theme::text : theme::muted, ui::Align::centre});
    ui.canvas.icon(icon_of(part.skin), inside.centre(), 52, ui.accent);
    if (is_fitted) {
      ui.canvas.icon("ui/check", whole.inset(14).at(0, 0), 14, ui.accent);
    }
  }
}

void Garage::draw_part(ui::Ui& ui, const Lobby::Visit& visit, const Build& trial, Rect area) const {
  turntable_.draw(ui.canvas, visit.rules, trial, area.cut_left(area.height, 20), ui.accent);
  const bool is_fitted = trial == visit.profile.own_build().parts;
  ui::caption(ui.canvas, area.cut_top(22), slot_name(slot_) + " · " + (is_fitted ? tr("Fitted") : tr("Preview")),
              is_fitted ? ui.accent : theme::amber);
  ui.canvas.label(area.cut_top(36, 2), part_name(visit.rules, trial, slot_), {.font = theme::heading});
  if (const Part* part = visit.rules.part(trial, slot_)) {
    area.cut_top(ui.canvas.paragraph({area.x, area.y, area.width, 66}, tr(part->blurb)).height, 8);
    std::vector<std::string> lines = abilities_of(*part);
    if (lines.empty()) {
      lines = stat_changes(visit.rules, trial, slot_);
    }
    ui.canvas.paragraph(area, join(std::vector<std::string_view>(lines.begin(), lines.end()), " · "),
                        {.font = theme::small, .colour = theme::muted});
  }
}

void Garage::draw_dialogs(ui::Ui& ui, const Lobby::Visit& visit) {
  const SavedBuild& build = visit.profile.own_build();
  if (std::optional<std::string> name = ui::answer_of(ui, renaming_); name && !trim(*name).empty()) {
    visit.wishes.emplace_back(meta::RenameBuild{.id = build.id, .name = std::move(*name)});
  }
  if (std::optional<std::string> name = ui::answer_of(ui, naming_new_); name && !trim(*name).empty()) {
    visit.wishes.emplace_back(meta::CopyBuild{.name = std::move(*name)});
  }
  if (is_deleting_) {
    const std::optional<std::string> answer = ui::ask(
        ui, "delete", tr("Delete this build?"), build.name,
        {{"delete", {.label = tr("Delete"), .icon = "trash"}}, {"keep", {.label = tr("Keep it"), .is_primary = true}}});
    is_deleting_ = !answer;
    if (answer == "delete") {
      visit.wishes.emplace_back(meta::DeleteBuild{build.id});
    }
  }
}

}  // namespace quarters::top
