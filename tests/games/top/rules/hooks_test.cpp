// Hooks, the statuses and obstacles that they leave, and the caps that bound them.
#include "tests/games/top/rules/duel.hpp"

namespace quarters::top {
namespace {

using ::testing::ElementsAre;
using ::testing::Field;

TEST(Hook, OnHitPoisonsTheRivalAndASecondDoseRenewsRatherThanStacks) {
  Duel duel({}, "////venom");
  duel.tap(0, {.fire = true});
  duel.run(second - 1);
  duel.tap(0, {.fire = true});
  duel.run(4 * second);
  EXPECT_NEAR(duel.lost(1, DamageKind::status), 3 * 1.5, about);
  EXPECT_THAT(duel.all<event::StatusGained>(),
              ElementsAre(Field(&event::StatusGained::renewed, false), Field(&event::StatusGained::renewed, true)));
}

TEST(Hook, OnWallCollisionHealsButNeverPastFullSpin) {
  Duel duel({}, "////rebound", "////rebound");
  duel.place(0, {-10.95F, 0}, {-8, 0});
  duel.place(1, {10.95F, 0}, {8, 0});
  duel.top(1).spin = Spin{50};
  duel.run();
  EXPECT_EQ(duel.top(0).spin, Spin{100});
  EXPECT_NEAR(duel.all<event::Heal>().at(0).amount.value, 0.5, about);
  EXPECT_NEAR(duel.top(1).spin.value, 51.5, about);
}

TEST(Hook, OnFireProjectileKeepsToItsCooldown) {
  Duel duel({"screws.plain.hooks.on_fire_projectile={damage=1,cooldown=0.5}", "weapons.gun.ranged.heat_per_shot=0"});
  duel.hold(0, {.fire = true});
  duel.run(second);
  EXPECT_NEAR(duel.lost(0, DamageKind::trait), 2, about);
}

TEST(Hook, PartsRunInSlotOrderAndTopsInOrderOfId) {
  Duel duel({"screws.plain.hooks.on_tick.damage=2", "shafts.plain.hooks.on_tick.damage=1"});
  duel.run();
  std::vector<std::pair<EntityId, long>> blows;
  for (const event::Damage& damage : duel.all<event::Damage>()) {
    if (damage.kind == DamageKind::trait) {
      blows.emplace_back(damage.dst, std::lround(damage.amount.value));
    }
  }
  const EntityId first = duel.top(0).id;
  const EntityId last = duel.top(1).id;
  EXPECT_THAT(blows, ElementsAre(std::pair{first, 1}, std::pair{first, 2}, std::pair{last, 1}, std::pair{last, 2}));
}

auto reports(event::Cap cap) { return ::testing::Contains(Field(&event::CapReached::cap, cap)); }

TEST(Cap, AHookThatTriggersItselfStopsAtTheDepthCapAndIsReported) {
  Duel duel = after_a_blast({"screws.plain.hooks.on_hit={target='rival',damage=1}"});
  EXPECT_NEAR(duel.lost(1, DamageKind::trait), 4, about);
  EXPECT_THAT(duel.all<event::CapReached>(), reports(event::Cap::hook_depth));
}

TEST(Cap, HooksThatMultiplyStopAtTheEventCap) {
  const std::string echo = ".plain.hooks.on_hit={target='rival',damage=0.01}";
  const Duel duel =
      after_a_blast({"screws" + echo, "shafts" + echo, "tuning.max_hook_depth=64", "tuning.max_events_per_tick=100"});
  EXPECT_LE(duel.all<event::Damage>().size(), 100);
  EXPECT_THAT(duel.all<event::CapReached>(), reports(event::Cap::events));
}

TEST(Cap, AShotThatHasHitIsGoneEvenPastTheEventCap) {
  Duel duel({"weapons.gun.ranged.pellets=20", "tuning.max_events_per_tick=8"});
  duel.tap(0, {.fire = true});
  duel.run(second);
  EXPECT_EQ(duel.state.log[0].shots_landed, 20);
}

TEST(Cap, ShotsStopAt4096AndObstaclesAt64) {
  Duel duel({"weapons.scatter.ranged={pellets=64,shots_per_sec=60,projectile_speed=0.5,recoil=0}",
             "screws.mine.hooks.on_tick.cooldown=0"},
            "/scatter///mine");
  duel.hold(0, {.fire = true});
  duel.run(70);
  EXPECT_EQ(duel.state.world.projectiles.size(), 4096);
  EXPECT_EQ(duel.state.world.obstacles.size(), 64);
  EXPECT_THAT(duel.all<event::CapReached>(), reports(event::Cap::projectiles));
  EXPECT_THAT(duel.all<event::CapReached>(), reports(event::Cap::obstacles));
}

/// Seat 0 has just dropped its one obstacle at the centre, and stepped away.
Duel with_an_obstacle(const std::string& changes = "{}") {
  Duel duel({"screws.mine.hooks.on_tick.obstacle=" + changes}, "////mine");
  duel.place(0, {0, 0});
  duel.run(2 * second);
  duel.top(0).hook_cooldowns[0] = Ticks{1'000'000};
  duel.place(0, {-6, 0});
  return duel;
}

TEST(Obstacle, IsDroppedOnceEachPeriodAndRemovedAfterItsLifetime) {
  Duel duel({}, "////mine");
  std::vector<std::size_t> counts;
  for (const int ticks : {(2 * second) - 1, 1, 2 * second, second - 1, 1}) {
    duel.run(ticks);
    counts.push_back(duel.state.world.obstacles.size());
  }
  EXPECT_THAT(counts, ElementsAre(0, 1, 2, 2, 1));
}

TEST(Obstacle, CanReflectHurtControlAndBreakAtOnce) {
  Duel duel = with_an_obstacle();
  duel.place(1, {1.55F, 0}, {-8, 0});
  duel.run();
  EXPECT_FLOAT_EQ(duel.top(1).velocity.x, 7.92F);
  EXPECT_NEAR(duel.lost(1, DamageKind::obstacle), 6, about);
  EXPECT_EQ(duel.top(1).strongest_slow().ratio, 0.5F);
  EXPECT_TRUE(duel.state.world.obstacles.empty());
}

TEST(Obstacle, IsInertOnTheTickThatItExpires) {
  for (const auto& [wait, damage] : {std::pair{(3 * second) - 2, 6}, std::pair{(3 * second) - 1, 0}}) {
    Duel duel = with_an_obstacle();
    duel.run(wait);
    duel.place(1, {1.55F, 0}, {-8, 0});
    duel.run();
    EXPECT_NEAR(duel.lost(1, DamageKind::obstacle), damage, about);
  }
}

TEST(Obstacle, ASolidOneStopsARivalsShotsButSparesItsOwnersIfToldTo) {
  Duel duel = with_an_obstacle();
  duel.run(second / 2);
  duel.tap(0, {.fire = true});
  duel.tap(1, {.fire = true});
  duel.run(second);
  EXPECT_EQ(duel.lost(0, DamageKind::projectile), 0);
  EXPECT_NEAR(duel.lost(1, DamageKind::projectile), 4, about);
  EXPECT_EQ(duel.lost(0, DamageKind::obstacle), 0);
}

TEST(Obstacle, OneThatIsNotSolidHurtsOnceEachCooldownAndTurnsNobody) {
  Duel duel = with_an_obstacle("{solid=false,breaks=false}");
  duel.place(1, {0, 0}, {1, 0});
  duel.run(second / 2);
  EXPECT_NEAR(duel.lost(1, DamageKind::obstacle), 12, about);
  EXPECT_EQ(duel.top(1).velocity, (Vec2{1, 0}));
}

}  // namespace
}  // namespace quarters::top
