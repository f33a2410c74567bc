// The replay library: every kept game, to watch, star, export or delete.
#include <fmt/core.h>

#include <ranges>

#include "app/arcade/history.hpp"
#include "app/arcade/screens.hpp"
#include "app/arcade/sharing.hpp"
#include "ui/dialogs.hpp"
#include "ui/furniture.hpp"

namespace quarters::app {
namespace {

using ui::Rect;
using ui::tr;

constexpr std::size_t replays_per_page = 9;

class ReplayLibrary final : public Screen {
 public:
  [[nodiscard]] std::string name() const override { return "replays"; }

  void show(Shell& shell) override {
    ui::Ui& ui = shell.ui;
    if (ui::page_header(ui, tr("Replays"))) {
      shell.close();
    }
    std::vector<std::string> filters{tr("All"), tr("Starred")};
    for (const Machine& machine : shell.machines) {
      filters.push_back(machine.cabinet->look().title);
    }
    ui::tabs(ui, "filter", Rect{360, 44, 880, 44}.cut_right(std::min(880.F, 160 * ui::to_float(filters.size()))),
             filters, filter_);

    const std::vector<const store::Record*> listed = newest_first(shell);
    Rect body = ui::panel(ui.canvas, ui::page_body);
    Rect footer = body.cut_bottom(ui::theme::control_height, 16);
    pager_.update(ui, "page", footer.cut_right(180, 16), listed.size(), replays_per_page);
    for (std::size_t at = pager_.first(); at < pager_.end(); ++at) {
      show_row(shell, *listed[at], at - pager_.first(), body.row(at - pager_.first(), replays_per_page, 8));
    }
    if (listed.empty()) {
      empty_list(ui.canvas, body, "ui/film",
                 filter_ == 1 ? tr("Star a replay to keep it for good.")
                              : tr("Every game that you finish is kept here, to watch again or take over."));
    }
    ui.canvas.label(
        footer,
        ui::trn("The latest is kept, and all that are starred. Drop a replay file on the window to open it.",
                "The latest {count} are kept, and all that are starred. Drop a replay file on the window to open it.",
                shell.keeper.settings().replays_kept),
        {.font = ui::theme::small, .colour = ui::theme::muted});
    ui::draw_hints(ui, ui::menu_hints(ui, tr("Select"), tr("Back")));
    if (ui::confirms_deletion(ui, is_deleting_, tr("Delete this replay?"), tr("The game stays in your records."))) {
      shell.keeper.drop_replay(doomed_);
    }
  }

 private:
  [[nodiscard]] std::vector<const store::Record*> newest_first(const Shell& shell) const {
    std::vector<const store::Record*> listed;
    for (const store::Record& record : std::views::reverse(shell.keeper.records())) {
      const bool passes =
          filter_ < 2 ? filter_ == 0 || record.starred : record.result.game == shell.machines[filter_ - 2].id();
      if (record.has_replay && passes) {
        listed.push_back(&record);
      }
    }
    return listed;
  }

  void show_row(Shell& shell, const store::Record& record, std::size_t row, Rect area) {
    ui::Ui& ui = shell.ui;
    const Rect tools = area.cut_right(172, 8);
    if (history_row(shell, record, row, area)) {
      shell.watch(record.id);
    }
    if (ui::button(ui, fmt::format("star.{}", row), tools.column(0, 3, 8),
                   {.icon = record.starred ? "starred" : "star",
                    .tip = record.starred ? tr("Starred: kept for good") : tr("Star it to keep it for good")})) {
      shell.keeper.star(record.id, !record.starred);
    }
    if (ui::button(ui, fmt::format("export.{}", row), tools.column(1, 3, 8),
                   {.icon = "export", .tip = tr("Save this replay as a file")})) {
      export_replay(shell, record.result.game, time_of(record.id), shell.keeper.replay(record.id));
    }
    if (ui::button(ui, fmt::format("delete.{}", row), tools.column(2, 3, 8),
                   {.icon = "trash",
                    .is_enabled = !record.starred,
                    .tip = record.starred ? tr("Starred: kept for good") : tr("Delete this replay")})) {
      doomed_ = record.id;
      is_deleting_ = true;
    }
  }

  std::size_t filter_ = 0;
  ui::Pager pager_;
  bool is_deleting_ = false;
  store::RecordId doomed_{};
};

}  // namespace

std::unique_ptr<Screen> replays_screen() { return std::make_unique<ReplayLibrary>(); }

}  // namespace quarters::app
