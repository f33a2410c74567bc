// The speed multiplier, and the tables that set it.
#include "games/pong/rules/systems.hpp"
#include "tests/games/pong/fixture.hpp"

namespace quarters::pong {
namespace {

using ::testing::ElementsAre;

TEST(PongSpeed, RisesByAHalfAfterEachGameAndStopsAtTwo) {
  Bench bench(Format::set);
  for (const float expected : {1.F, 1.5F, 2.F, 2.F, 2.F}) {
    EXPECT_EQ(bench.world.speed_multiplier.value, expected);
    bench.win_games(bench.world.server);
  }
}

TEST(PongSpeed, OrdinaryPointsLeaveItAlone) {
  Bench bench;
  bench.share_points(9);
  bench.win_points(left_seat);
  EXPECT_EQ(bench.world.speed_multiplier.value, 1);
  EXPECT_THAT(bench.event_types(), ElementsAre("point"));
}

TEST(PongSpeed, ANewSetKeepsIt) {
  Bench bench(Format::match);
  bench.win_games(left_seat, 6);
  EXPECT_EQ(bench.world.speed_multiplier.value, 2);
}

TEST(PongSpeed, RisesBetweenThePointAndTheEndOfTheGame) {
  Bench bench;
  bench.win_games(right_seat);
  ASSERT_THAT(bench.event_types(), ElementsAre("point", "speed_rose", "game_ended"));
  EXPECT_EQ(std::get<event::Point>(bench.events[0]).winner, right_seat);
  EXPECT_EQ(std::get<event::SpeedRose>(bench.events[1]).multiplier.value, 1.5F);
  EXPECT_EQ(std::get<event::GameEnded>(bench.events[2]).winner, right_seat);
}

TEST(PongSpeed, AServeHasTheBaseSpeedTimesTheMultiplier) {
  Bench bench(Format::set);
  for (const float expected : {700.F, 1050.F, 1400.F, 1400.F}) {
    bench.run_until(Phase::rally);
    EXPECT_NEAR(length(bench.world.ball.velocity), expected, 0.01);
    bench.win_games(left_seat);
  }
}

TEST(PongSpeed, Base600AlongThreeFourInTheSecondGameIs540By720) {
  Bench bench;
  bench.rules.tuning.ball_speed = Pace{600};
  bench.win_games(left_seat);
  EXPECT_EQ(ball_velocity(bench.rules.tuning, bench.world.speed_multiplier, {3, 4}), (Vec2{540, 720}));
}

TEST(PongSpeed, ItsThreeNumbersComeFromTheTable) {
  const host::Tables tables =
      frozen_tables({"tuning.multiplier_start=0.5", "tuning.multiplier_step=1", "tuning.multiplier_max=3"});
  Bench bench(Format::set, host::rules_of<Pong>(*tables));
  for (const float expected : {0.5F, 1.5F, 2.5F, 3.F, 3.F}) {
    EXPECT_EQ(bench.world.speed_multiplier.value, expected);
    bench.win_games(left_seat);
  }
}

}  // namespace
}  // namespace quarters::pong
