// Serves, paddles and returns.
#include <cmath>
#include <set>

#include "tests/games/pong/fixture.hpp"

namespace quarters::pong {
namespace {

using ::testing::ElementsAre;

/// Downwards from the horizontal.
float degrees_of(Vec2 velocity) {
  return std::atan2(velocity.y, std::abs(velocity.x)) * 180 / std::numbers::pi_v<float>;
}

/// Off the left paddle, which is at 450 with its face at 64, for a ball that arrives at once.
float return_angle(float y, float axis) {
  Bench bench;
  bench.hold(left_seat, axis);
  bench.place_ball({64.001F, y}, {-700, 0});
  bench.run(1);
  EXPECT_GT(bench.world.ball.velocity.x, 0);
  return degrees_of(bench.world.ball.velocity);
}

TEST(PongServe, OnlyTheServerMayAndOnlyOnce) {
  Bench bench;
  const Seat server = bench.world.server;
  EXPECT_FALSE(bench.send(rival_of(server), Serve{}).accepted());
  EXPECT_TRUE(bench.send(server, Serve{}).accepted());
  EXPECT_GT(bench.world.ball.velocity.x * forward(server), 0);
  EXPECT_FALSE(bench.send(server, Serve{}).accepted());
  EXPECT_THAT(bench.event_types(), ElementsAre("serve"));
}

TEST(PongServe, IsAutomaticAfterThreeSeconds) {
  Bench bench;
  for (int point = 0; point < 2; ++point) {
    bench.run(179);
    EXPECT_EQ(bench.world.phase, Phase::serve);
    bench.run(1);
    EXPECT_EQ(bench.world.phase, Phase::rally);
    bench.win_points(left_seat);
  }
}

TEST(PongServe, OneAskedForInThePauseLeavesWhenThePauseEnds) {
  Bench bench;
  bench.win_points(left_seat);
  ASSERT_TRUE(bench.send(bench.world.server, Serve{}).accepted());
  bench.run(41);  // The pause is 0.7 s.
  EXPECT_EQ(bench.world.phase, Phase::serve);
  bench.run(1);
  EXPECT_EQ(bench.world.phase, Phase::rally);
}

TEST(PongServe, AfterAPointTheBallRidesStillOnTheServersPaddle) {
  Bench bench;
  bench.win_points(left_seat);
  const Seat server = bench.world.server;
  bench.hold(server, 1);
  bench.run(6);
  EXPECT_EQ(bench.world.ball.velocity, Vec2{});
  EXPECT_EQ(bench.world.ball.position.x, server == left_seat ? 64 : 1536);
  EXPECT_NEAR(bench.world.ball.position.y, 520, 0.01);
}

TEST(PongServe, DiffersEachTimeWithinTheServeAngle) {
  Bench bench(Format::match);
  std::set<float> angles;
  for (int point = 0; point < 40; ++point) {
    bench.run_until(Phase::rally);
    angles.insert(std::round(degrees_of(bench.world.ball.velocity)));
    bench.win_points(left_seat);
  }
  EXPECT_GT(angles.size(), 15U);
  EXPECT_THAT(angles, ::testing::Each(::testing::FloatNear(0, 20)));
}

TEST(PongPaddle, MovesAtTheHeldShareOf700ASecondAndStopsAtTheWall) {
  Bench bench;
  bench.hold(left_seat, -1);
  bench.hold(right_seat, 10 / 127.F);
  bench.run(30);
  EXPECT_NEAR(bench.world.paddle(left_seat).position.y, 100, 0.01);
  EXPECT_NEAR(bench.world.paddle(right_seat).position.y, 450 + (350 * 10 / 127.), 0.01);
  bench.run(30);
  EXPECT_EQ(bench.world.paddle(left_seat).position.y, 70);
  EXPECT_EQ(bench.world.paddle(left_seat).velocity.value, 0);
}

TEST(PongReturn, IsSteeperTheNearerItIsToThePaddlesEnd) {
  EXPECT_NEAR(return_angle(490, 0), 27.5, 0.01);
  EXPECT_NEAR(return_angle(410, 0), -27.5, 0.01);
  EXPECT_NEAR(return_angle(530, 0), 55, 0.01);
}

TEST(PongReturn, FollowsThePaddlesMotionUpToSixtyDegrees) {
  EXPECT_NEAR(return_angle(450, 1), 12, 0.01);
  EXPECT_NEAR(return_angle(490, -1), 15.5, 0.01);
  EXPECT_NEAR(return_angle(529, 1), 60, 0.01);
}

TEST(PongReturn, IsNeverFlat) { EXPECT_NEAR(std::abs(return_angle(450, 0)), 3, 0.01); }

TEST(PongReturn, ABallPinchedAgainstAWallComesBackOut) {
  Bench bench;
  bench.world.paddles[0].position.y = 95;
  bench.hold(left_seat, -1);
  bench.place_ball({60, 10}, {-700, 0});
  bench.run(20);
  EXPECT_EQ(bench.world.rally, 1);
  EXPECT_GT(bench.world.ball.position.x, 150);
}

TEST(PongWall, MirrorsTheBall) {
  Bench bench;
  bench.place_ball({800, 14}, {420, -560});
  bench.run(1);
  ASSERT_THAT(bench.event_types(), ElementsAre("wall_bounce"));
  EXPECT_NEAR(std::get<event::WallBounce>(bench.events[0]).point.x, 803, 0.01);
  EXPECT_NEAR(bench.world.ball.position.y, 10 + (560. / 60) - 4, 0.01);
  EXPECT_EQ(bench.world.ball.velocity, (Vec2{420, 560}));
}

TEST(PongRally, ALongOneShrinksBothPaddlesUntilThePointEnds) {
  Bench bench;
  for (const float expected : {140.F, 140.F, 140.F, 140.F, 130.2F, 120.4F}) {
    bench.place_ball({65, 450}, {-700, 0});
    bench.run(1);
    EXPECT_NEAR(bench.world.paddle(left_seat).length.value, expected, 0.01);
    EXPECT_NEAR(bench.world.paddle(right_seat).length.value, expected, 0.01);
  }
  bench.win_points(left_seat);
  EXPECT_EQ(bench.world.paddle(left_seat).length.value, 140);
  EXPECT_EQ(bench.world.longest_rally, 6);
}

TEST(PongMiss, IsLoggedWithItsSideAndItsGap) {
  Bench bench;
  for (const float y : {365.F, 585.F}) {
    bench.place_ball({200, y}, {-700, 0});
    bench.run_until(Phase::serve);
  }
  const auto point = std::get<event::Point>(bench.events.back());
  EXPECT_EQ(point.winner, right_seat);
  EXPECT_NEAR(point.point.x, 0, 0.01);
  EXPECT_EQ(point.missed_by.value, 55);
  const SeatStats& stats = bench.world.stats[0];
  EXPECT_THAT((std::array{stats.misses_above, stats.misses_below, stats.near_misses}), ElementsAre(1, 1, 1));
  EXPECT_EQ(stats.missed_by.value, 2 * 30);
  EXPECT_EQ(bench.world.stats[index(bench.world.server)].points_served, 2);
  EXPECT_EQ(bench.world.stats[1].points_won_on_serve, bench.world.server == right_seat ? 2 : 0);
}

}  // namespace
}  // namespace quarters::pong
