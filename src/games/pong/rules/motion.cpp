// How the paddles and the ball move. The ball goes from one contact to the next, so no speed can skip one.
#include <algorithm>
#include <cmath>
#include <limits>

#include "games/pong/rules/systems.hpp"
#include "kernel/maths.hpp"

namespace quarters::pong {
namespace {

constexpr Seconds never{std::numeric_limits<float>::infinity()};

/// The nearest height at which something that reaches `half` up and down is on the court.
float between_walls(const Court& court, float y, Length half) {
  return std::clamp(y, half.value, (court.height - half).value);
}

void hold_ball(View& world) {
  const float y = between_walls(world.court, world.paddle(world.server).position.y, world.ball.radius);
  world.ball.position = {world.face(world.server), y};
  world.ball.velocity = {};
}

/// Sends the ball off a seat's paddle. The paddle's own motion adds to the angle.
void strike(const Tuning& tuning, View& world, Seat seat, Degrees aim) {
  const Degrees angle = aim + (tuning.slice_angle * (world.paddle(seat).velocity / tuning.paddle_speed));
  // The least angle keeps the ball from crawling along a wall.
  const Vec2 slope = unit_vector(to_radians(std::clamp(std::max(angle, -angle), tuning.min_angle, tuning.max_angle)));
  const Vec2 direction{slope.x * forward(seat), angle < Degrees{} ? -slope.y : slope.y};
  world.ball.velocity = ball_velocity(tuning, world.speed_multiplier, direction);
}

struct Interval {
  Seconds from;
  Seconds to;
};

/// When a moving coordinate is between two others.
Interval time_between(float position, float speed, float one, float other) {
  if (speed == 0) {
    const bool is_between = position >= std::min(one, other) && position <= std::max(one, other);
    return {.from = is_between ? -never : never, .to = never};
  }
  const Seconds first{(one - position) / speed};
  const Seconds second{(other - position) / speed};
  return {.from = std::min(first, second), .to = std::max(first, second)};
}

/// How far the ball is below a paddle's centre, with `left` of the tick to go. The paddle has already made its move.
Length drop_from(const View& world, Seat seat, Seconds left) {
  const Paddle& paddle = world.paddle(seat);
  return Length{world.ball.position.y - (paddle.position.y - (paddle.velocity.value * left.value))};
}

/// When the ball meets each thing that is ahead of it.
struct Ahead {
  Seconds paddle;
  Seconds face;  ///< The line of the paddle's front, wherever the paddle is.
  Seconds wall;
  Seconds goal;
};

Ahead look_ahead(const View& world, Seat defender, Seconds left) {
  const auto& [position, velocity, radius] = world.ball;
  const Paddle& paddle = world.paddle(defender);
  const float face = world.face(defender);
  const float reach = world.reach(defender).value;
  // The ball touches the paddle while it is both alongside it and level with it.
  const Interval alongside = time_between(position.x, velocity.x, face, (2 * paddle.position.x) - face);
  const Interval level =
      time_between(drop_from(world, defender, left).value, velocity.y - paddle.velocity.value, -reach, reach);
  const Seconds touch = std::max({Seconds{}, alongside.from, level.from});
  return {.paddle = paddle.length > Length{} && touch <= std::min(alongside.to, level.to) ? touch : never,
          .face = alongside.from > Seconds{} ? alongside.from : never,
          .wall = time_between(position.y, velocity.y, radius.value, (world.court.height - radius).value).to,
          .goal = time_between(position.x, velocity.x, 0, world.court.width.value).to};
}

void return_ball(const Tuning& tuning, View& world, Seat seat, Length drop, Sink& out) {
  const float offset = std::clamp(drop / world.reach(seat), -1.F, 1.F);
  // A ball caught by the paddle's end also leaves from the front, so that it cannot be pinched against a wall.
  world.ball.position.x = world.face(seat);
  strike(tuning, world, seat, tuning.edge_angle * offset);
  ++world.stats[index(seat)].returns;
  world.longest_rally = std::max(world.longest_rally, ++world.rally);
  fit_pieces(tuning, world);
  out.emit(event::PaddleHit{.seat = seat, .point = world.ball.position, .offset = offset, .rally = world.rally});
}

}  // namespace

Vec2 ball_velocity(const Tuning& tuning, Multiplier multiplier, Vec2 direction) {
  return direction * ((tuning.ball_speed * multiplier).value / length(direction));
}

void fit_pieces(const Tuning& tuning, View& world) {
  const int shrinks = world.phase == Phase::rally ? std::max(0, world.rally - tuning.shrink_after_hits) : 0;
  const float share = std::max(0.F, 1 - (tuning.shrink_per_hit * static_cast<float>(shrinks)));
  for (const Seat seat : both_seats) {
    Paddle& paddle = world.paddles[index(seat)];
    paddle.width = tuning.paddle_width;
    // Reloaded tables may be meant for a larger court than this match's.
    paddle.full_length = std::min(tuning.paddle_length, world.court.height / 2);
    paddle.length = paddle.full_length * share;
    const Length inset = tuning.paddle_inset + (paddle.width / 2);
    paddle.position = {(seat == left_seat ? inset : world.court.width - inset).value,
                       between_walls(world.court, paddle.position.y, paddle.length / 2)};
  }
  world.ball.radius = tuning.ball_radius;
  world.ball.position.y = between_walls(world.court, world.ball.position.y, world.ball.radius);
  if (world.phase == Phase::serve) {
    hold_ball(world);
  }
}

void move_paddles(const Tuning& tuning, State& state) {
  View& world = state.world;
  for (const Seat seat : both_seats) {
    Paddle& paddle = world.paddles[index(seat)];
    const float from = paddle.position.y;
    const float step = tuning.paddle_speed.value * state.held[index(seat)].position() * world.dt.value;
    paddle.position.y = between_walls(world.court, from + step, paddle.length / 2);
    paddle.velocity = Pace{(paddle.position.y - from) / world.dt.value};
  }
  if (world.phase == Phase::serve) {
    hold_ball(world);
  }
}

void serve(const Tuning& tuning, State& state, Sink& out) {
  View& world = state.world;
  world.phase = Phase::rally;
  world.rally = 0;
  strike(tuning, world, world.server, tuning.serve_angle * state.serve_rng.between(-1, 1));
  out.emit(event::Served{.seat = world.server});
}

std::optional<Seat> fly(const Tuning& tuning, State& state, Sink& out) {
  View& world = state.world;
  Ball& ball = world.ball;
  for (Seconds left = world.dt; left > Seconds{};) {
    const Seat defender = ball.velocity.x < 0 ? left_seat : right_seat;
    const Ahead ahead = look_ahead(world, defender, left);
    const Seconds step = std::min({left, ahead.paddle, ahead.face, ahead.wall, ahead.goal});
    left -= step;
    // The clamps only take off rounding.
    const Vec2 reached = ball.position + (ball.velocity * step.value);
    ball.position = {std::clamp(reached.x, 0.F, world.court.width.value),
                     between_walls(world.court, reached.y, ball.radius)};
    if (step == ahead.paddle) {
      return_ball(tuning, world, defender, drop_from(world, defender, left), out);
    } else if (step == ahead.face) {
      ball.position.x = world.face(defender);
      state.passed_at = drop_from(world, defender, left);
    } else if (step == ahead.wall) {
      ball.velocity.y = -ball.velocity.y;
      out.emit(event::WallBounce{.point = ball.position});
    } else if (step == ahead.goal) {
      return rival_of(defender);
    }
  }
  return std::nullopt;
}

}  // namespace quarters::pong
