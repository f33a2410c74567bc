#include "games/mines/screens/debrief.hpp"

#include <fmt/core.h>

#include "engines/minefield/formats.hpp"
#include "games/mines/screens/lesson.hpp"
#include "kernel/hash.hpp"
#include "ui/furniture.hpp"
#include "ui/widgets.hpp"

namespace quarters::mines {
namespace {

std::string verdict_on(const Advice& advice, Spot blast) {
  const double chance = advice.analysis.chance[blast];
  const double least = advice.analysis.least_chance();
  const std::string odds = chance == 1
                               ? tr("The numbers proved that cell a mine.")
                               : tr("That cell's chance of a mine was {chance}.", {{"chance", chance_text(chance)}});
  const auto safe = std::ssize(advice.analysis.all(minefield::Face::safe));
  std::string choice = trn("{count} cell was certainly safe.", "{count} cells were certainly safe.", safe);
  if (safe == 0 && advice.analysis.finding != minefield::Finding::exact) {
    choice = tr("The position was too tangled to be sure that nothing was safe.");
  } else if (safe == 0) {
    choice = chance - least < 0.0005
                 ? tr("Nothing was safe, and no guess was better. Bad luck.")
                 : tr("Nothing was safe, but the best guess risked only {chance}.", {{"chance", chance_text(least)}});
  }
  return tr("{first} {second}", {{"first", odds}, {"second", choice}});
}

void draw_review(ui::Canvas& canvas, Rect area, const View& seen, const Advice& advice, Spot blast) {
  Rect inside = ui::panel(canvas, area, 0).inset(20, 10);
  canvas.label(inside.cut_top(28, 2), verdict_on(advice, blast), {.font = theme::lead});
  if (advice.step) {
    canvas.paragraph(inside, words_for(seen, advice), {.colour = theme::muted});
  }
}

void draw_figures(ui::Canvas& canvas, Rect area, const View& seen, int needed, int made, Seconds played) {
  const auto seconds = static_cast<double>(played.value);
  const std::array<std::array<std::string, 2>, 5> rows{
      {{tr("Time"), time_text(seconds)},
       {"3BV", made == needed ? std::to_string(needed) : fmt::format("{} / {}", made, needed)},
       {"3BV/s", seconds > 0 ? fmt::format("{:.2f}", made / seconds) : "–"},
       {tr("Clicks"), std::to_string(seen.clicks)},
       {tr("Efficiency"), fmt::format("{}%", 100 * made / std::max(1, seen.clicks))}}};
  for (const auto& [name, figure] : rows) {
    Rect row = area.cut_top(40);
    canvas.label(row.cut_right(row.width * 0.55F), figure, {theme::lead, theme::text, ui::Align::right});
    canvas.label(row, name, {.colour = theme::muted});
  }
  area.cut_top(8);
  canvas.paragraph(
      area, tr("3BV is the fewest digs that clear the board. Efficiency is 3BV for each click that did something."),
      {theme::small, theme::muted});
}

void offer_exports(ui::Ui& ui, Rect area, const View& seen, ui::Files* files) {
  const auto board = [&] { return minefield::Board{minefield::layout_of(seen.layout), seen.first_click}; };
  if (ui::button(
          ui, "copy_board", area.row(0, 2, 8),
          {.label = tr("Copy board id"),
           .icon = "copy",
           .tip = tr("An id that Quarters and Simon Tatham's Mines can play. Paste it with Ctrl+V to try again.")})) {
    ui.services.copy(to_tatham_id(board()));
    ui.notice = tr("The board's id is on the clipboard");
  }
  if (ui::button(ui, "save_board", area.row(1, 2, 8),
                 {.label = tr("Save as MBF"),
                  .icon = "export",
                  .is_enabled = files != nullptr,
                  .tip = tr("A board file that other minesweeper programs can open.")}) &&
      files != nullptr) {
    const std::string bytes = to_mbf(board().layout);
    const std::string path =
        files->write(to_text(seen.shape()) + "-" + to_hex(hash_bytes(bytes)).substr(0, 8), ".mbf", bytes);
    ui::tell_where_saved(ui, path);
  }
}

}  // namespace

void Debrief::draw(ui::Ui& ui, const Rules& rules, const View& seen, const ui::Showing& showing) {
  if (!review_ && !errand_.is_out()) {
    errand_.send(ui, [rules, seen] {
      const minefield::Layout layout = minefield::layout_of(seen.layout);
      return Review{
          .needed = clicks_for(layout),
          .made = clicks_made(layout, seen.position()),
          .advice = seen.blast ? std::optional(advise(rules, seen, seen.blast, Asking::about_a_loss)) : std::nullopt};
    });
  }
  review_ = review_ ? std::move(review_) : errand_.take();

  Rect area = showing.area;
  Rect side = ui::panel(ui.canvas, area.cut_right(264, 16));
  offer_exports(ui, side.cut_bottom(96, 12), seen, showing.files);
  const Rect words = area.cut_top(seen.blast ? 100 : 0, seen.blast ? 12 : 0);
  if (!viewport_) {
    viewport_.emplace(seen.size);
    viewport_->fit(area.inset(8));
    viewport_->centre_on(seen.blast.value_or(Spot{seen.size.width / 2, seen.size.height / 2}));
  }
  Picture().draw(ui, seen, *viewport_);
  if (review_) {
    draw_figures(ui.canvas, side, seen, review_->needed.bbbv, review_->made.bbbv, showing.played);
  }
  if (review_ && review_->advice && seen.blast) {
    draw_safe_cells(ui.canvas, seen, *viewport_, review_->advice->analysis);
    draw_advice(ui.canvas, *viewport_, *review_->advice);
    draw_review(ui.canvas, words, seen, *review_->advice, *seen.blast);
  }
}

}  // namespace quarters::mines
