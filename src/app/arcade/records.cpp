// The profile's records in each game: wins, streaks, bests and history.
#include <fmt/core.h>

#include <ranges>

#include "app/arcade/history.hpp"
#include "app/arcade/screens.hpp"
#include "app/cabinet/standing.hpp"
#include "ui/furniture.hpp"
#include "ui/widgets.hpp"

namespace quarters::app {
namespace {

using ui::Rect;
using ui::tr;
namespace theme = ui::theme;

constexpr std::size_t games_per_page = 7;
constexpr std::size_t bests_always_shown = 3;

void show_standing(ui::Canvas& canvas, Rect area, const Standing& standing, const ui::Look& look) {
  std::vector<std::pair<std::string, std::string>> figures{
      {tr("Wins"), fmt::format("{} / {}", standing.wins, standing.played)},
      {tr("Streak"), std::to_string(standing.streak)},
      {tr("Best streak"), std::to_string(standing.best_streak)}};
  for (std::size_t at = 0; at < look.bests.size(); ++at) {
    const std::optional<double> best = standing.bests[at];
    if (best || at < bests_always_shown) {
      figures.emplace_back(look.bests[at].label, best ? look.bests[at].format(*best) : "–");
    }
  }
  const bool is_crowded = figures.size() > 6;
  const std::size_t rows = is_crowded ? 2 : 1;
  const std::size_t columns = (figures.size() + rows - 1) / rows;
  for (std::size_t at = 0; at < figures.size(); ++at) {
    const Rect place = area.row(at / columns, rows, 6).column(at % columns, columns, is_crowded ? 6 : 16);
    Rect inside = ui::panel(canvas, place, 0).inset(18, is_crowded ? 3 : 18);
    ui::caption(canvas, inside.cut_top(is_crowded ? 20 : 22), figures[at].first);
    canvas.label(inside, figures[at].second,
                 {.font = is_crowded ? theme::lead : theme::title, .colour = at == 0 ? look.accent : theme::text});
  }
}

class RecordsScreen final : public Screen {
 public:
  explicit RecordsScreen(std::size_t game) : game_(game) {}

  [[nodiscard]] std::string name() const override { return "records"; }

  void show(Shell& shell) override {
    ui::Ui& ui = shell.ui;
    const Machine& machine = shell.machines[game_];
    const ui::Look look = machine.cabinet->look();
    ui.accent = look.accent;
    if (ui::page_header(ui, tr("Records"))) {
      shell.close();
    }
    std::vector<std::string> titles;
    titles.reserve(shell.machines.size());
    for (const Machine& each : shell.machines) {
      titles.push_back(each.cabinet->look().title);
    }
    ui::tabs(ui, "game", Rect{440, 44, 800, 44}.cut_right(std::min(800.F, 180 * ui::to_float(titles.size()))), titles,
             game_);
    Rect body = ui::page_body;
    show_standing(ui.canvas, body.cut_top(108, 16), standing_in(shell.keeper.records(), machine.id(), look.bests),
                  look);
    show_history(shell, machine, ui::panel(ui.canvas, body));
    ui::draw_hints(ui, ui::menu_hints(ui, tr("Select"), tr("Back")));
  }

 private:
  void show_history(Shell& shell, const Machine& machine, Rect area) {
    std::vector<const store::Record*> listed;
    for (const store::Record& record : std::views::reverse(shell.keeper.records())) {
      if (record.result.game == machine.id()) {
        listed.push_back(&record);
      }
    }
    Rect footer = area.cut_bottom(theme::control_height, 16);
    pager_.update(shell.ui, "page", footer.cut_right(180, 16), listed.size(), games_per_page);
    for (std::size_t at = pager_.first(); at < pager_.end(); ++at) {
      const std::size_t row = at - pager_.first();
      if (history_row(shell, *listed[at], row, area.row(row, games_per_page, 8))) {
        shell.watch(listed[at]->id);
      }
    }
    if (listed.empty()) {
      empty_list(shell.ui.canvas, area, "ui/trophy", tr("Finish a game, and your history starts here."));
    }
    shell.ui.canvas.label(
        footer, tr("Games with a friend, a typed seed, a hint, a take-over or a mod are listed, but set no records."),
        {.font = theme::small, .colour = theme::muted});
  }

  std::size_t game_;
  ui::Pager pager_;
};

}  // namespace

std::unique_ptr<Screen> records_screen(const Shell& shell) {
  const std::vector<store::Record>& records = shell.keeper.records();
  const auto last_played =
      std::ranges::find(shell.machines, records.empty() ? "" : records.back().result.game, &Machine::id);
  return std::make_unique<RecordsScreen>(
      last_played != shell.machines.end() ? static_cast<std::size_t>(last_played - shell.machines.begin()) : 0);
}

}  // namespace quarters::app
