// `lab compare` and `lab tune`.
#include "lab/compare.hpp"
#include "lab/mod_writer.hpp"
#include "tests/lab/bazaar.hpp"
#include "tests/lab/workbench.hpp"
#include "tests/support/sessions.hpp"

namespace quarters::lab {
namespace {

using LabCompare = Workbench;
using LabTune = Workbench;

Comparison compare_with(const std::string& tuning) {
  const Batch::Request request{.runs = 600, .trials = 0};
  return compare(bazaar_batch("", request), bazaar_batch(tuning, request), {.threads = 2});
}

TEST_F(LabCompare, PairedSeedsShowADifferenceThatTwoIntervalsHide) {
  const Comparison result = compare_with("charm = 0.1");
  const Shift& wins = result.bots.find("greedy")->win_rate;
  EXPECT_TRUE(wins.difference.is_surely_above(0));
  EXPECT_NEAR(wins.difference.mean, wins.after.mean - wins.before.mean, 1e-9);
  EXPECT_FALSE(wins.after.is_surely_above(wins.before.interval.value_or(Interval{}).back()));
  EXPECT_THAT(result.collapsed.ids(), ::testing::IsEmpty());
}

TEST_F(LabCompare, AnItemWhosePickRateCollapsedIsNamed) {
  EXPECT_THAT(compare_with("charm = 0.4").collapsed.ids(), ::testing::ElementsAre("wares.spoon"));
}

TEST_F(LabCompare, AChangeThatAltersNothingIsInconclusiveAndNoChangeIsRefused) {
  const Words command{"lab", "compare", "pong", "--runs", "3"};
  EXPECT_EQ(quarters(command), Exit::bad_usage);
  ASSERT_EQ(quarters(command + Words{"--tune", "tuning.set_games=4"}), Exit::success);
  EXPECT_THAT(out.str(), ::testing::ContainsRegex("altered 0 runs.*inconclusive"));
}

TEST_F(LabTune, FindsAWholeNumberConfirmsItAndWritesAModThatItNeverOverwrites) {
  const Words command{"lab",
                      "tune",
                      "pong",
                      "--set",
                      "format=set",
                      "--vary",
                      "tuning.set_games=1..9",
                      "--goal",
                      "random.games_lost=4",
                      "--runs",
                      "3",
                      "--out",
                      folder / "tuned"};
  ASSERT_EQ(quarters(command), Exit::success) << out.str() << err.str();
  EXPECT_EQ(written("tuned/pong/tuning.toml"), "set_games = 4\n");
  EXPECT_THAT(out.str(), HasSubstr("the goal of 4 is reached"));
  EXPECT_EQ(quarters(command), Exit::failure);
  EXPECT_THAT(err.str(), HasSubstr("is already there"));
}

TEST_F(LabTune, AGoalOutOfReachFails) {
  EXPECT_EQ(quarters({"lab", "tune", "pong", "--vary", "tuning.set_games=3..5", "--goal", "random.win_rate=0.9",
                      "--runs", "10", "--out", folder / "tuned"}),
            Exit::failure);
  EXPECT_THAT(out.str(), HasSubstr("NOT reached"));
}

TEST_F(LabTune, ABadKnobOrGoalIsRefusedBeforeAnyRun) {
  for (const auto& [knob, goal, cause] :
       std::vector<std::array<std::string, 3>>{{"tuning.set_games=5..3", "greedy.win_rate=0.4", "LOW under HIGH"},
                                               {"tuning.set_games", "greedy.win_rate=0.4", "LOW..HIGH"},
                                               {"tuning.set_game=3..5", "greedy.win_rate=0.4", "set_games"},
                                               {"tuning.set_games=3..5000", "greedy.win_rate=0.4", "out of range"},
                                               {"tuning.set_games=3..5", "greedy.win_rate=40", "from 0 to 1"},
                                               {"tuning.set_games=3..5", "greedy.win_rat=0.4", "win_rate"},
                                               {"tuning.set_games=3..5", "gredy.win_rate=0.4", "greedy"},
                                               {"tuning.set_games=3..5", "0.4", "BOT.MEASURE"}}) {
    EXPECT_NE(quarters({"lab", "tune", "pong", "--vary", knob, "--goal", goal, "--out", folder / "tuned"}),
              Exit::success);
    EXPECT_THAT(err.str(), HasSubstr(cause));
    EXPECT_FALSE(std::filesystem::exists(folder / "tuned"));
  }
}

TEST_F(LabTune, AModOfKeysInListsAndTablesGivesTheTunedTables) {
  const host::GameType& game = testing::every_game().find("top");
  const Words keys{"weapons.sledge.melee.controls.0.duration", "weapons.sledge.melee.controls.2.duration",
                   "tuning.countdown"};
  Words tunes;
  std::ranges::transform(keys, std::back_inserter(tunes), [](const std::string& key) { return key + "=1.25"; });
  const host::Tables tuned = testing::tables_of(game, tunes);
  ModWriter(folder / "mod/top", keys).write(tuned->tree);
  host::TableSources sources = testing::sources_of(game);
  sources.mods = {folder / "mod"};
  EXPECT_EQ(host::load_tables(game, sources)->hash, tuned->hash);
}

}  // namespace
}  // namespace quarters::lab
