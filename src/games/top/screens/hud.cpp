#include "games/top/screens/hud.hpp"

#include <cmath>

#include "games/top/screens/screens.hpp"
#include "games/top/screens/wording.hpp"
#include "kernel/maths.hpp"
#include "ui/furniture.hpp"

namespace quarters::top {
namespace {

using ui::Align;

constexpr float corner_width = 252;
constexpr float low_spin = 0.25F;

struct Corner {
  ui::Ui& ui;
  const Rules& rules;
  const View& world;
  const Top& top;
  bool is_left;

  [[nodiscard]] Rect outer(Rect& from, float size, float gap = 0) const {
    return is_left ? from.cut_left(size, gap) : from.cut_right(size, gap);
  }
  [[nodiscard]] Align align() const { return is_left ? Align::left : Align::right; }

  void spin_bar(Rect bar, float recent) const {
    ui::meter(ui.canvas, bar, recent, theme::white);
    ui.canvas.box({bar.x, bar.y, bar.width * world.spin_share(top), bar.height},
                  {.fill = colour_of(top.seat), .sheen = 0.2F});
  }

  /// The rounds that it has won, cut from the right of the row.
  void pips(Rect& row) const {
    Rect strip = row.cut_right(20 * ui::to_float(rules.tuning.rounds_to_win));
    for (int round = 0; round < rules.tuning.rounds_to_win; ++round) {
      const Vec2 pip = strip.cut_left(20).centre() + Vec2{3, 0};
      ui.canvas.ring(pip, 6, 2, colour_of(top.seat));
      ui.canvas.disc(pip, 6, round < world.wins(top.seat) ? colour_of(top.seat) : theme::none);
    }
  }

  void spin(Rect area, const std::string& name, float recent) const {
    ui::Canvas& canvas = ui.canvas;
    const ui::Colour colour = colour_of(top.seat);
    const float share = world.spin_share(top);
    Rect inside = ui::panel(canvas, area, 0).inset(18, 8);
    Rect line = inside.cut_top(40, 4);
    canvas.label(line.cut_right(68, 4), ui::number(std::ceil(top.spin.value)),
                 {{.size = 34, .weight = 800}, share < low_spin ? theme::harm : theme::text, Align::right});
    ui::caption(canvas, line.cut_right(44, 2).moved({0, 5}), tr("Spin"), theme::muted, Align::right);
    canvas.label(line, name, {.font = theme::lead, .colour = colour});
    spin_bar(inside.cut_top(12, 14), recent);
    Rect foot = inside.cut_top(22);
    pips(foot);
    const int needed = rules.tuning.rounds_to_win;
    ui::caption(canvas, foot, tr("Rounds won"));
    ui.tip(area,
           ui::trn("Spin is health. The last top turning takes the round, and {count} round takes the match.",
                   "Spin is health. The last top turning takes the round, and {count} rounds take the match.", needed));
  }

  /// All that matters of one top among many.
  void in_brief(Rect area, const ui::SeatLabel& label, float recent) const {
    ui::Canvas& canvas = ui.canvas;
    const ui::Colour colour = top.out ? theme::muted : colour_of(top.seat);
    const Loadout& loadout = world.loadout(top);
    Rect inside = ui::panel(canvas, area, 0).inset(14, 8);
    Rect line = inside.cut_top(30, 4);
    draw_seat_badge(canvas, world, top.seat, line.cut_left(20, 10).centre(), label.hands.has_value());
    canvas.label(line.cut_right(56, 4), top.out ? tr("Out") : ui::number(std::ceil(top.spin.value)),
                 {theme::lead, top.out ? colour : theme::text, Align::right});
    canvas.label(line, label.name, {theme::strong, colour});
    spin_bar(inside.cut_top(8, 10), recent);
    Rect foot = inside.cut_top(28);
    pips(foot);
    const auto gauge = [&](const std::string& icon, float share, ui::Colour tint) {
      const Vec2 centre = foot.cut_left(28, 6).centre();
      canvas.ring(centre, 13, 2.5F, theme::line);
      canvas.arc(centre, 13, -half_turn / 2, full_turn * std::clamp(share, 0.F, 1.F), 2.5F, tint);
      canvas.icon(icon, centre, 16, tint);
    };
    if (loadout.skill) {
      gauge(icon_of(loadout.skill->skin), 1 - (world.seconds(top.skill_cooldown) / loadout.skill->cooldown),
            is_running(top.skill_cooldown) ? theme::muted : colour);
    }
    if (loadout.ranged) {
      gauge("top/icons/heat", top.gun.heat, top.gun.overheated ? theme::harm : theme::amber);
    }
    canvas.label(foot, part_name(rules, loadout.build, Slot::weapon_wheel), {theme::small, theme::muted});
  }

