#include "games/pong/screens/umpire.hpp"

#include "games/pong/rules/tennis.hpp"
#include "ui/furniture.hpp"

namespace quarters::pong {
namespace {

using ui::Align;

/// As it is called, and as it is written on the board.
std::pair<std::string, std::string> words_of(PointName name) {
  switch (name) {
    case PointName::love:
      return {tr("Love"), "0"};
    case PointName::fifteen:
      return {tr("Fifteen"), "15"};
    case PointName::thirty:
      return {tr("Thirty"), "30"};
    case PointName::forty:
      break;
  }
  return {tr("Forty"), "40"};
}

std::string spoken_call(const View& world, std::span<const ui::SeatLabel> seats) {
  const Call call = call_of(world);
  const ui::SeatLabel& leader = seats[index(call.leader)];
  switch (call.kind) {
    case CallKind::score:
      return tr("{server}–{receiver}", {{"server", words_of(call.names[index(world.server)]).first},
                                        {"receiver", words_of(call.names[index(rival_of(world.server))]).first}});
    case CallKind::all:
      return tr("{points}–All", {{"points", words_of(call.names[0]).first}});
    case CallKind::deuce:
      return tr("Deuce");
    case CallKind::advantage:
      return leader.is_you ? tr("Your advantage") : tr("Advantage {name}", {{"name", leader.name}});
    case CallKind::tiebreak:
      return tr("Tiebreak {left}–{right}", {{"left", world.points[0]}, {"right", world.points[1]}});
    case CallKind::win:
      break;
  }
  return leader.is_you ? tr("You win the match") : tr("Win for {name}", {{"name", leader.name}});
}

std::string board_points(const View& world, Seat seat) {
  const Call call = call_of(world);
  if (call.kind == CallKind::win) {
    return "–";
  }
  if (call.kind == CallKind::advantage && call.leader == seat) {
    return tr("AD");
  }
  return call.kind == CallKind::tiebreak ? std::to_string(world.points[index(seat)])
                                         : words_of(call.names[index(seat)]).second;
}

std::string prize_words(Prize prize) {
  switch (prize) {
    case Prize::point:
    case Prize::game:
      break;
    case Prize::set:
      return tr("Set point");
    case Prize::match:
      return tr("Match point");
  }
  return tr("Game point");
}

void draw_board(ui::Canvas& canvas, const Rules& rules, const View& world, Rect area,
                std::span<const ui::SeatLabel> seats) {
  constexpr float cell = 76;
  const bool has_sets = world.format == Format::match;
  Rect inside = ui::panel(canvas, area, 0).inset(18, 8);
  Rect heads = inside.cut_top(24);
  ui::caption(canvas, heads.cut_right(cell), tr("Points"), theme::muted, Align::centre);
  ui::caption(canvas, heads.cut_right(cell), tr("Games"), theme::muted, Align::centre);
  if (has_sets) {
    ui::caption(canvas, heads.cut_right(cell), tr("Sets"), theme::muted, Align::centre);
  }
  const int needed = world.format == Format::quick ? rules.tuning.quick_games : rules.tuning.set_games;
  const std::string goal =
      has_sets ? tr("Best of three sets") : ui::trn("First to {count} game", "First to {count} games", needed);
  canvas.label(heads, world.phase == Phase::rally ? spoken_call(world, seats) + " · " + goal : goal,
               {{.size = 13, .weight = 500}, theme::muted});
  for (const Seat seat : both_seats) {
    Rect row = inside.row(index(seat), 2, 0);
    canvas.label(row.cut_right(cell), board_points(world, seat),
                 {{.size = 30, .weight = 800}, theme::text, Align::centre});
    canvas.label(row.cut_right(cell), std::to_string(world.games[index(seat)]),
                 {{.size = 22, .weight = 700}, theme::text, Align::centre});
    if (has_sets) {
      canvas.label(row.cut_right(cell), std::to_string(world.sets[index(seat)]),
                   {{.size = 22, .weight = 700}, theme::muted, Align::centre});
    }
    canvas.disc(row.cut_left(12, 12).centre(), 6,
                world.server == seat && !world.winner ? colour_of(seat) : theme::none);
    canvas.label(row, seats[index(seat)].name, {{.size = 22, .weight = 800}, colour_of(seat)});
  }
}

std::string game_words(const Decision& decision, const ui::SeatLabel& winner) {
  if (winner.is_you) {
    return decision.set ? tr("Your set") : tr("Your game");
  }
  return decision.set ? tr("Set to {name}", {{"name", winner.name}}) : tr("Game to {name}", {{"name", winner.name}});
}

void prompt_server(ui::Ui& ui, const Rules& rules, const View& world, Rect floor, const ui::SeatLabel& server) {
  const Rect spot = Rect::around(floor.at(world.server == left_seat ? 0.22F : 0.78F, 0.84F), 260, 28);
  const std::string text =
      server.hands ? tr("{key} to serve", {{"key", ui::hint_for(ui, *server.hands, {ui::Grip::primary}).keys}})
                   : tr("Serving: {name}", {{"name", server.name}});
  ui.canvas.label(spot, text, {theme::strong, colour_of(world.server), Align::centre});
  ui::meter(ui.canvas, spot.centred(120, 4).moved({0, 22}), world.seconds(world.serve_in) / rules.tuning.auto_serve,
            colour_of(world.server).faded(0.7F));
  ui.canvas.label(spot.moved({0, 40}), server.hands ? tr("or it serves itself") : "",
                  {theme::small, theme::muted, Align::centre});
}

}  // namespace

void draw_scoreboard(ui::Ui& ui, const Rules& rules, const View& world, Rect area,
                     std::span<const ui::SeatLabel> seats) {
  ui::Canvas& canvas = ui.canvas;
  const Tuning& tuning = rules.tuning;
  draw_board(canvas, rules, world, area.centred(500, area.height), seats);
  area.cut_top(32);
  Rect speed = area.cut_left(220);
  ui.tip(speed, tr("The speed rises by {step} after each game, up to ×{most}.",
                   {{"step", ui::number(tuning.multiplier_step.value, 2)},
                    {"most", ui::number(tuning.multiplier_max.value, 2)}}));
  ui::caption(canvas, speed.cut_top(24), tr("Ball speed"));
  canvas.label(speed.cut_top(48), speed_text(world.speed_multiplier), {theme::title, theme::lime});
  Rect rally = area.cut_right(220);
  ui.tip(rally, tr("After {hits} returns, each one shrinks both paddles by {percent}%.",
                   {{"hits", tuning.shrink_after_hits}, {"percent", ui::number(tuning.shrink_per_hit * 100)}}));
  const bool shrinks = world.phase == Phase::rally && world.rally > tuning.shrink_after_hits;
  ui::caption(canvas, rally.cut_top(24), shrinks ? tr("Paddles shrinking") : tr("Rally"),
              shrinks ? theme::amber : theme::muted, Align::right);
  canvas.label(rally.cut_top(48), std::to_string(world.rally), {theme::title, theme::text, Align::right});
}

void draw_calls(ui::Ui& ui, const Rules& rules, const View& world, const Decision& decision, Rect floor,
                std::span<const ui::SeatLabel> seats) {
  ui::Canvas& canvas = ui.canvas;
  if (const std::optional<Stake> stake = stake_of(rules.tuning, world)) {
    const std::string text = prize_words(stake->prize);
    ui::pill(canvas,
             Rect::around(floor.at(stake->seat == left_seat ? 0.25F : 0.75F, 0) + Vec2{0, 32},
                          ui::pill_width(canvas, text, false), 28),
             text, theme::amber);
  }
  if (world.phase == Phase::rally) {
    return;
  }
  const float zoom = ui::pop_in(ui, decision.age);
  const bool is_game = decision.game && !world.winner;
  const std::optional<Seat> hero = world.winner ? world.winner : decision.game;
  const Rect line = Rect::around(floor.at(0.5F, 0.24F), floor.width * 0.7F, 64);
  canvas.label(line, is_game ? game_words(decision, seats[index(*decision.game)]) : spoken_call(world, seats),
               {{.size = 46, .weight = 800}, hero ? colour_of(*hero) : theme::text, Align::centre, zoom});
  if (decision.ace) {
    ui::pill(canvas, line.moved({0, -50}).centred(ui::pill_width(canvas, tr("Ace"), false), 28), tr("Ace"),
             theme::amber);
  }
  if (world.winner) {
    return;
  }
  if (decision.faster) {
    canvas.label(Rect::around(floor.centre(), 600, 110), speed_text(world.speed_multiplier),
                 {{.size = 88, .weight = 800}, theme::amber, Align::centre, zoom * zoom});
    canvas.label(Rect::around(floor.centre() + Vec2{0, 68}, 600, 32), tr("The ball is faster"),
                 {theme::lead, theme::amber, Align::centre});
  }
  prompt_server(ui, rules, world, floor, seats[index(world.server)]);
}

}  // namespace quarters::pong
