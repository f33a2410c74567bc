// The camp: earning keystones, and spending them.
#include "tests/games/sweeper/delve.hpp"

namespace quarters::sweeper {
namespace {

class Camp : public ::testing::Test {
 protected:
  std::string wish(const MetaCommand& command) { return apply(rules, profile, command).refusal.value_or("granted"); }
  [[nodiscard]] sweeper::Setup next() const { return make_setup(rules, profile, Seed{"1"}); }

  void win_at(int rank) {
    Delve game(rules, "1", {{"rank", std::to_string(rank)}});
    while (game.seen.phase != Phase::over) {
      game.hurry();
    }
    absorb(rules, profile, game.state, {});
  }

  Rules rules = frozen_rules();
  Profile profile = new_profile(rules);
};

TEST_F(Camp, AnAdventureLostAtOnceStillEarnsAKeystone) {
  Skirmish game;
  game.seen.hp = Health{1};
  game.dig(3, 0);
  absorb(rules, profile, game.state, {});
  EXPECT_EQ(profile.keystones, 1);
  EXPECT_TRUE(next().tutorial);
}

TEST_F(Camp, KeystonesBuyEachThingOnce) {
  profile.keystones = 6;
  EXPECT_THAT(next().unlocks, IsEmpty());
  EXPECT_EQ(wish(meta::PickHero{"giant"}), "that is not unlocked");
  EXPECT_EQ(wish(meta::Unlock{"giant"}), "granted");
  EXPECT_EQ(wish(meta::Unlock{"lamp"}), "granted");
  EXPECT_EQ(wish(meta::Unlock{"lamp"}), "that is not locked");
  EXPECT_THAT(wish(meta::Unlock{"knots"}), HasSubstr("do not have the keystones"));
  EXPECT_EQ(profile.keystones, 1);
  EXPECT_EQ(next().hero, "giant");
  EXPECT_THAT(next().unlocks, ElementsAre("lamp"));
}

TEST_F(Camp, UnlockingARelicOrATerrainMakesNoHeroStronger) {
  const View before = start(rules, next()).seen;
  profile.unlocked = lockable(rules);
  View after = start(rules, next()).seen;
  EXPECT_THAT(after.locked, IsEmpty());
  after.locked = before.locked;
  EXPECT_EQ(hash_of(after), hash_of(before));
}

TEST_F(Camp, OnlyAWinAtTheHighestOpenRankOpensTheNext) {
  EXPECT_EQ(wish(meta::PickRank{1}), "that is not unlocked");
  win_at(0);
  win_at(0);
  EXPECT_EQ(wish(meta::PickRank{2}), "that is not unlocked");
  EXPECT_EQ(wish(meta::PickRank{1}), "granted");
  EXPECT_EQ(next().rank, 1);
  EXPECT_FALSE(next().tutorial);
}

TEST_F(Camp, UnlockingEverythingCanBeUndoneWithNothingLostOrGained) {
  wish(meta::Switch{&Profile::unlocks_all, true});
  wish(meta::PickHero{"giant"});
  wish(meta::PickRank{2});
  EXPECT_EQ(next().rank, 2);
  win_at(0);
  wish(meta::Switch{&Profile::unlocks_all, false});
  EXPECT_EQ(next().hero, "digger");
  EXPECT_EQ(next().rank, 0);
}

TEST_F(Camp, WhatARemovedModUnlockedIsKeptAndPassedOver) {
  profile.unlocked = {"modded"};
  profile.hero = "modded";
  win_at(0);
  EXPECT_EQ(next().hero, "digger");
  EXPECT_THAT(profile.unlocked, ElementsAre("modded"));
}

}  // namespace
}  // namespace quarters::sweeper
