// The garage's commands, and the way from a profile to a match and back.
#include <gmock/gmock.h>

#include "kernel/hash.hpp"
#include "tests/games/top/tables.hpp"

namespace quarters::top {
namespace {

class Garage : public ::testing::Test {
 protected:
  void carry_out(const MetaCommand& command) { EXPECT_EQ(apply(rules, profile, command).refusal, std::nullopt); }

  void expect_refused(const MetaCommand& command) {
    const Hash before = hash_of(profile);
    EXPECT_FALSE(apply(rules, profile, command).accepted()) << "command " << command.index();
    EXPECT_EQ(hash_of(profile), before);
  }

  /// A match that the seat has won.
  [[nodiscard]] State won_by(Seat seat) const {
    State state = start(rules, make_setup(rules, profile, Seed{"1"}));
    state.world.rounds.assign(2, {.winner = seat});
    state.world.is_over = true;
    return state;
  }

  Rules rules = frozen_rules();
  Profile profile = new_profile(rules);
  BuildId plain = profile.builds.at(0).id;
  BuildId brawler = profile.builds.at(1).id;
};

TEST_F(Garage, StartsWithThePresetsAndTheEasiestOpponent) {
  EXPECT_EQ(profile.own_build().name, "Plain");
  EXPECT_EQ(profile.find(brawler)->parts, rules.builds.find("brawler")->parts);
  EXPECT_EQ(new_profile(shipped_rules()).seats[1].bot, "easy");
}

TEST_F(Garage, ACopyIsPickedAndChangesApartFromItsOriginal) {
  carry_out(meta::CopyBuild{" 陀螺 <b>🎲 "});
  carry_out(meta::FitPart{profile.own, Slot::top, "large"});
  EXPECT_EQ(profile.own_build().name, "陀螺 <b>🎲");
  EXPECT_EQ(profile.own_build().stats.value_or(Stats{}).spin_hp_max, Spin{120});
  EXPECT_EQ(profile.find(plain)->parts[Slot::top], "plain");
}

TEST_F(Garage, HoldsTwentyFourBuilds) {
  while (profile.builds.size() < 24 && !HasFailure()) {
    carry_out(meta::CopyBuild{"Copy"});
  }
  expect_refused(meta::CopyBuild{"Copy"});
}

TEST_F(Garage, ANameHasOneToTwentyFourCharactersHoweverManyBytes) {
  carry_out(meta::RenameBuild{plain, std::string(23, 'a') + "陀"});
  for (const std::string& name : {std::string(25, 'a'), std::string("  "), std::string("\xFF")}) {
    expect_refused(meta::RenameBuild{plain, name});
    expect_refused(meta::CopyBuild{name});
  }
}

TEST_F(Garage, ACommandThatNamesNothingChangesNothing) {
  const BuildId none{99};
  expect_refused(meta::RenameBuild{none, "Name"});
  expect_refused(meta::DeleteBuild{none});
  expect_refused(meta::FitPart{none, Slot::top, "large"});
  expect_refused(meta::FitPart{plain, Slot::shaft, "large"});
  expect_refused(meta::PickOwn{none});
  expect_refused(meta::FillSeat{Seat{1}, {"greedy", none}});
  expect_refused(meta::FillSeat{Seat{1}, {"random"}});
}

TEST_F(Garage, DeletingABuildInUseUnpicksItAndTheLastOneStays) {
  carry_out(meta::FillSeat{Seat{1}, {"greedy", plain}});
  carry_out(meta::DeleteBuild{plain});
  EXPECT_EQ(profile.own, brawler);
  EXPECT_EQ(profile.seats[1].build, std::nullopt);
  expect_refused(meta::DeleteBuild{brawler});
}

TEST_F(Garage, TheRivalsBuildIsThePickedOneOrTheSeeds) {
  const Seed seed{"3"};
  carry_out(meta::PickOwn{brawler});
  carry_out(meta::FillSeat{Seat{1}, {"greedy", plain}});
  EXPECT_EQ(make_setup(rules, profile, seed).builds,
            (std::vector{profile.find(brawler)->parts, profile.find(plain)->parts}));
  carry_out(meta::FillSeat{Seat{1}, {"greedy"}});
  EXPECT_EQ(make_setup(rules, profile, seed).builds[1], draw_build(rules, seed, Seat{1}));
}

TEST_F(Garage, ABuildWhosePartIsGoneIsKeptFlaggedAndStillPlayable) {
  const Rules modded = frozen_rules({"screws.modded.name=Modded"});
  ASSERT_TRUE(apply(modded, profile, meta::FitPart{plain, Slot::trait_screw, "modded"}).accepted());
  carry_out(meta::FitPart{plain, Slot::shaft, "heavy"});
  EXPECT_EQ(profile.own_build().parts[Slot::trait_screw], "modded");
  EXPECT_FALSE(profile.own_build().stats.has_value());
  const auto setup = make_setup(rules, profile, Seed{"1"});
  EXPECT_TRUE(validate(rules, setup).accepted());
  EXPECT_EQ(setup.builds[0][Slot::shaft], "heavy");
}

TEST_F(Garage, TheOpponentIsAPersonOrABotThatStillExists) {
  carry_out(meta::FillSeat{Seat{1}, {}});
  EXPECT_TRUE(players(rules, profile)[1].is_person());
  profile.seats[1].bot = "from a removed mod";
  EXPECT_EQ(players(rules, profile)[1].bot, "greedy");
}

TEST_F(Garage, ABotCountsAsBeatenOnceAndOnlyByAPerson) {
  absorb(rules, profile, won_by(Seat{1}), players(rules, profile));
  absorb(rules, profile, won_by(Seat{0}), {{.bot = "random"}, {.bot = "greedy"}});
  EXPECT_TRUE(profile.beaten.empty());
  absorb(rules, profile, won_by(Seat{0}), players(rules, profile));
  absorb(rules, profile, won_by(Seat{0}), players(rules, profile));
  EXPECT_THAT(profile.beaten, ::testing::ElementsAre("greedy"));
}

}  // namespace
}  // namespace quarters::top
