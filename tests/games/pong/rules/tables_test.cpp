// What tables and saved states are refused, and what a reload changes.
#include "kernel/error.hpp"
#include "tests/games/pong/fixture.hpp"

namespace quarters::pong {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TEST(PongTables, AWrongNumberIsRefusedByName) {
  for (const std::string tune : {"multiplier_start=2.5", "multiplier_step=-0.5", "multiplier_max=0", "ball_speed=0",
                                 "paddle_length=451", "min_angle=61", "max_angle=90", "shrink_per_hit=0", "dt=nan"}) {
    EXPECT_THAT([&] { frozen_tables({"tuning." + tune}); },
                ThrowsMessage<Error>(HasSubstr(tune.substr(0, tune.find('=')))));
  }
}

TEST(PongReload, ChangesTheBallInFlightAndThePaddlesAtOnce) {
  Bench bench;
  bench.win_games(left_seat);
  bench.place_ball({800, 450}, {630, 840});
  bench.rules.tuning.ball_speed = Pace{500};
  bench.rules.tuning.multiplier_step = Multiplier{1};
  bench.rules.tuning.paddle_length = Length{200};
  ASSERT_TRUE(reload(bench.rules, bench.state).accepted());
  EXPECT_NEAR(bench.world.ball.velocity.x, 600, 0.01);
  EXPECT_NEAR(bench.world.ball.velocity.y, 800, 0.01);
  EXPECT_EQ(bench.world.paddle(right_seat).length.value, 200);
  EXPECT_TRUE(validate(bench.rules, bench.state).accepted());
}

TEST(PongReload, TheTickAndTheCourtWaitForTheNextMatch) {
  Bench bench;
  const host::Tables tables = frozen_tables({"tuning.dt=0.1", "tuning.court_height=4000", "tuning.paddle_length=2000"});
  bench.rules = host::rules_of<Pong>(*tables);
  ASSERT_TRUE(reload(bench.rules, bench.state).accepted());
  EXPECT_EQ(bench.world.dt, frozen_rules().tuning.dt);
  EXPECT_EQ(bench.world.court.height.value, 900);
  EXPECT_EQ(bench.world.paddle(left_seat).length.value, 450);
  EXPECT_EQ(Bench(Format::quick, bench.rules).world.court.height.value, 4000);
}

TEST(PongValidation, RefusesAStateThatPlayCannotReach) {
  const std::vector<void (*)(View&)> faults{
      [](View& world) { world.speed_multiplier = Multiplier{2.5F}; },
      [](View& world) { world.speed_multiplier = Multiplier{0.5F}; },
      [](View& world) { world.ball.velocity = world.ball.velocity * 1.5F; },
      [](View& world) { world.ball.velocity = {0, 700}; },
      [](View& world) { world.ball.position.y = 901; },
      [](View& world) { world.paddles[0].position.x = 800; },
      [](View& world) { world.sets = {2, 0}; },
      [](View& world) { world.server = rival_of(world.server); },
  };
  for (const auto fault : faults) {
    Bench bench;
    bench.run(200);
    ASSERT_TRUE(validate(bench.rules, bench.state).accepted());
    fault(bench.world);
    EXPECT_FALSE(validate(bench.rules, bench.state).accepted());
  }
}

}  // namespace
}  // namespace quarters::pong
