#include "games/top/screens/debrief.hpp"

#include <numeric>

#include "games/top/screens/screens.hpp"
#include "games/top/screens/wording.hpp"
#include "ui/comparison.hpp"
#include "ui/furniture.hpp"

namespace quarters::top {
namespace {

using Losses = EnumMap<DamageKind, Spin>;

Losses losses_of(const View& world, Seat seat) {
  Losses lost;
  for (const RoundLog& round : world.rounds) {
    for (const DamageKind kind : all_of<DamageKind>()) {
      lost[kind] += round.seats[index(seat)].lost[kind];
    }
  }
  return lost;
}

void draw_reason(ui::Canvas& canvas, Rect area, const View& world, const ui::Showing& showing, Seat asker) {
  const Seat loser = world.leader() == asker ? seat_at(index(asker) == 0 ? 1 : 0) : asker;
  const Losses lost = losses_of(world, loser);
  const DamageKind worst = std::ranges::max(all_of<DamageKind>(), {}, [&](DamageKind kind) { return lost[kind]; });
  const Spin total = std::max(Spin{0.001F}, std::accumulate(lost.items.begin(), lost.items.end(), Spin{}));
  const ui::SeatLabel& label = showing.seats[index(loser)];
  const ui::Blank source{"source", source_name(worst)};
  const ui::Blank percent{"percent", ui::number(100 * (lost[worst] / total))};
  Rect inside = ui::panel(canvas, area, 0).inset(24, 14);
  canvas.label(inside.cut_top(32),
               label.is_you ? tr("{source} took {percent}% of the spin that you lost.", {source, percent})
                            : tr("{source} took {percent}% of the spin that {name} lost.",
                                 {source, percent, {"name", label.name}}),
               {.font = theme::lead});
  const bool is_bots_loss = !label.hands && showing.seats[index(asker)].hands;
  canvas.label(inside,
               is_bots_loss ? tr("Try a harder rival, or another build from the Garage.") : advice_against(worst),
               {.colour = theme::muted});
}

void draw_round_graph(ui::Canvas& canvas, Rect plot, const RoundLog& round, Spin highest) {
  canvas.box(plot, {.fill = theme::ink.faded(0.6F), .corner = 8});
  plot = plot.inset(10);
  for (const float level : {0.F, 0.5F, 1.F}) {
    canvas.line(plot.at(0, level), plot.at(1, level), 1, theme::line.faded(0.6F));
  }
  for (std::size_t seat = round.seats.size(); seat-- > 0;) {
    ui::Stroke curve;
    Ticks time;
    for (const Spin spin : round.seats[seat].spin) {
      const float across =
          std::min(1.F, ui::to_float(time.value) / ui::to_float(std::max(Ticks{1}, round.length).value));
      curve.knots.push_back(
          {plot.at(across, 1 - std::min(1.F, spin / highest)), seat == 0 ? 3.5F : 2, colour_of(seat_at(seat))});
      time += log_period;
    }
    if (!curve.knots.empty()) {
      canvas.disc(curve.knots.back().point, 5, colour_of(seat_at(seat)));
    }
    canvas.add(std::move(curve));
  }
}

void draw_spin_graphs(ui::Canvas& canvas, Rect area, const View& world, const ui::Showing& showing) {
  Rect inside = ui::panel(canvas, area, 24);
  Rect head = inside.cut_top(22, 12);
  for (std::size_t seat = 2; seat-- > 0;) {
    const std::string& name = showing.seats[seat].name;
    canvas.label(head.cut_right(std::min(180.F, canvas.width_of(name, theme::small_strong)), 8), name,
                 {theme::small_strong, colour_of(seat_at(seat))});
    const Rect key = head.cut_right(22, 20);
    canvas.line(key.at(0, 0.5F), key.at(1, 0.5F), seat == 0 ? 3.5F : 2, colour_of(seat_at(seat)));
  }
  ui::caption(canvas, head, tr("Spin over time"));
  const Spin highest = std::ranges::max(world.loadouts, {}, [](const Loadout& loadout) {
                         return loadout.stats.spin_hp_max;
                       }).stats.spin_hp_max;
  const Rect feet = inside.cut_bottom(44, 8);
  const Rect scale = inside.cut_left(32, 6).inset(0, 10);
  for (const float level : {0.F, 0.5F, 1.F}) {
    canvas.label(Rect::around(scale.at(0.5F, level), scale.width, 20), ui::number(highest.value * (1 - level)),
                 {theme::small, theme::muted, ui::Align::right});
  }
  for (std::size_t at = 0; at < world.rounds.size(); ++at) {
    const RoundLog& round = world.rounds[at];
    const Rect plot = inside.column(at, world.rounds.size(), 10);
    const Rect foot{plot.x, feet.y, plot.width, feet.height};
    draw_round_graph(canvas, plot, round, highest);
    canvas.label(foot.row(0, 2, 0), round.winner ? showing.seats[index(*round.winner)].name : tr("Drawn"),
                 {theme::strong, round.winner ? colour_of(*round.winner) : theme::muted, ui::Align::centre});
    canvas.label(foot.row(1, 2, 0),
                 tr("Round {number}", {{"number", std::int64_t{1} + static_cast<int>(at)}}) + " · " +
                     ui::clock_text(world.seconds(round.length)),
                 {theme::small, theme::muted, ui::Align::centre});
  }
}

void draw_sources(ui::Canvas& canvas, Rect area, const View& world, const ui::Showing& showing) {
  const std::array lost{losses_of(world, Seat{0}), losses_of(world, Seat{1})};
  std::vector<ui::Comparison> rows;
  for (const DamageKind kind : all_of<DamageKind>()) {
    if (lost[0][kind] + lost[1][kind] >= Spin{0.5F}) {
      rows.push_back({source_name(kind), lost[0][kind].value, lost[1][kind].value});
    }
  }
  std::ranges::sort(rows, std::greater{}, [](const ui::Comparison& row) { return row.left + row.right; });
  Rect inside = ui::panel(canvas, area, 24);
  ui::caption(canvas, inside.cut_top(22, 8), tr("Damage taken, by source"));
  ui::draw_comparison(canvas, inside, rows, {showing.seats[0].name, showing.seats[1].name}, theme::cyan,
                      ui::Scaling::shared);
}

}  // namespace

void draw_debrief(ui::Canvas& canvas, const View& world, const ui::Showing& showing, Seat asker) {
  Rect area = showing.area;
  draw_reason(canvas, area.cut_top(88, 16), world, showing, asker);
  draw_sources(canvas, area.cut_right(464, 16), world, showing);
  draw_spin_graphs(canvas, area, world, showing);
}

}  // namespace quarters::top
