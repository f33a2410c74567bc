#include "games/pong/rules/state.hpp"

#include "games/pong/rules/systems.hpp"
#include "games/pong/rules/tennis.hpp"
#include "kernel/overloaded.hpp"

namespace quarters::pong {

State start(const Rules& rules, const Setup& setup) {
  const Tuning& tuning = rules.tuning;
  const Seat server = Rng::stream(setup.seed, "toss").pick(both_seats);
  const Paddle centred{.position = {.y = tuning.court_height.value / 2}};
  State state{.world = {.dt = tuning.dt,
                        .court = {.width = tuning.court_width, .height = tuning.court_height},
                        .paddles = {centred, centred},
                        .speed_multiplier = tuning.multiplier_start,
                        .first_server = server,
                        .server = server,
                        .serve_in = to_ticks(tuning.auto_serve, tuning.dt),
                        .format = setup.format},
              .serve_rng = Rng::stream(setup.seed, "serves")};
  fit_pieces(tuning, state.world);
  return state;
}

Status status(const State& state) {
  const std::optional<Seat> winner = state.world.winner;
  return {.flow = winner ? Flow::over : Flow::running,
          .seats = both_seats.size(),
          .tick_length = state.world.dt,
          .winners = winner ? std::uint64_t{1} << index(*winner) : 0};
}

Verdict apply(const Rules& rules, State& state, Seat seat, const Command& command, Sink& out) {
  View& world = state.world;
  if (world.winner) {
    return Verdict::refuse("the match is over");
  }
  if (index(seat) >= both_seats.size()) {
    return Verdict::refuse("there is no such seat");
  }
  return match(
      command,
      [&](const Move& move) {
        state.held[index(seat)] = move.axis;
        return Verdict::accept();
      },
      [&](const Serve& /*serve*/) {
        if (!world.may_serve(seat)) {
          return Verdict::refuse(world.phase == Phase::rally ? "the ball is in play" : "it is the other seat's serve");
        }
        world.serve_in = world.pause_left;
        if (!is_running(world.serve_in)) {
          serve(rules.tuning, state, out);
        }
        return Verdict::accept();
      });
}

void tick(const Rules& rules, State& state, Sink& out) {
  View& world = state.world;
  move_paddles(rules.tuning, state);
  switch (world.phase) {
    case Phase::serve:
      count_down(world.pause_left);
      count_down(world.serve_in);
      if (!is_running(world.serve_in)) {
        serve(rules.tuning, state, out);
      }
      break;
    case Phase::rally:
      if (const std::optional<Seat> winner = fly(rules.tuning, state, out)) {
        award_point(rules.tuning, state, *winner, out);
      }
      break;
  }
}

View view(const Rules& /*rules*/, const State& state, Seat seat) {
  View seen = state.world;
  seen.seat = seat;
  seen.call = call_text(seen);
  return seen;
}

std::vector<Command> choices(const Rules& /*rules*/, const View& seen) {
  if (seen.winner) {
    return {};
  }
  std::vector<Command> sample{Move{}, Move{Axis::nearest(-1)}, Move{Axis::nearest(1)}};
  if (seen.may_serve(seen.seat)) {
    sample.emplace_back(Serve{});
  }
  return sample;
}

State imagine(const Rules& /*rules*/, const View& seen, Rng& rng) {
  State state{.world = seen, .serve_rng = {.counter = rng.next()}};
  state.world.seat = {};
  state.world.call = {};
  return state;
}

Verdict reload(const Rules& rules, State& state) {
  View& world = state.world;
  world.speed_multiplier = multiplier_after(rules.tuning, world.games_played());
  if (world.phase == Phase::rally) {
    world.ball.velocity = ball_velocity(rules.tuning, world.speed_multiplier, world.ball.velocity);
  }
  world.serve_in = std::min(world.serve_in, std::max(world.pause_left, world.ticks(rules.tuning.auto_serve)));
  fit_pieces(rules.tuning, world);
  return Verdict::accept();
}

}  // namespace quarters::pong
