// What must hold of any state. Each field's own range is held by its field list.
#include <cmath>

#include "games/pong/rules/systems.hpp"
#include "games/pong/rules/tennis.hpp"
#include "kernel/maths.hpp"

namespace quarters::pong {
namespace {

bool score_is_sound(const View& world) {
  const auto [left, right] = world.sets;
  const bool sets_fit = world.winner ? left + right <= int{most_sets} : left < 2 && right < 2;
  return sets_fit && world.server == server_due(world) && world.pause_left <= world.serve_in;
}

bool pieces_fit(const Tuning& tuning, const View& world) {
  View fitted = world;
  fit_pieces(tuning, fitted);
  const auto is_unmoved = [&](Seat seat) {
    return fitted.paddle(seat).position == world.paddle(seat).position && fitted.reach(seat) == world.reach(seat) &&
           fitted.face(seat) == world.face(seat);
  };
  return std::ranges::all_of(both_seats, is_unmoved) && fitted.ball.position == world.ball.position &&
         world.ball.position.x <= world.court.width.value;
}

/// A slower or steeper ball might never reach a goal.
bool ball_is_under_way(const Tuning& tuning, const View& world) {
  constexpr float rounding = 0.001F;
  const Vec2 heading = world.ball.velocity / (tuning.ball_speed * world.speed_multiplier).value;
  const Vec2 steepest = unit_vector(to_radians(Degrees{static_cast<float>(any_angle.high)}));
  return std::abs(length(heading) - 1) < rounding && std::abs(heading.x) > steepest.x - rounding;
}

}  // namespace

Verdict validate(const Rules& rules, const State& state) {
  const View& world = state.world;
  if (!score_is_sound(world)) {
    return Verdict::refuse("the sets or the serve do not fit the score");
  }
  if (world.speed_multiplier != multiplier_after(rules.tuning, world.games_played())) {
    return Verdict::refuse("the speed multiplier does not fit the games played");
  }
  if (!pieces_fit(rules.tuning, world)) {
    return Verdict::refuse("the ball or a paddle does not fit the court");
  }
  if (world.phase == Phase::rally && !ball_is_under_way(rules.tuning, world)) {
    return Verdict::refuse("no paddle could have given the ball its velocity");
  }
  return Verdict::accept();
}

}  // namespace quarters::pong
