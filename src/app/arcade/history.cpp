#include "app/arcade/history.hpp"

#include <fmt/chrono.h>

#include "kernel/text.hpp"
#include "ui/widgets.hpp"

namespace quarters::app {
namespace {

using ui::Rect;
using ui::tr;
namespace theme = ui::theme;

std::string mark_words(host::Mark mark) {
  switch (mark) {
    case host::Mark::taken_over:
      return tr("Taken over");
    case host::Mark::modded:
      return tr("Modded");
    case host::Mark::tuned:
      return tr("Changed tuning");
    case host::Mark::chosen_seed:
      return tr("Chosen seed");
    case host::Mark::prearranged:
      return tr("Own board or parts");
    case host::Mark::helped:
      return tr("With help");
    case host::Mark::repeated_daily:
      break;
  }
  return tr("Daily practice");
}

std::pair<std::string, ui::Colour> outcome_words(store::Outcome outcome) {
  switch (outcome) {
    case store::Outcome::won:
      return {tr("Won"), theme::lime};
    case store::Outcome::lost:
      return {tr("Lost"), theme::harm};
    case store::Outcome::drawn:
      break;
  }
  return {tr("Drawn"), theme::muted};
}

/// The profile's own seat first, as in the score.
std::string pairing(const Machine& machine, const store::Result& result) {
  std::vector<ui::SeatLabel> labels =
      machine.label_seats(*machine.tables(), result.players, std::max(result.players.size(), index(result.seat) + 1));
  std::swap(labels.front(), labels[index(result.seat)]);
  if (labels.size() > 2) {
    return tr("{name} in a ring of {count}", {{"name", labels[0].name}, {"count", std::ssize(labels)}});
  }
  return labels.size() < 2 ? ""
                           : tr("{first} against {second}", {{"first", labels[0].name}, {"second", labels[1].name}});
}

}  // namespace

std::string why_unrecorded(std::span<const std::string> marks) {
  for (const host::Mark mark : all_of<host::Mark>()) {
    if (std::ranges::find(marks, name_of(mark)) != marks.end()) {
      return mark_words(mark);
    }
  }
  return "";
}

bool history_row(Shell& shell, const store::Record& record, std::size_t row, Rect area) {
  ui::Canvas& canvas = shell.ui.canvas;
  const store::Result& result = record.result;
  const auto machine = std::ranges::find(shell.machines, result.game, &Machine::id);
  if (machine == shell.machines.end()) {
    return false;
  }
  const ui::Look look = machine->cabinet->look();
  const bool is_pressed = ui::tile(shell.ui, fmt::format("watch.{}", row), area, false,
                                   {.is_enabled = record.has_replay, .is_default = row == 0})
                              .activated;
  const ui::Type quiet{.font = theme::small, .colour = theme::muted};
  const auto [outcome, colour] = outcome_words(result.outcome);
  Rect cells = area.inset(16, 0);
  canvas.icon("ui/play", cells.cut_left(16, 16).centre(), 16, record.has_replay ? look.accent : theme::line);
  canvas.label(cells.cut_left(132, 8), look.title, {.font = theme::strong, .colour = look.accent});
  canvas.label(cells.cut_left(72, 8), outcome, {.font = theme::strong, .colour = colour});
  canvas.label(cells.cut_left(116, 8), look.score(result.facts), {.font = theme::strong});
  canvas.label(
      cells.cut_right(148, 8),
      fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(std::chrono::system_clock::to_time_t(time_of(record.id)))),
      {.font = theme::small, .colour = theme::muted, .align = ui::Align::right});
  canvas.label(cells.cut_right(60, 8), ui::clock_text(result.length), quiet);
  const std::string mark = why_unrecorded(result.marks);
  canvas.label(cells.cut_right(152, 8), mark.empty() && !result.daily.empty() ? tr("Daily challenge") : mark,
               {.font = theme::small, .colour = mark.empty() ? theme::amber : theme::muted});
  canvas.label(cells, pairing(*machine, result));
  return is_pressed;
}

void empty_list(ui::Canvas& canvas, Rect area, const std::string& icon, std::string_view text) {
  Rect middle = area.centred(560, 160);
  canvas.icon(icon, middle.cut_top(56, 20).centre(), 56, theme::line);
  canvas.paragraph(middle, text, {.colour = theme::muted, .align = ui::Align::centre});
}

}  // namespace quarters::app
