// What a point does to the score: its game, its set and the match.
#include <algorithm>

#include "games/pong/rules/systems.hpp"
#include "games/pong/rules/tennis.hpp"

namespace quarters::pong {
namespace {

void end_point(State& state, Seat winner, Sink& out) {
  View& world = state.world;
  ++world.points[index(winner)];
  ++world.stats[index(world.server)].points_served;

  SeatStats& won = world.stats[index(winner)];
  ++won.points_won;
  won.points_won_on_serve += winner == world.server ? 1 : 0;
  won.aces += world.rally == 0 ? 1 : 0;

  SeatStats& lost = world.stats[index(rival_of(winner))];
  const Length gap = std::max(Length{}, std::max(state.passed_at, -state.passed_at) - world.reach(rival_of(winner)));
  ++(state.passed_at < Length{} ? lost.misses_above : lost.misses_below);
  lost.near_misses += gap < world.ball.radius * 2 ? 1 : 0;
  lost.missed_by += gap;
  out.emit(event::Point{.winner = winner, .point = world.ball.position, .rally = world.rally, .missed_by = gap});
}

void end_game(const Tuning& tuning, View& world, Seat winner, Sink& out) {
  ++world.games[index(winner)];
  ++world.stats[index(winner)].games_won;
  if (const Multiplier next = multiplier_after(tuning, world.games_played()); next > world.speed_multiplier) {
    world.speed_multiplier = next;
    out.emit(event::SpeedRose{.multiplier = next});
  }
  world.points = {};
  world.is_tiebreak =
      world.format != Format::quick && world.games[0] == world.games[1] && world.games[0] >= tuning.set_games;
  out.emit(event::GameEnded{.winner = winner, .games = world.games});
}

void end_set(View& world, Seat winner, BySeat<int> tiebreak, Sink& out) {
  world.set_scores[world.finished_sets().size()] = {.games = world.games, .tiebreak = tiebreak};
  ++world.sets[index(winner)];
  out.emit(event::SetEnded{.winner = winner, .sets = world.sets});
}

void prepare_serve(const Tuning& tuning, View& world, Seconds pause) {
  world.phase = Phase::serve;
  world.server = server_due(world);
  world.pause_left = world.ticks(pause);
  world.serve_in = world.ticks(std::max(pause, tuning.auto_serve));
  fit_pieces(tuning, world);
}

}  // namespace

void award_point(const Tuning& tuning, State& state, Seat winner, Sink& out) {
  View& world = state.world;
  const Prize prize = prize_for(tuning, world, winner);
  end_point(state, winner, out);
  const BySeat<int> tiebreak = world.is_tiebreak ? world.points : BySeat<int>{};
  if (prize >= Prize::game) {
    end_game(tuning, world, winner, out);
  }
  if (prize >= Prize::set && world.format != Format::quick) {
    end_set(world, winner, tiebreak, out);
  }
  if (prize == Prize::set) {
    world.games = {};
  }
  if (prize == Prize::match) {
    world.winner = winner;
    out.emit(event::MatchEnded{.winner = winner});
  }
  prepare_serve(tuning, world, prize == Prize::point ? tuning.point_pause : tuning.game_pause);
}

}  // namespace quarters::pong
