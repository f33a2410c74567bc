// Stats, and the damage model from a base amount to lost spin.
#include "tests/games/top/rules/duel.hpp"

namespace quarters::top {
namespace {

TEST(Stats, EveryAddComesBeforeEveryMulAndTheClampIsLast) {
  const std::vector<std::string> parts{"shafts.plain.stats.spin_hp_max={mul=2}",
                                       "chassis.plain.stats.spin_hp_max={add=20,mul=1.5}",
                                       "screws.venom.stats.spin_hp_max={add=10}",
                                       "screws.mine.stats.spin_hp_max={max=150}", "screws.venom.stats.radius.mul=9"};
  Duel duel(parts, "////venom", "////mine");
  EXPECT_EQ(duel.top(0).spin, Spin{390});
  EXPECT_EQ(duel.top(1).spin, Spin{150});
  EXPECT_EQ(duel.top(0).radius, Metres{2});
}

TEST(Damage, TenWithOutput1Point5AndIntake0Point8Takes12) {
  Duel duel = after_a_blast({"chassis.pulse.stats.damage_out.mul=1.5", "tops.plain.stats.damage_in.mul=0.8"});
  EXPECT_NEAR(duel.top(1).spin.value, 88, about);
}

TEST(Damage, StopsAtZeroAndReportsWhatWasReallyTaken) {
  Duel duel({"chassis.pulse.stats.damage_out.mul=1.5", "tops.plain.stats.damage_in.mul=0.8"}, "///pulse/");
  duel.place(1, {-2, 0});
  duel.top(1).spin = Spin{5};
  duel.tap(0, {.skill = true});
  EXPECT_EQ(duel.top(1).spin, Spin{0});
  EXPECT_NEAR(duel.lost(1, DamageKind::skill), 5, about);
}

TEST(Damage, ARadiusOf1Point4WithK0Point5Takes1Point2TimesAsMuch) {
  EXPECT_NEAR(after_a_blast({}, "large////").lost(1, DamageKind::skill), 12, about);
}

TEST(Damage, ANegativeSizeFactorNeitherHurtsNorHeals) {
  Duel duel = after_a_blast({"tuning.size_damage_k=2", "tops.large.base.radius=0.25"}, "large////");
  EXPECT_NEAR(duel.top(1).spin.value, 120, about);
  EXPECT_EQ(duel.lost(1, DamageKind::skill), 0);
}

TEST(Damage, TwoNegativeFactorsDoNotMakeAPositive) {
  Duel duel = after_a_blast({"chassis.pulse.stats.damage_out.add=-2", "tops.plain.stats.damage_in.add=-2"});
  EXPECT_EQ(duel.lost(1, DamageKind::skill), 0);
}

TEST(Damage, NoFactorPassesTen) {
  Duel duel = after_a_blast({"chassis.pulse.skill.blast.damage=1", "tops.large.stats.damage_in.mul=10"}, "large////");
  EXPECT_NEAR(duel.lost(1, DamageKind::skill), 10, about);
}

/// Seat 0's blade points at seat 1, which it closes on at speed 5.
Duel after_a_cut(const std::vector<std::string>& tunes) {
  Duel duel(tunes, "/blade///");
  duel.place(0, {-2.9F, 0}, {5, 0});
  duel.place(1, {0, 0});
  duel.run();
  return duel;
}

TEST(Damage, Melee10WithWeapon1Point2AndK0Point1AtSpeed5Is18) {
  EXPECT_NEAR(after_a_cut({"weapons.blade.stats.weapon_damage_out.mul=1.2"}).lost(1, DamageKind::melee), 18, about);
}

TEST(Damage, WeaponAndGeneralOutputEachApplyOnceAndOnlyTheGeneralToASkill) {
  const std::vector<std::string> both{"tops.plain.stats.weapon_damage_out.mul=1.2",
                                      "tops.plain.stats.damage_out.mul=2"};
  EXPECT_NEAR(after_a_cut(both).lost(1, DamageKind::melee), 36, about);
  EXPECT_NEAR(after_a_blast(both).lost(1, DamageKind::skill), 20, about);
}

Duel after_a_crash(const std::vector<std::string>& tunes, Vec2 left, Vec2 right) {
  Duel duel(tunes);
  duel.place(0, {-1.02F, 0}, left);
  duel.place(1, {1.02F, 0}, right);
  duel.run();
  return duel;
}

TEST(Collision, HeadOnAt16WithK0Point5Is8EachBesidesThePerHitDrain) {
  Duel duel = after_a_crash({}, {8, 0}, {-8, 0});
  EXPECT_NEAR(duel.lost(0, DamageKind::collision), 8 + 1, about);
  EXPECT_NEAR(duel.lost(1, DamageKind::collision), 8 + 1, about);
}

TEST(Collision, AShareMovesFromTheRammerToTheRammedAndTheTotalStays) {
  Duel duel = after_a_crash({"tuning.spin_drain_on_top_hit=0"}, {}, {-8, 0});
  EXPECT_NEAR(duel.lost(0, DamageKind::collision), 6, about);
  EXPECT_NEAR(duel.lost(1, DamageKind::collision), 2, about);
}

TEST(Collision, CountsOnlyTheSpeedAlongTheNormal) {
  EXPECT_NEAR(after_a_crash({}, {3, 7}, {-3, 7}).lost(0, DamageKind::collision), 3 + 1, about);
}

TEST(Collision, TheWallPenaltyScalesImpactsAndNothingElse) {
  const std::vector<std::string> padded{"tops.plain.stats.wall_penalty.mul=0.5"};
  EXPECT_NEAR(after_a_crash(padded, {8, 0}, {-8, 0}).lost(0, DamageKind::collision), 4.5, about);
  EXPECT_NEAR(after_a_cut(padded).lost(1, DamageKind::melee), 15, about);
}

TEST(Drain, SixtyIdleSecondsAt0Point2Leave88) {
  Duel duel;
  duel.run(60 * second);
  EXPECT_NEAR(duel.top(0).spin.value, 88, 0.03);
  EXPECT_NEAR(duel.lost(0, DamageKind::drain), 12, 0.03);
}

TEST(Drain, IgnoresMultipliersButGrowsWithSizeAndFallsWithEfficiency) {
  Duel duel({"tops.plain.stats={damage_in={mul=5},spin_efficiency={mul=2}}"}, "////", "large////");
  duel.run(10 * second);
  EXPECT_NEAR(duel.lost(0, DamageKind::drain), 1, about);
  EXPECT_NEAR(duel.lost(1, DamageKind::drain), 2.8, about);
}

}  // namespace
}  // namespace quarters::top
