// Stuns, slows and knockback, and how they are reduced.
#include "tests/games/top/rules/duel.hpp"

namespace quarters::top {
namespace {

std::string blast_with(const std::string& controls) { return "chassis.pulse.skill.blast.controls=[" + controls + "]"; }

/// Seat 1 has r = {0.2, 0.3}.
Duel resisting(const std::string& controls) {
  return after_a_blast(
      {blast_with(controls), "tops.plain.control_reduction=0.2", "shafts.plain.control_reduction=0.3"});
}

/// How many ticks pass before seat 1's steering moves it.
int ticks_stunned(Duel duel) {
  duel.hold(1, Steer::towards({0, 1}));
  int ticks = 0;
  for (duel.run(); duel.top(1).velocity == Vec2{} && ticks < 10 * second; duel.run()) {
    ++ticks;
  }
  return ticks;
}

TEST(ControlReduction, StacksAsTheProductOfOnePlusEach) {
  EXPECT_NEAR(control_multiplier(std::array{0.2F, 0.3F}).value, 0.44, 1e-6);
  EXPECT_EQ(control_multiplier(std::array{0.5F, 0.5F}).value, 0);
  EXPECT_NEAR(control_multiplier(std::array{-0.5F}).value, 1.5, 1e-6);
  EXPECT_NEAR(control_multiplier(std::array{0.2F, -0.2F}).value, 1.04, 1e-6);
}

TEST(ControlReduction, At0Point44ATwoSecondStunLasts0Point88) {
  EXPECT_EQ(ticks_stunned(resisting("{type='stun',duration=2}")), 53);
}

TEST(ControlReduction, At0Point44AKnockbackOf3Moves1Point32) {
  Duel duel = resisting("{type='knockback',distance=3}");
  duel.run(second);
  EXPECT_NEAR(duel.top(1).position.x, 1.32, 1e-4);
}

TEST(ControlReduction, AtZeroNoControlLands) {
  const Duel duel = after_a_blast({blast_with("{type='stun',duration=2}"), "tops.plain.control_reduction=1"});
  EXPECT_EQ(ticks_stunned(duel), 0);
  EXPECT_TRUE(duel.all<event::Controlled>().empty());
}

TEST(Knockback, IsSweptOverAFewTicksAndLeavesNoSpeed) {
  Duel duel = after_a_blast({});
  duel.run(3);
  EXPECT_NEAR(duel.top(1).position.x, 1, 1e-4);
  duel.run(second);
  EXPECT_NEAR(duel.top(1).position.x, 3, 1e-4);
  EXPECT_EQ(duel.top(1).velocity, Vec2{});
}

TEST(Knockback, NeverGoesThroughTheWall) {
  Duel duel = after_a_blast({blast_with("{type='knockback',distance=50}")});
  duel.run(second);
  EXPECT_FLOAT_EQ(duel.top(1).position.x, 11);
}

TEST(Stun, TheLongestWins) {
  EXPECT_EQ(ticks_stunned(after_a_blast({blast_with("{type='stun',duration=1},{type='stun',duration=0.5}")})), second);
}

TEST(Stun, BlocksTheGunTheSkillAndBlades) {
  Duel duel = after_a_blast({blast_with("{type='stun',duration=2}"),
                             "weapons.gun.melee={base_damage=1,blades=1,reach=3,arc=360,hit_cooldown=0.1}"},
                            "///dash/");
  duel.events.clear();
  duel.hold(1, {.fire = true, .skill = true});
  duel.run(2 * second);
  EXPECT_TRUE(duel.all<event::Shot>().empty());
  EXPECT_TRUE(duel.all<event::SkillUsed>().empty());
  EXPECT_EQ(duel.lost(0, DamageKind::melee), 0);
  duel.run();
  EXPECT_EQ(duel.all<event::Shot>().size(), 1);
  EXPECT_EQ(duel.all<event::SkillUsed>().size(), 1);
  EXPECT_GT(duel.lost(0, DamageKind::melee), 0);
}

TEST(Slow, TheStrongestWinsUntilItEnds) {
  Duel duel = after_a_blast({blast_with("{type='slow',duration=1,ratio=0.75},{type='slow',duration=2,ratio=0.5}")});
  duel.hold(1, Steer::towards({0, 1}));
  duel.run(second);
  EXPECT_FLOAT_EQ(duel.top(1).velocity.y, 2);
  duel.run(second);
  EXPECT_FLOAT_EQ(duel.top(1).velocity.y, 4);
  duel.run(second / 3);
  EXPECT_FLOAT_EQ(duel.top(1).velocity.y, 8);
}

}  // namespace
}  // namespace quarters::top