  void statuses(Rect area) const {
    const auto show = [&](const std::string& name, Ticks left, ui::Colour colour, const std::string& icon,
                          std::string tip) {
      if (area.height >= 28) {
        Rect row = area.cut_top(28, 6);
        const std::string text =
            tr("{status} {seconds} s", {{"status", name}, {"seconds", ui::tenths(world.seconds(left).value)}});
        const Rect spot = outer(row, std::min(row.width, ui::pill_width(ui.canvas, text, true)));
        ui::pill(ui.canvas, spot, text, colour, icon);
        ui.tip(spot, std::move(tip));
      }
    };
    if (is_running(top.stunned)) {
      show(tr("Stunned"), top.stunned, theme::amber, "top/icons/stun", tr("It cannot steer or attack."));
    }
    if (const ActiveSlow slow = top.strongest_slow(); is_running(slow.left)) {
      show(tr("Slowed"), slow.left, theme::guard, "top/icons/slow",
           tr("Speed and thrust are {percent}% lower.", {{"percent", ui::number(slow.ratio * 100)}}));
    }
    for (const ActiveStatus& status : top.statuses) {
      show(tr(status.spec.name.view()), status.left,
           status.spec.is_harmful() && status.source != top.id ? theme::lime : theme::guard, icon_of(status.spec.skin),
           describe(status.spec));
    }
  }

  void dial(Rect area, const std::string& icon, float share, ui::Colour colour, const std::string& name,
            const std::string& state) const {
    ui::Canvas& canvas = ui.canvas;
    const Vec2 centre = outer(area, 64, 12).centre();
    canvas.disc(centre, 30, theme::panel);
    canvas.ring(centre, 30, 4, theme::line);
    canvas.arc(centre, 30, -half_turn / 2, full_turn * std::clamp(share, 0.F, 1.F), 4, colour);
    canvas.icon(icon, centre, 32, colour);
    const Rect words = area.centred(area.width, 48);
    canvas.label(words.row(0, 2, 0), name, {theme::strong, theme::text, align()});
    canvas.label(words.row(1, 2, 0), state, {theme::small, colour == theme::harm ? colour : theme::muted, align()});
  }

  void skill(Rect area, const Skill& spec) const {
    const Seconds left = world.seconds(top.skill_cooldown);
    const bool is_ready = left <= Seconds{};
    dial(area, icon_of(spec.skin), 1 - (left / spec.cooldown), is_ready ? colour_of(top.seat) : theme::muted,
         tr(spec.name.view()), is_ready ? tr("Ready") : tr("{seconds} s", {{"seconds", ui::tenths(left.value)}}));
    ui.tip(area, describe(spec));
  }

  void heat(Rect area) const {
    dial(area, "top/icons/heat", top.gun.heat, top.gun.overheated ? theme::harm : theme::amber, tr("Heat"),
         top.gun.overheated ? tr("Overheated") : ui::number(top.gun.heat * 100) + "%");
    ui.tip(area, tr("At 100% the gun stops, until it has cooled to {percent}%.",
                    {{"percent", ui::number(rules.tuning.overheat_clears_at * 100)}}));
  }

