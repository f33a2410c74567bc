#include "games/pong/screens/debrief.hpp"

#include <fmt/core.h>

#include "ui/comparison.hpp"
#include "ui/furniture.hpp"

namespace quarters::pong {
namespace {

std::string advice_for(const View& world, Seat loser) {
  const SeatStats& own = world.stats[index(loser)];
  if (world.stats[index(rival_of(loser))].aces * 3 >= own.misses()) {
    return tr("Many points went on the serve. Wait in the middle, and move as the ball leaves.");
  }
  if (own.near_misses * 2 >= own.misses()) {
    return tr("Most misses were close. Meet the ball with the middle of the paddle once it is fast.");
  }
  return tr("Head back to the middle after each return, and hit with the paddle's ends to make your rival run.");
}

void draw_reason(ui::Canvas& canvas, Rect area, const View& world, const ui::Showing& showing, Seat asker) {
  const Seat loser = rival_of(world.winner.value_or(left_seat));
  const SeatStats& stats = world.stats[index(loser)];
  const ui::SeatLabel& label = showing.seats[index(loser)];
  const ui::Blank balls{"balls", stats.misses() + stats.returns};
  const std::string reason =
      label.is_you
          ? tr("You missed {misses} of {balls} balls.", {{"misses", stats.misses()}, balls})
          : tr("{name} missed {misses} of {balls} balls.", {{"name", label.name}, {"misses", stats.misses()}, balls});
  const bool is_bots_loss = !label.hands && showing.seats[index(asker)].hands;
  ui::reason_panel(canvas, area, reason,
                   is_bots_loss ? tr("Try a harder opponent, or a full set.") : advice_for(world, loser));
}

/// A paddle, with a ball drawn for each that passed above or below it.
void draw_misses(ui::Canvas& canvas, Rect area, const SeatStats& stats, Seat seat, const std::string& name) {
  canvas.label(area.cut_top(32, 4), name, {theme::strong, colour_of(seat), ui::Align::centre});
  canvas.box(area, {.fill = theme::ink.faded(0.6F), .corner = 8});
  const Rect paddle = area.centred(14, 84);
  canvas.add(ui::Glow{.area = paddle.inset(-28), .colour = colour_of(seat).faded(0.4F)});
  canvas.box(paddle, {.fill = colour_of(seat)});
  constexpr int per_row = 8;
  for (const auto& [count, way] : {std::pair{stats.misses_above, -1.F}, std::pair{stats.misses_below, 1.F}}) {
    for (int ball = 0; ball < std::min(count, 3 * per_row); ++ball) {
      const std::div_t place = std::div(ball, per_row);
      const float in_row = ui::to_float(std::min(per_row, count - (place.quot * per_row)));
      canvas.disc(area.centre() + Vec2{20 * (ui::to_float(place.rem) - ((in_row - 1) / 2)),
                                       way * (64 + (20 * ui::to_float(place.quot)))},
                  6, theme::text);
    }
    canvas.label(Rect::around(area.centre() + Vec2{0, way * ((area.height / 2) - 24)}, area.width - 16, 24),
                 way < 0 ? tr("{number} above", {{"number", count}}) : tr("{number} below", {{"number", count}}),
                 {theme::small_strong, theme::muted, ui::Align::centre});
  }
}

std::string summary_of(const View& world) {
  std::string text;
  for (const SetScore& set : world.finished_sets()) {
    text += fmt::format("{}–{}", set.games[0], set.games[1]);
    text +=
        set.tiebreak[0] + set.tiebreak[1] > 0 ? fmt::format(" ({}–{}) · ", set.tiebreak[0], set.tiebreak[1]) : " · ";
  }
  return text + tr("Longest rally") + " " + std::to_string(world.longest_rally);
}

}  // namespace

void draw_debrief(ui::Canvas& canvas, const View& world, const ui::Showing& showing, Seat asker) {
  Rect area = showing.area;
  draw_reason(canvas, area.cut_top(88, 16), world, showing, asker);

  Rect misses = ui::panel(canvas, area.cut_right(464, 16), 24);
  ui::caption(canvas, misses.cut_top(22, 8), tr("Where the ball got past"));
  for (const Seat seat : both_seats) {
    draw_misses(canvas, misses.column(index(seat), 2, 12), world.stats[index(seat)], seat,
                showing.seats[index(seat)].name);
  }

  Rect figures = ui::panel(canvas, area, 24);
  Rect head = figures.cut_top(22, 8);
  ui::caption(canvas, head.cut_left(200), tr("The match"));
  canvas.label(head, summary_of(world), {theme::small, theme::muted, ui::Align::right});
  const auto row = [&](std::string name, int SeatStats::* figure) {
    return ui::Comparison{std::move(name), ui::to_float(world.stats[0].*figure), ui::to_float(world.stats[1].*figure)};
  };
  const std::array rows{row(tr("Games won"), &SeatStats::games_won),
                        row(tr("Points won"), &SeatStats::points_won),
                        row(tr("Points won on serve"), &SeatStats::points_won_on_serve),
                        row(tr("Aces"), &SeatStats::aces),
                        row(tr("Returns"), &SeatStats::returns),
                        row(tr("Balls only just missed"), &SeatStats::near_misses)};
  ui::draw_comparison(canvas, figures, rows, {showing.seats[0].name, showing.seats[1].name}, theme::lime,
                      ui::Scaling::each_row);
}

}  // namespace quarters::pong
