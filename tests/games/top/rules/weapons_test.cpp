// Blades, guns and skills.
#include "kernel/maths.hpp"
#include "tests/games/top/rules/duel.hpp"

namespace quarters::top {
namespace {

/// Seat 1 stands within the blade's reach, half a turn from it.
Duel beside_a_blade(const std::vector<std::string>& tunes) {
  Duel duel(tunes, "/blade///");
  duel.place(0, {0, 0});
  duel.place(1, {-2.5F, 0});
  return duel;
}

TEST(Blade, HitsOnlyAsItSweepsOverTheRival) {
  Duel duel = beside_a_blade({});
  duel.run(22);
  EXPECT_EQ(duel.lost(1, DamageKind::melee), 0);
  duel.run(second - 22);
  EXPECT_NEAR(duel.lost(1, DamageKind::melee), 10, about);
}

TEST(Blade, CannotSpinPastARivalBetweenTwoTicks) {
  Duel duel = beside_a_blade({"tuning.turns_per_sec=20", "weapons.blade.melee.arc=0"});
  duel.run(2);
  EXPECT_NEAR(duel.lost(1, DamageKind::melee), 10, about);
}

TEST(Blade, KeepsToItsCooldownAndItsHitsPerRotation) {
  Duel cooled = beside_a_blade({"weapons.blade.melee={arc=360,hit_cooldown=0.25}"});
  Duel limited = beside_a_blade({"weapons.blade.melee={arc=360,hit_cooldown=0.25,max_hits_per_rotation=2}"});
  cooled.run(110);
  limited.run(110);
  EXPECT_NEAR(cooled.lost(1, DamageKind::melee), 80, about);
  EXPECT_NEAR(limited.lost(1, DamageKind::melee), 40, about);
}

TEST(Gun, AShotHitsOnceAndIsGone) {
  Duel duel;
  duel.tap(0, {.fire = true});
  duel.run(second);
  EXPECT_NEAR(duel.lost(1, DamageKind::projectile), 4, about);
  EXPECT_TRUE(duel.state.world.projectiles.empty());
}

TEST(Gun, AShotNeverHitsItsOwner) {
  Duel duel({"weapons.gun.ranged.projectile_speed=0.5"});
  duel.place(0, {-6, 0}, {4, 0});
  duel.tap(0, {.fire = true});
  duel.run(second);
  EXPECT_EQ(duel.lost(0, DamageKind::projectile), 0);
  EXPECT_EQ(duel.state.world.projectiles.size(), 1);
}

TEST(Gun, AShotEndsAtItsRangeOrAtTheWall) {
  Duel duel({"weapons.gun.ranged={range=5,turn_rate=0}"});
  duel.place(1, {9, 0});
  duel.hold(1, {.fire = true});
  duel.tap(0, {.fire = true});
  duel.hold(1, {});
  duel.run(second);
  const std::vector<event::Despawned> ends = duel.all<event::Despawned>();
  ASSERT_EQ(ends.size(), 2);
  EXPECT_NEAR(ends[0].point.x, 12 - 0.2, 1e-3);
  EXPECT_NEAR(ends[1].point.x, -6 + 1 - 0.2 + 5, 1e-3);  // It starts just within the rim.
}

TEST(Gun, FiresAtItsRateTimesTheFireRate) {
  Duel duel({"weapons.gun.ranged.heat_per_shot=0", "shafts.heavy.stats.fire_rate.mul=2"}, "//heavy//");
  duel.hold(0, {.fire = true});
  duel.run(second);
  EXPECT_EQ(duel.all<event::Shot>().size(), 10);
}

TEST(Gun, OverheatsAndIsSilentUntilItHasCooled) {
  // Each shot adds 0.3 and each gap sheds 0.06, so the fourth reaches 1. Cooling to 0.25 then takes 2.5 s.
  Duel duel;
  duel.hold(0, {.fire = true});
  duel.run(37);
  EXPECT_EQ(duel.all<event::Overheated>().size(), 1);
  duel.run(148);
  EXPECT_EQ(duel.all<event::Shot>().size(), 4);
  duel.run(4);
  EXPECT_EQ(duel.all<event::Shot>().size(), 5);
}

TEST(Gun, CoolsMoreSlowlyWhileOverheated) {
  Duel duel({"tuning.overheat_cooling_share=0.5"});
  duel.top(0).gun = {.heat = 1, .overheated = true};
  duel.top(1).gun = {.heat = 1};
  duel.run(second);
  EXPECT_NEAR(duel.top(0).gun.heat, 0.85, 1e-4);
  EXPECT_NEAR(duel.top(1).gun.heat, 0.7, 1e-4);
}

TEST(Gun, FollowSpinFiresAFanAlongTheSpinAngleAndRecoils) {
  Duel duel({"weapons.scatter.ranged.jitter=0", "shafts.plain.stats.recoil_absorb.add=0.25"}, "/scatter///");
  duel.run(14);
  duel.tap(0, {.fire = true});
  const std::vector<Projectile>& shots = duel.state.world.projectiles;
  ASSERT_EQ(shots.size(), 3);
  EXPECT_NEAR(angle_of(shots[0].velocity).value, to_radians(Degrees{80}).value, about);
  EXPECT_NEAR(angle_of(shots[1].velocity).value, to_radians(Degrees{90}).value, about);
  EXPECT_NEAR(angle_of(shots[2].velocity).value, to_radians(Degrees{100}).value, about);
  EXPECT_NEAR(duel.top(0).velocity.y, -1.5, about);
}

TEST(Gun, ASeekingMuzzleTurnsToTheRivalAtItsTurnRate) {
  Duel duel;
  duel.place(1, {-6, 5});
  duel.run(10);
  EXPECT_NEAR(duel.top(0).gun.aim.value, to_radians(Degrees{60}).value, 1e-4);
  duel.run(10);
  EXPECT_NEAR(duel.top(0).gun.aim.value, to_radians(Degrees{90}).value, 1e-4);
}

TEST(Skill, ADashWithNoSteeringGoesAtTheRival) {
  Duel duel({}, "///dash/");
  duel.place(1, {-6, -8});
  duel.tap(0, {.skill = true});
  EXPECT_NEAR(duel.top(0).velocity.y, -14, 1e-4);
}

TEST(Skill, WaitsOutItsCooldown) {
  Duel duel({}, "///shield/");
  duel.hold(0, {.skill = true});
  duel.run(5 * second);
  EXPECT_EQ(duel.all<event::SkillUsed>().size(), 1);
  duel.run();
  EXPECT_EQ(duel.all<event::SkillUsed>().size(), 2);
}

TEST(Skill, AShieldScalesIntakeForItsDuration) {
  for (const auto& [wait, damage] : {std::pair{second - 1, 5}, std::pair{second, 10}}) {
    Duel duel({}, "///pulse/", "///shield/");
    duel.place(1, {-2, 0});
    duel.tap(1, {.skill = true});
    duel.run(wait);
    duel.tap(0, {.skill = true});
    EXPECT_NEAR(duel.lost(1, DamageKind::skill), damage, about);
  }
}

TEST(Skill, ABlastMissesARivalPastItsReach) {
  Duel duel({}, "///pulse/");
  duel.place(1, {-0.9F, 0});
  duel.tap(0, {.skill = true});
  EXPECT_EQ(duel.lost(1, DamageKind::skill), 0);
}

}  // namespace
}  // namespace quarters::top