  void parts(Rect area) const {
    const Build& build = world.loadout(top).build;
    const Rect inside = ui::panel(ui.canvas, area, 0).inset(14, 12);
    for (std::size_t at = 1; at < enum_count<Slot>; ++at) {
      const Slot slot = all_of<Slot>()[at];
      Rect row = inside.row(at - 1, enum_count<Slot> - 1, 0);
      if (row.contains(ui.devices.pointer())) {
        ui.tip(row, tooltip_of(rules, build, slot));
      }
      const Part* part = rules.part(build, slot);
      ui.canvas.icon(part != nullptr ? icon_of(part->skin) : "ui/warning", row.cut_left(26, 10).centre(), 24,
                     colour_of(top.seat));
      ui.canvas.label(row, part_name(rules, build, slot), {.font = {.size = 15, .weight = 500}});
    }
  }
};

/// `age` is how long it has been up.
void banner(ui::Ui& ui, Vec2 centre, const std::string& title, const std::string& detail, ui::Colour colour,
            Seconds age, float opacity = 1) {
  const float zoom = ui::pop_in(ui, age, 0.35F);
  const ui::Font font{.size = count_characters(title) > 8 ? 40.F : 72.F, .weight = 800};
  ui.canvas.label(Rect::around(centre + Vec2{0, 3}, 520, 90), title,
                  {font, theme::ink.faded(opacity), Align::centre, zoom});
  ui.canvas.label(Rect::around(centre, 520, 90), title, {font, colour.faded(opacity), Align::centre, zoom});
  ui.canvas.paragraph(Rect::around(centre + Vec2{0, 44 + (font.size / 2)}, 440, 64), detail,
                      {theme::body, theme::text.faded(opacity), Align::centre});
}

void announce_round(ui::Ui& ui, const Rules& rules, const View& world, ui::Camera camera, const ui::Showing& showing) {
  const float left = world.seconds(world.phase_left).value;
  std::string lesson;
  for (const Top& top : world.tops) {
    const ui::SeatLabel& label = showing.seats[index(top.seat)];
    const float width = std::min(220.F, ui::pill_width(ui.canvas, label.name, false));
    ui::pill(ui.canvas,
             Rect::around(camera(top.position) + Vec2{0, (top.radius.value * camera.scale * 2) + 20}, width, 28),
             label.name, colour_of(top.seat));
    if (const Part* weapon = rules.part(world.loadout(top).build, Slot::weapon_wheel);
        weapon != nullptr && !weapon->blurb.empty() && label.is_you && label.hands && world.seats() == 2) {
      lesson = tr("{part}: {blurb}", {{"part", tr(weapon->name)}, {"blurb", tr(weapon->blurb)}});
    }
  }
  const int count = static_cast<int>(std::ceil(left - 0.001F));
  banner(ui, camera({0, world.seats() > 2 ? 0 : -world.arena_radius.value * 0.5F}), std::to_string(std::max(1, count)),
         lesson, theme::text, Seconds{ui::to_float(count) - left});
}

void announce_winner(ui::Ui& ui, const Rules& rules, const View& world, Vec2 centre, const ui::Showing& showing) {
  const RoundLog& round = world.rounds.back();
  const Seconds age = rules.tuning.round_pause - world.seconds(world.phase_left);
  if (!round.winner) {
    banner(ui, centre, tr("A drawn round"),
           round.ending == Ending::time ? tr("Time ran out") : tr("The last tops stopped at once"), theme::text, age);
    return;
  }
  const ui::SeatLabel winner = label_of_side(world, showing, *round.winner);
  const std::string last_blow =
      world.seats() > 2
          ? ""
          : tr("Last blow: {source}", {{"source", source_name(round.seats[1 - index(*round.winner)].last_blow)}});
  const ui::Blank name{"name", winner.name};
  std::string words = winner.is_you ? tr("You take the round") : tr("{name} takes the round", {name});
  if (world.wins(*round.winner) >= rules.tuning.rounds_to_win) {
    words = winner.is_you ? tr("You win the match") : tr("Win for {name}", {name});
  }
  banner(ui, centre, words, round.ending == Ending::time ? tr("Time ran out") : last_blow, colour_of(*round.winner),
         age);
}

}  // namespace

ui::SeatLabel label_of_side(const View& world, const ui::Showing& showing, Seat side) {
  if (world.mode != Mode::teams) {
    return showing.seats[index(side)];
  }
  return {.name = side == Seat{0} ? tr("Cool team") : tr("Warm team")};
}

void draw_corner(ui::Ui& ui, const Rules& rules, const View& world, const Top& top, float recent,
                 const ui::Showing& showing) {
  const Corner corner{.ui = ui, .rules = rules, .world = world, .top = top, .is_left = index(top.seat) % 2 == 0};
  Rect room = showing.area.inset(24, 20);
  Rect column = corner.outer(room, corner_width);
  if (world.mode == Mode::teams) {
    const Rect head = column.cut_top(22, 6);
    if (index(top.seat) < 2) {
      ui::caption(ui.canvas, head.inset(4, 0), label_of_side(world, showing, top.seat).name, colour_of(top.seat),
                  corner.align());
    }
  }
  if (world.seats() > 2) {
    column.cut_top(ui::to_float(index(top.seat) / 2) * 108);
    corner.in_brief(column.cut_top(100), showing.seats[index(top.seat)], recent);
    return;
  }
  corner.spin(column.cut_top(112, 10), showing.seats[index(top.seat)].name, recent);
  corner.parts(column.cut_bottom(144, 16));
  if (const std::optional<Skill>& skill = world.loadout(top).skill) {
    corner.skill(column.cut_bottom(64, 12), *skill);
  }
  if (world.loadout(top).ranged) {
    corner.heat(column.cut_bottom(64, 12));
  }
  if (world.phase == Phase::fight) {
    corner.statuses(column);
  }
}

void draw_banners(ui::Ui& ui, const Rules& rules, const View& world, ui::Camera camera, const ui::Showing& showing) {
  const Seconds clock = world.seconds(world.clock);
  const std::string heading = world.sudden_death ? tr("Sudden death") : tr("Round {number}", {{"number", world.round}});
  ui.canvas.label(Rect::around(showing.area.at(0.5F, 0) + Vec2{0, 28}, 400, 32),
                  heading + " · " + ui::clock_text(clock),
                  {theme::lead, world.sudden_death ? theme::harm : theme::text, Align::centre});

  const Vec2 centre = camera({0, -world.arena_radius.value * 0.5F});
  const Seconds overtime = clock - rules.tuning.sudden_death_at;
  switch (world.phase) {
    case Phase::countdown:
      announce_round(ui, rules, world, camera, showing);
      break;
    case Phase::fight:
      if (clock.value < 0.8F) {
        banner(ui, centre, tr("Fight!"), "", theme::amber, clock, 4 * (0.8F - clock.value));
      } else if (world.sudden_death && overtime.value < 3) {
        banner(ui, centre, tr("Sudden death"), tr("The red floor drains you. Keep to the middle."), theme::harm,
               overtime, 2 * (3 - overtime.value));
      }
      break;
    case Phase::round_over:
      if (!world.rounds.empty()) {
        announce_winner(ui, rules, world, centre, showing);
      }
      break;
  }
}

}  // namespace quarters::top
