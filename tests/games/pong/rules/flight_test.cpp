// What holds of every flight, at the top speed and at ten times that.
#include <rapidcheck.h>

#include <cmath>

#include "tests/games/pong/fixture.hpp"

namespace quarters::pong {
namespace {

class PongFlight : public ::testing::TestWithParam<float> {
 protected:
  static Rules fast_rules() {
    Rules rules = frozen_rules();
    rules.tuning.ball_speed = Pace{GetParam()};
    return rules;
  }
};

float any_between(float low, float high) {
  const int thousandths = *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 1001));
  return low + ((high - low) * static_cast<float>(thousandths) / 1000);
}

Vec2 any_heading(Seat towards) {
  const float angle = any_between(-60, 60) * std::numbers::pi_v<float> / 180;
  return {-forward(towards) * std::cos(angle), std::sin(angle)};
}

// The ball is aimed backwards from a touch: on the face, at a corner or on an end, at any moment of a tick.
TEST_P(PongFlight, ABallThatTouchesAPaddleIsReturnedHoweverThePaddleMoves) {
  EXPECT_TRUE(rc::check([] {
    Bench bench(Format::quick, fast_rules());
    const Seat seat = *rc::gen::element(left_seat, right_seat);
    bench.hold(seat, any_between(-1, 1));
    const float moment = any_between(0.01F, 0.99F) / 60;
    const float paddle_y = 450 + (700 * bench.state.held[index(seat)].position() * moment);
    const float across = *rc::gen::element(19.9F, -19.9F, any_between(-19.9F, 19.9F));
    const float along = *rc::gen::element(79.9F, -79.9F, any_between(-79.9F, 79.9F));
    const Vec2 touch{bench.world.paddle(seat).position.x + across, paddle_y + along};
    const Vec2 velocity = any_heading(seat) * GetParam();
    bench.place_ball(touch - (velocity * moment), velocity);
    bench.run(1);
    RC_ASSERT(bench.world.rally == 1);
    RC_ASSERT(bench.world.ball.velocity.x * forward(seat) > 0);
  }));
}

void assert_sound_flight(const Bench& bench, float speed) {
  const auto& [position, velocity, radius] = bench.world.ball;
  RC_ASSERT(validate(bench.rules, bench.state).accepted());
  RC_ASSERT(std::abs(length(velocity) - speed) < speed / 10'000);
  RC_ASSERT(std::abs(velocity.x) > speed * 0.4999F);  // cos 60 degrees
  RC_ASSERT(std::abs(velocity.y) > speed * 0.0523F);  // sin 3 degrees
  RC_ASSERT(position.y >= 10 && position.y <= 890);
  for (const Paddle& paddle : bench.world.paddles) {
    const Vec2 apart = position - paddle.position;
    const bool overlaps = std::abs(apart.x) < 19.99F && std::abs(apart.y) < (paddle.length.value / 2) + 9.99F;
    RC_ASSERT(paddle.length.value == 0 || !overlaps);
  }
}

TEST_P(PongFlight, TheBallKeepsItsSpeedAndAngleAndIsNeverInAPaddleOrStuck) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Rules rules = fast_rules();
    rules.tuning.paddle_length = Length{any_between(140, 450)};
    Bench bench(Format::quick, rules, std::to_string(seed));
    Rng hands{seed};
    // At 60 degrees half of the speed crosses the court, so a ball that takes longer is stuck.
    const float longest_crossing = (60 * 1600 / (GetParam() / 2)) + 1;
    for (int point = 0; point < 3; ++point) {
      bench.run_until(Phase::rally);
      for (float crossing = 0; bench.world.phase == Phase::rally;) {
        assert_sound_flight(bench, GetParam());
        if (hands.chance(0.1F)) {
          const Seat seat = hands.pick(both_seats);
          bench.hold(seat, hands.between(-2, 2));
        }
        const int rally = bench.world.rally;
        bench.run(1);
        crossing = bench.world.rally == rally ? crossing + 1 : 0;
        RC_ASSERT(crossing <= longest_crossing);
      }
    }
  }));
}

// Paddles that shrink by 7% from the fifth return are gone after the nineteenth.
TEST_P(PongFlight, EveryPointEndsEvenBetweenPerfectPlayers) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Rules rules = fast_rules();
    // The ball moves one radius a tick, so a paddle that is put level with it before each cannot miss.
    rules.tuning.dt = Seconds{10 / GetParam()};
    Bench bench(Format::quick, rules, std::to_string(seed));
    bench.run_until(Phase::rally);
    while (bench.world.phase == Phase::rally && bench.world.rally < 100) {
      for (Paddle& paddle : bench.world.paddles) {
        paddle.position.y = bench.world.ball.position.y;
      }
      bench.run(1);
    }
    RC_ASSERT(bench.world.rally == 19);
  }));
}

INSTANTIATE_TEST_SUITE_P(UnitsASecond, PongFlight, ::testing::Values(1'400.F, 14'000.F));

}  // namespace
}  // namespace quarters::pong
