// What lasts between runs.
#include <gmock/gmock.h>

#include "tests/games/pour/tables.hpp"

namespace quarters::pour {
namespace {

using ::testing::ElementsAre;

class Profiles : public ::testing::Test {
 protected:
  [[nodiscard]] pour::Setup next_setup() const { return make_setup(rules, profile, Seed{"1"}); }

  /// The frozen tables have six rounds.
  void finish_a_run(int rounds_cleared) {
    State state{.run = {.setup = next_setup(), .phase = Phase::over, .has_won = rounds_cleared >= 6}};
    state.run.history.feats[Feat::rounds] = rounds_cleared;
    state.run.history.reactions = {"silt"};
    absorb(rules, profile, state, players(rules, profile));
  }

  bool choose(Shelf shelf, const std::string& id) { return apply(rules, profile, meta::Choose{shelf, id}).accepted(); }
  void unlock_all(bool is_on) {
    EXPECT_TRUE(apply(rules, profile, meta::Switch{&Profile::unlocks_all, is_on}).accepted());
  }
  [[nodiscard]] bool knows(std::string_view id) const {
    return knows_material(rules, profile, rules.materials.place_of(id));
  }

  Rules rules = frozen_rules();
  Profile profile = new_profile(rules);
};

TEST_F(Profiles, OnlyTheFirstRunHasTheTutorial) {
  EXPECT_TRUE(next_setup().tutorial);
  finish_a_run(1);
  EXPECT_FALSE(next_setup().tutorial);
}

TEST_F(Profiles, EveryRunEarnsInsightAndEachClearedAnteMore) {
  finish_a_run(0);
  EXPECT_EQ(profile.insight, 3);
  EXPECT_THAT(next_setup().archetypes, ElementsAre("plain"));
  finish_a_run(5);
  EXPECT_EQ(profile.insight, 3 + 3 + 1);
  EXPECT_THAT(next_setup().archetypes, ElementsAre("plain", "fancy"));
}

TEST_F(Profiles, AnAchievementNeedsItsFeatInOneRunAndThenLasts) {
  finish_a_run(2);
  finish_a_run(2);
  EXPECT_FALSE(choose(Shelf::beakers, "flask"));
  finish_a_run(3);
  finish_a_run(0);
  EXPECT_TRUE(choose(Shelf::beakers, "flask"));
  EXPECT_EQ(next_setup().beaker, "flask");
}

TEST_F(Profiles, AStakeOpensOnWinningTheOneBelow) {
  finish_a_run(5);
  EXPECT_FALSE(choose(Shelf::stakes, "copper"));
  finish_a_run(6);
  finish_a_run(6);
  EXPECT_FALSE(choose(Shelf::stakes, "iron"));
  EXPECT_TRUE(choose(Shelf::stakes, "copper"));
  finish_a_run(6);
  EXPECT_TRUE(choose(Shelf::stakes, "iron"));
  finish_a_run(6);
  EXPECT_EQ(next_setup().stake, 3);
}

TEST_F(Profiles, OnlyAKnownDeckBeakerOrStakeCanBeChosen) {
  unlock_all(true);
  EXPECT_FALSE(choose(Shelf::decks, "tarot"));
  EXPECT_FALSE(choose(Shelf::catalysts, "chipper"));
}

TEST_F(Profiles, UnlockAllOpensEverythingButAchievesNothing) {
  unlock_all(true);
  EXPECT_TRUE(choose(Shelf::decks, "lone"));
  finish_a_run(6);
  EXPECT_TRUE(choose(Shelf::stakes, "iron"));
  EXPECT_THAT(next_setup().archetypes, ElementsAre("plain", "fancy"));
  EXPECT_TRUE(knows("wood"));

  unlock_all(false);
  EXPECT_EQ(next_setup().deck, "usual");
  EXPECT_EQ(next_setup().stake, 1);
  EXPECT_FALSE(choose(Shelf::beakers, "flask"));
  EXPECT_FALSE(choose(Shelf::stakes, "copper"));
}

TEST_F(Profiles, RemovingAModKeepsProgressAndStillGivesAValidSetup) {
  profile = {.deck = "modded", .beaker = "modded", .stake = 40, .stakes_won = 39, .reactions = {"modded"}};
  EXPECT_TRUE(validate(rules, next_setup()).accepted());
  finish_a_run(6);
  EXPECT_EQ(profile.stakes_won, 39);
  EXPECT_THAT(profile.reactions, ElementsAre("modded", "silt"));
}

TEST_F(Profiles, AMaterialIsKnownFromTheFirstDeckOrFromAReaction) {
  EXPECT_TRUE(knows("sand") && knows("glass"));
  EXPECT_FALSE(knows("mud"));
  finish_a_run(0);
  EXPECT_TRUE(knows("mud"));
  EXPECT_FALSE(knows("wood"));
}

TEST_F(Profiles, AsShippedThreeArchetypesAreOpenAndTheRestTakeAboutTenRuns) {
  rules = shipped_rules();
  profile = new_profile(rules);
  EXPECT_EQ(next_setup().archetypes.size(), 3);
  int runs = 0;
  for (; next_setup().archetypes.size() < 8 && runs < 100; ++runs) {
    finish_a_run(8);
  }
  EXPECT_NEAR(runs, 10, 3);
}

TEST_F(Profiles, AsShippedEveryMaterialCanBecomeKnown) {
  rules = shipped_rules();
  profile.insight = 10'000;
  for (const std::string_view id : rules.reactions.ids()) {
    profile.reactions.emplace_back(id);
  }
  for (const std::string_view id : rules.materials.ids()) {
    EXPECT_TRUE(knows(id)) << id;
  }
}

}  // namespace
}  // namespace quarters::pour
