#include "games/top/screens/debrief.hpp"

#include <numeric>

#include "games/top/screens/hud.hpp"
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

/// The winner or, for one who won or drew, the rival who lost least.
Seat foil_of(const View& world, Seat asker) {
  std::vector<Seat> rivals;
  for (std::size_t at = 0; at < world.seats(); ++at) {
    if (world.are_rivals(seat_at(at), asker)) {
      rivals.push_back(seat_at(at));
    }
  }
  return std::ranges::max(rivals, {}, [&](Seat seat) {
    const Losses lost = losses_of(world, seat);
    return std::tuple(world.leader() == world.side_of(seat), world.wins(seat),
                      -std::accumulate(lost.items.begin(), lost.items.end(), Spin{}));
  });
}

void draw_reason(ui::Canvas& canvas, Rect area, const View& world, const ui::Showing& showing, Seat asker) {
  const Seat loser = world.leader() == world.side_of(asker) ? foil_of(world, asker) : asker;
  const Losses lost = losses_of(world, loser);
  const DamageKind worst = std::ranges::max(all_of<DamageKind>(), {}, [&](DamageKind kind) { return lost[kind]; });
  const Spin total = std::max(Spin{0.001F}, std::accumulate(lost.items.begin(), lost.items.end(), Spin{}));
  const ui::SeatLabel& label = showing.seats[index(loser)];
  const ui::Blank source{"source", source_name(worst)};
  const ui::Blank percent{"percent", ui::number(100 * (lost[worst] / total))};
  const std::string reason = label.is_you ? tr("{source} took {percent}% of the spin that you lost.", {source, percent})
                                          : tr("{source} took {percent}% of the spin that {name} lost.",
                                               {source, percent, {"name", label.name}});
  const bool is_bots_loss = !label.hands && showing.seats[index(asker)].hands;
  ui::reason_panel(canvas, area, reason,
                   is_bots_loss ? tr("Try a harder rival, or another build from the Garage.") : advice_against(worst));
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
  ui::caption(canvas, head.cut_left(200), tr("Spin over time"));
  const std::size_t keys = std::min<std::size_t>(world.seats(), most_seats);
  const Rect legend = keys > 2 ? inside.cut_top(keys > 4 ? 48 : 24, 8) : head;
  for (std::size_t seat = 0; seat < keys; ++seat) {
    Rect cell = legend.row(seat / 4, (keys + 3) / 4, 0).column(seat % 4, std::min<std::size_t>(keys, 4), 8);
    const Rect key = cell.cut_left(22, 8);
    canvas.line(key.at(0, 0.5F), key.at(1, 0.5F), seat == 0 ? 3.5F : 2, colour_of(seat_at(seat)));
    canvas.label(cell, showing.seats[seat].name, {theme::small_strong, colour_of(seat_at(seat))});
  }
  const Spin highest = std::ranges::max(world.loadouts, {}, [](const Loadout& loadout) {
                         return loadout.stats.spin_hp_max;
                       }).stats.spin_hp_max;
  const Rect feet = inside.cut_bottom(44, 8);
  const Rect scale = inside.cut_left(32, 6).inset(0, 10);
  for (const float level : {0.F, 0.5F, 1.F}) {
    canvas.label(Rect::around(scale.at(0.5F, level), scale.width, 20),
                 ui::number(std::ceil(highest.value * (1 - level))), {theme::small, theme::muted, ui::Align::right});
  }
  for (std::size_t at = 0; at < world.rounds.size(); ++at) {
    const RoundLog& round = world.rounds[at];
    const Rect plot = inside.column(at, world.rounds.size(), 10);
    const Rect foot{plot.x, feet.y, plot.width, feet.height};
    draw_round_graph(canvas, plot, round, highest);
    canvas.label(foot.row(0, 2, 0),
                 round.winner ? tr("Winner: {name}", {{"name", label_of_side(world, showing, *round.winner).name}})
                              : tr("Drawn"),
                 {theme::strong, round.winner ? colour_of(*round.winner) : theme::muted, ui::Align::centre});
    canvas.label(foot.row(1, 2, 0),
                 tr("Round {number}", {{"number", std::int64_t{1} + static_cast<int>(at)}}) + " · " +
                     ui::clock_text(world.seconds(round.length)),
                 {theme::small, theme::muted, ui::Align::centre});
  }
}

void draw_sources(ui::Canvas& canvas, Rect area, const View& world, const ui::Showing& showing, Seat asker) {
  const std::array sides = world.seats() == 2 ? std::array{Seat{0}, Seat{1}} : std::array{asker, foil_of(world, asker)};
  const std::array lost{losses_of(world, sides[0]), losses_of(world, sides[1])};
  std::vector<ui::Comparison> rows;
  for (const DamageKind kind : all_of<DamageKind>()) {
    if (lost[0][kind] + lost[1][kind] >= Spin{0.5F}) {
      rows.push_back({source_name(kind), lost[0][kind].value, lost[1][kind].value});
    }
  }
  std::ranges::sort(rows, std::greater{}, [](const ui::Comparison& row) { return row.left + row.right; });
  Rect inside = ui::panel(canvas, area, 24);
  ui::caption(canvas, inside.cut_top(22, 8), tr("Damage taken, by source"));
  ui::draw_comparison(canvas, inside, rows, {showing.seats[index(sides[0])].name, showing.seats[index(sides[1])].name},
                      theme::cyan, ui::Scaling::shared);
}

}  // namespace

void draw_spoils(ui::Ui& ui, const Rules& rules, const Rival& beaten, bool is_last, Rect area) {
  ui.canvas.halo(area, theme::corner, 16, theme::amber.faded(0.15F));
  ui.canvas.box(area, {.fill = theme::panel, .edge = theme::amber});
  Rect inside = area.inset(24, 10);
  const Rect words = inside.cut_left(250, 16).inset(0, 6);
  ui.canvas.label(words.row(0, 2, 0), is_last ? tr("Circuit champion") : tr("Unlocked"),
                  {theme::heading, theme::amber});
  ui.canvas.label(words.row(1, 2, 0), tr("Fit your prizes in the Garage."), {theme::small, theme::muted});
  const std::vector<std::pair<Slot, std::string>> prizes = prizes_of(beaten);
  for (std::size_t at = 0; at < std::min<std::size_t>(prizes.size(), 2); ++at) {
    const Part& part = *rules.parts(prizes[at].first).find(prizes[at].second);
    Rect cell = inside.column(at, 2, 16);
    ui.canvas.icon(icon_of(part.skin), cell.cut_left(56, 12).centre(), 56, theme::amber);
    ui.canvas.label(cell.cut_top(26), tr(part.name), {.font = theme::lead});
    ui.canvas.paragraph(cell, tr(part.blurb), {theme::small, theme::muted});
  }
}

void draw_debrief(ui::Canvas& canvas, const View& world, const ui::Showing& showing, Seat asker) {
  Rect area = showing.area;
  draw_reason(canvas, area.cut_top(88, 16), world, showing, asker);
  draw_sources(canvas, area.cut_right(464, 16), world, showing, asker);
  draw_spin_graphs(canvas, area, world, showing);
}

}  // namespace quarters::top
