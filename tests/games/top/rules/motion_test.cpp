// Thrust, the wall and bounces.
#include "kernel/maths.hpp"
#include "tests/games/top/rules/duel.hpp"

namespace quarters::top {
namespace {

TEST(Motion, Accelerating25FromRestReachesTheCapOf8OnTheTwentiethTick) {
  Duel duel;
  duel.hold(0, Steer::towards({0, 1}));
  duel.run(19);
  EXPECT_NEAR(duel.top(0).velocity.y, 7.9167, 1e-4);
  duel.run();
  EXPECT_FLOAT_EQ(duel.top(0).velocity.y, 8);
}

TEST(Motion, ADiagonalIsNoStrongerThanAStraightPush) {
  Duel duel;
  duel.tap(0, Steer::towards({1, 1}));
  EXPECT_NEAR(length(duel.top(0).velocity), 25. / 60, 1e-5);
}

TEST(Motion, TheFloorHasNoFriction) {
  Duel duel;
  duel.place(0, {-6, 3}, {2, 1});
  duel.run(2 * second);
  EXPECT_EQ(duel.top(0).velocity, (Vec2{2, 1}));
}

TEST(Motion, MoveSpeedCapsOnlyThrustAndMaxSpeedCapsEverything) {
  Duel duel({"chassis.dash.skill.dash=50"}, "///dash/");
  duel.place(1, {0, -8}, {0, 12});
  duel.hold(1, Steer::towards({0, 1}));
  duel.tap(0, {.y = Axis::nearest(1), .skill = true});
  duel.run(10);
  EXPECT_FLOAT_EQ(duel.top(0).velocity.y, 16);
  EXPECT_FLOAT_EQ(duel.top(1).velocity.y, 12);
}

TEST(Motion, TheSpinAngleTurnsMoreSlowlyAsSpinFalls) {
  Duel duel;
  duel.top(1).spin = Spin{50};
  duel.run();
  EXPECT_NEAR(duel.top(0).angle.value, full_turn.value / 60, 1e-5);
  EXPECT_NEAR(duel.top(1).angle.value, 0.75F * full_turn.value / 60, 1e-5);
}

TEST(Wall, ReflectsAndThenDampsTheWholeVelocity) {
  Duel duel;
  duel.place(0, {10.95F, 0}, {8, 0});
  duel.place(1, {-10.95F, -0.05F}, {-6, 3});
  duel.run();
  EXPECT_FLOAT_EQ(duel.top(0).velocity.x, -7.92F);
  EXPECT_EQ(duel.top(0).velocity.y, 0);
  EXPECT_NEAR(duel.top(1).velocity.x, 5.94, 1e-4);
  EXPECT_NEAR(duel.top(1).velocity.y, 2.97, 1e-4);
}

TEST(Wall, TakesItsPerHitDrainAndKTimesTheSpeed) {
  Duel duel({"tuning.wall_damage_k=0.25"});
  duel.place(0, {10.95F, 0}, {8, 0});
  duel.run();
  EXPECT_NEAR(duel.lost(0, DamageKind::wall), 2.5, about);
}

TEST(Wall, LeaningOnItOrOnARivalCostsNothing) {
  Duel duel;
  duel.place(0, {11, 0});
  duel.place(1, {9, 0});
  duel.hold(0, Steer::towards({1, 0}));
  duel.run(199);
  duel.hold(1, Steer::towards({1, 0}));
  duel.run(199);
  EXPECT_EQ(duel.lost(0, DamageKind::wall), 0);
  EXPECT_EQ(duel.lost(0, DamageKind::collision), 0);
}

TEST(Wall, HurtsOnceInEachContactCooldown) {
  Duel duel;
  for (int tick = 0; tick < 19; ++tick) {
    EXPECT_NEAR(duel.lost(0, DamageKind::wall), tick == 0 ? 0 : 0.5, about);
    duel.place(0, {10.95F, 0}, {8, 0});
    duel.run();
  }
  EXPECT_NEAR(duel.lost(0, DamageKind::wall), 1, about);
}

TEST(Bounce, MassIsOnePlusStability) {
  // Elastic, mass 3 at 8 into mass 1 at rest: (3 - 1) / 4 x 8 and 2 x 3 / 4 x 8.
  Duel duel({}, "//heavy//");
  duel.place(0, {-2.05F, 0}, {8, 0});
  duel.place(1, {0, 0});
  duel.run();
  EXPECT_FLOAT_EQ(duel.top(0).velocity.x, 4);
  EXPECT_FLOAT_EQ(duel.top(1).velocity.x, 12);
}

TEST(Bounce, CoincidentTopsPartAlongAFixedNormal) {
  Duel duel;
  duel.place(0, {0, 0});
  duel.place(1, {0, 0});
  duel.run();
  EXPECT_EQ(duel.top(0).position, (Vec2{-1, 0}));
  EXPECT_EQ(duel.top(1).position, (Vec2{1, 0}));
}

TEST(Bounce, TopsThatWouldSwapSidesInOneTickStillMeet) {
  Duel duel({"tuning.max_speed=200", "tuning.collision_damage_k=0"});
  duel.place(0, {-1.5F, 0}, {200, 0});
  duel.place(1, {1.5F, 0}, {-200, 0});
  duel.run();
  EXPECT_LT(duel.top(0).position.x, duel.top(1).position.x);
  EXPECT_FLOAT_EQ(duel.top(0).velocity.x, -200);
}

}  // namespace
}  // namespace quarters::top
