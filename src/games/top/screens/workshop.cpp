#include "games/top/screens/workshop.hpp"

#include <fmt/core.h>

#include "ui/dialogs.hpp"
#include "ui/furniture.hpp"

namespace quarters::top {
namespace {

constexpr std::size_t parts_listed = 13;

}  // namespace

bool Workshop::draw(const Pit& pit) {
  ui::Ui& ui = pit.ui;
  ui.enter("lobby.workshop");
  const bool leaves = ui::page_header(ui, tr("Workshop"));
  if (const auto before = std::exchange(parts_before_copy_, std::nullopt);
      before && pit.profile.own_parts.size() > *before) {
    id_ = pit.profile.own_parts.back().id;
    pager_.show(pit.all.parts(slot_).place_of(id_), parts_listed);
  }
  for (const Slot slot : all_of<Slot>()) {
    const Rect tab = Rect{420, 44, 820, 44}.column(static_cast<std::size_t>(slot), enum_count<Slot>, 8);
    if (ui::tile(ui, fmt::format("slot.{}", name_of(slot)), tab, slot == slot_).activated) {
      slot_ = slot;
      pager_ = {};
      dials_.rewind();
    }
    ui.canvas.label(tab.inset(8, 0), slot_name(slot),
                    {theme::strong, slot == slot_ ? theme::text : theme::muted, ui::Align::centre});
  }
  if (pit.all.parts(slot_).find(id_) == nullptr) {
    id_ = pit.all.parts(slot_).entries.front().id;
  }

  Rect body = ui::page_body;
  draw_list(pit, ui::panel(ui.canvas, body.cut_left(292, 12), 12));
  Build trial = pit.profile.own_build().parts;
  trial[slot_] = id_;
  draw_card(pit, trial, ui::panel(ui.canvas, body.cut_left(400, 12), 16));

  Rect board = ui::panel(ui.canvas, body, 12);
  const bool is_own = pit.profile.own_part(id_) != nullptr;
  ui::caption(ui.canvas, board.cut_top(22, 2).inset(4, 0), is_own ? tr("Numbers") : tr("Copy it to change these"),
              is_own ? theme::muted : theme::amber);
  Part part = *pit.all.parts(slot_).find(id_);
  std::optional<DialBoard::Turn> turn = dials_.draw(ui, dials_of_part(part), board, is_own);
  pit.draw_foot(ui.focused().starts_with("dial.") ? tr("Type a number") : tr("Select"));
  draw_dialogs(pit);
  turn = turn ? turn : dials_.draw_prompt(ui);
  if (turn) {
    pit.wish(meta::SetDial{.id = id_, .path = turn->path, .value = turn->value});
  }
  return !leaves;
}

void Workshop::draw_list(const Pit& pit, Rect area) {
  const std::vector<Entry<Part>>& parts = pit.all.parts(slot_).entries;
  pager_.update(pit.ui, "page", area.cut_bottom(36, 6), parts.size(), parts_listed);
  for (std::size_t at = pager_.first(); at < pager_.end(); ++at) {
    const auto& [id, part] = parts[at];
    Rect row = area.row(at - pager_.first(), parts_listed, 3);
    if (ui::tile(pit.ui, "part." + id, row, id == id_, {.is_default = id == id_}).activated) {
      id_ = id;
      dials_.rewind();
    }
    const bool is_own = id.starts_with(OwnPart::mark);
    pit.ui.canvas.icon(icon_of(part.skin), row.cut_left(48).centre(), 30, is_own ? theme::amber : pit.ui.accent);
    if (const Rect mark = row.cut_right(32); is_own) {
      pit.ui.canvas.icon("ui/pencil", mark.centre(), 14, theme::amber);
    }
    pit.ui.canvas.label(row, name_of_part(id, part), {theme::strong, id == id_ ? theme::text : theme::muted});
  }
}

void Workshop::draw_card(const Pit& pit, const Build& trial, Rect area) {
  ui::Ui& ui = pit.ui;
  const bool is_own = pit.profile.own_part(id_) != nullptr;
  const std::string name = part_name(pit.all, trial, slot_);
  const Rect keeping = area.cut_bottom(theme::control_height, 8);
  const Rect trying = area.cut_bottom(theme::control_height, 8);
  if (ui::button(ui, "copy", area.cut_bottom(theme::control_height, 12),
                 {.label = tr("Make a copy"), .icon = "copy"})) {
    naming_copy_.emplace(tr("Name the copy"), tr("A match with a Workshop part sets no records, and unlocks nothing."),
                         std::string(first_characters(tr("My {name}", {{"name", name}}), longest_name)), longest_name);
  }
  const bool is_fitted = trial == pit.profile.own_build().parts;
  if (ui::button(ui, "fit", trying.column(0, 2, 8),
                 {.label = is_fitted ? tr("Fitted") : tr("Fit"), .icon = "wrench", .is_enabled = !is_fitted})) {
    pit.wish(meta::FitPart{.id = pit.profile.own_build().id, .slot = slot_, .part = id_});
  }
  if (ui::button(ui, "test", trying.column(1, 2, 8), {.label = tr("Test drive"), .icon = "flask"})) {
    pit.test_drive(trial);
  }
  if (ui::button(ui, "rename", keeping.column(0, 2, 8),
                 {.label = tr("Rename"), .icon = "pencil", .is_enabled = is_own})) {
    renaming_.emplace(tr("Name this part"), "", name, longest_name);
  }
  if (ui::button(ui, "delete", keeping.column(1, 2, 8),
                 {.label = tr("Delete"), .icon = "trash", .is_enabled = is_own})) {
    is_deleting_ = true;
  }
  pit.turntable.draw(ui.canvas, pit.all, trial, area.cut_top(200, 8), ui.accent);
  ui.canvas.label(area.cut_top(36, 4), name, {.font = theme::heading, .align = ui::Align::centre});
  ui.canvas.paragraph(area, summary_of(pit.all, trial, slot_), {.colour = theme::muted});
}

void Workshop::draw_dialogs(const Pit& pit) {
  if (std::optional<std::string> name = ui::answer_of(pit.ui, naming_copy_)) {
    parts_before_copy_ = pit.profile.own_parts.size();
    pit.wish(meta::CopyPart{.slot = slot_, .original = id_, .name = std::move(*name)});
  }
  if (std::optional<std::string> name = ui::answer_of(pit.ui, renaming_)) {
    pit.wish(meta::RenamePart{.id = id_, .name = std::move(*name)});
  }
  if (ui::confirms_deletion(pit.ui, is_deleting_, tr("Delete this part?"),
                            tr("A build that has it is kept, and shows the part as deleted."))) {
    pit.wish(meta::DeletePart{id_});
  }
}

}  // namespace quarters::top
