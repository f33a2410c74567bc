#include "games/pong/bots/shots.hpp"

#include <algorithm>
#include <cmath>

#include "games/pong/rules/state.hpp"

namespace quarters::pong {
namespace {

/// Plays the return under the real rules, and says how far it would stretch the rival.
float stretch_of(const Rules& rules, State state, Seat seat, Seconds reaction) {
  const View& world = state.world;
  const Seat rival = rival_of(seat);
  const int returned = world.rally + 1;
  Sink unheard;
  Ball last = world.ball;
  while (world.phase == Phase::rally && world.rally <= returned) {
    last = world.ball;
    tick(rules, state, unheard);
  }
  // A steep ball is also harder to read, by about as far as it moves before anyone can react.
  const float run = std::abs(last.position.y - world.paddle(rival).position.y);
  return world.rally < returned ? 0 : run + (std::abs(last.velocity.y) * reaction.value);
}

}  // namespace

Arrival read_flight(const View& view, const Ball& ball, int bounces) {
  const Seconds after{std::max(0.F, (view.face(view.seat) - ball.position.x) / ball.velocity.x)};
  const float top = ball.radius.value;
  const float bottom = view.court.height.value - top;
  float y = ball.position.y + (ball.velocity.y * after.value);
  for (int bounce = 0; bounce < bounces && (y < top || y > bottom); ++bounce) {
    y = (2 * (y < top ? top : bottom)) - y;
  }
  return {.after = after, .y = std::clamp(y, top, bottom)};
}

float search_offset(const Rules& rules, const View& view, const BotSpec& spec, Rng& rng) {
  const float arrival = read_flight(view, view.ball, spec.bounces).y;
  float best = 0;
  float most = 0;
  for (const float share : {0.F, -0.5F, 0.5F, -0.75F, 0.75F, -1.F, 1.F}) {
    const float offset = share * spec.daring;
    State imagined = imagine(rules, view, rng);
    imagined.world.paddles[index(view.seat)].position.y = arrival - (view.reach(view.seat).value * offset);
    if (const float stretch = stretch_of(rules, imagined, view.seat, spec.reaction); stretch > most) {
      best = offset;
      most = stretch;
    }
  }
  return best;
}

}  // namespace quarters::pong
