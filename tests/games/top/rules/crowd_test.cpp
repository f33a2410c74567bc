// Bursts, clones, thrown obstacles, and matches of more than two.
#include "tests/games/top/rules/duel.hpp"

namespace quarters::top {
namespace {

const std::string cloning =
    "chassis.mirror={name='Mirror',skill={name='Clone',cooldown=1,clone={spin_share=0.25,lifetime=2}}}";

TEST(Bursts, OnePullFiresThemAllAndAStunCutsThemShort) {
  const std::vector<std::string> tunes{"weapons.gun.ranged={burst=3,burst_gap=0.1}"};
  Duel whole(tunes);
  whole.tap(0, {.fire = true});
  whole.run(second);
  EXPECT_EQ(whole.all<event::Shot>().size(), 3U);

  Duel cut(tunes);
  cut.tap(0, {.fire = true});
  cut.top(0).stunned = Ticks{3};
  cut.run(second);
  EXPECT_EQ(cut.all<event::Shot>().size(), 1U);
}

TEST(Bursts, AFiringHookCanWidenTheShot) {
  Duel duel({"screws.plain.hooks.on_fire_projectile={pellets=2,spread=90}"});
  duel.tap(0, {.fire = true});
  ASSERT_EQ(duel.state.world.projectiles.size(), 3U);
  EXPECT_NEAR(duel.state.world.projectiles.back().velocity.y, 15, about);
}

TEST(Clones, HaveAShareOfTheSpinChargeTheRivalAndEndOnTime) {
  Duel duel({cloning}, "///mirror/");
  duel.tap(0, {.skill = true});
  ASSERT_EQ(duel.state.world.tops.size(), 3U);
  EXPECT_NEAR(duel.top(2).spin.value, 25, about);
  duel.run((2 * second) + 1);
  EXPECT_GT(duel.lost(1, DamageKind::collision), 0);
  EXPECT_EQ(duel.lost(0, DamageKind::collision), 0);
  EXPECT_EQ(duel.state.world.tops.size(), 2U);
}

TEST(Clones, NeverCloneAndANewOneReplacesTheOld) {
  Duel duel({cloning}, "///mirror/");
  duel.hold(0, {.skill = true});
  duel.run((3 * second) - 1);
  EXPECT_EQ(duel.all<event::Cloned>().size(), 3U);
  EXPECT_EQ(duel.state.world.tops.size(), 3U);
}

TEST(Clones, DoNotKeepASideAlive) {
  Duel duel({cloning}, "///mirror/");
  duel.tap(0, {.skill = true});
  duel.top(0).spin = Spin{0.001F};
  duel.run();
  EXPECT_EQ(duel.state.world.rounds.at(0).winner, Seat{1});
}

TEST(Drops, ABarrierStopsTheRivalsShotsAndNotItsOwners) {
  Duel duel(
      {"chassis.mason={name='Mason',skill={name='Wall',cooldown=9,drop={distance=3,obstacle={name='Wall',solid=true,"
       "spares_owner=true,shape={type='rectangle',width=0.5,height=4}}}}}"},
      "///mason/");
  duel.top(1).gun.aim = half_turn;
  duel.hold(1, {.fire = true});
  duel.tap(0, {.fire = true, .skill = true});
  duel.run(second / 2);
  EXPECT_EQ(duel.lost(0, DamageKind::projectile), 0);
  EXPECT_NEAR(duel.lost(1, DamageKind::projectile), 4, about);
}

Duel four(Mode mode) {
  const Build plain = Duel().build("////");
  return Duel({}, "////", "////", {.builds = {plain, plain}, .mode = mode});
}

TEST(Crowds, AFreeForAllGoesOnUntilOneIsLeft) {
  Duel brawl = four(Mode::brawl);
  for (const std::size_t seat : {0U, 1U, 3U}) {
    EXPECT_EQ(brawl.state.world.phase, Phase::fight);
    brawl.top(seat).spin = Spin{0.001F};
    brawl.run();
  }
  EXPECT_EQ(brawl.state.world.rounds.at(0).winner, Seat{2});
}

TEST(Crowds, TeamMatesBounceUnhurtAndWinTogether) {
  Duel teams = four(Mode::teams);
  teams.place(0, {-2, 3}, {8, 0});
  teams.place(2, {2, 3});
  teams.run(second / 2);
  EXPECT_GT(teams.top(2).velocity.x, 1);
  EXPECT_EQ(teams.lost(2, DamageKind::collision), 0);
  while (!teams.state.world.is_over) {
    for (const std::size_t seat : {0U, 1U, 2U}) {
      teams.top(seat).spin = std::min(teams.top(seat).spin, Spin{0.001F});
    }
    teams.run();
  }
  EXPECT_THAT(status(teams.state).winning_seats(), ::testing::ElementsAre(Seat{1}, Seat{3}));
}

}  // namespace
}  // namespace quarters::top
