// The lab must find what is there, and not what is not.
#include <fmt/core.h>

#include "tests/lab/bazaar.hpp"
#include "tests/lab/workbench.hpp"

namespace quarters::lab {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

Words subjects_of(const std::vector<Alarm>& alarms, Concern kind) {
  Words subjects;
  for (const Alarm& alarm : alarms) {
    if (alarm.kind == kind) {
      subjects.push_back(alarm.subject);
    }
  }
  return subjects;
}

Estimate effect_of(const Findings& found, const std::string& ware) {
  return found.items.find("wares." + ware)->effect.value_or(Estimate{});
}

TEST(LabAlarms, AnItemWorthThirtyPointsRaisesThePowerAlarmAlone) {
  const Findings found = findings_of(bazaar_batch("charm = 0.3", {.seed = {"1"}, .runs = 100, .trials = 2000}));
  EXPECT_THAT(subjects_of(found.alarms, Concern::item_power), ElementsAre("wares.charm"));
  EXPECT_NEAR(effect_of(found, "charm").mean, 0.3, 0.1);
}

TEST(LabAlarms, AnItemInFocusIsMeasuredAlone) {
  const Findings found =
      findings_of(bazaar_batch("charm = 0.3", {.seed = {"1"}, .runs = 10, .trials = 1000, .focus = {"charm"}}));
  EXPECT_THAT(subjects_of(found.alarms, Concern::item_power), ElementsAre("wares.charm"));
  EXPECT_EQ(found.items.find("wares.plain")->verdict, ItemVerdict::inconclusive);
}

TEST(LabAlarms, ABuildDefiningItemMayBeStrongIfItIsSeldomTaken) {
  const Findings found =
      findings_of(bazaar_batch("charm = 0.3\nis_defining = true", {.runs = 500, .trials = 4000, .focus = {"charm"}}));
  EXPECT_TRUE(effect_of(found, "charm").is_surely_above(0.1));
  EXPECT_EQ(found.items.find("wares.charm")->verdict, ItemVerdict::allowed);
}

TEST(LabAlarms, AnItemThatIsNeverPickedRaisesTheDeadItemAlarmOnceItHasHadOffersEnough) {
  EXPECT_THAT(subjects_of(findings_of(bazaar_batch("", {.runs = 600})).alarms, Concern::dead_item),
              ElementsAre("wares.dud"));
  EXPECT_THAT(findings_of(bazaar_batch("", {.runs = 20})).alarms, IsEmpty());
}

TEST(LabAlarms, ANeutralItemRaisesThePowerAlarmInUnderOneBatchInTwentyAndItsIntervalHoldsZero) {
  int alarmed = 0;
  int covered = 0;
  for (int batch = 0; batch < 100; ++batch) {
    const Findings found = findings_of(bazaar_batch("", {.seed = {std::to_string(batch)}, .trials = 400}));
    alarmed += subjects_of(found.alarms, Concern::item_power).empty() ? 0 : 1;
    covered += effect_of(found, "plain").is_surely_outside({0, 0}) ? 0 : 1;
  }
  EXPECT_LT(alarmed, 5);
  EXPECT_GE(covered, 90);
}

TEST(LabAlarms, AnItemThatOnlySurvivorsMeetGainsNothingByIt) {
  const Batch batch = bazaar_batch("", {.runs = 1000, .trials = 30'000});
  Rate with_it;
  Crew{}.play(batch, [&](const lab::Run& run) {
    if (std::ranges::count(run.taken, "wares.late") > 0) {
      with_it.add(run.won);
    }
  });
  const Findings found = findings_of(batch);
  EXPECT_GT(with_it.estimate().mean, found.bots.find("greedy")->win_rate + 0.15);
  EXPECT_NEAR(effect_of(found, "late").mean, 0, 0.04);
  EXPECT_EQ(found.items.find("wares.late")->verdict, ItemVerdict::fine);
}

TEST(LabAlarms, WithTooFewRunsEveryItemIsInconclusive) {
  const Findings found = findings_of(bazaar_batch("charm = 0.3", {.runs = 30}));
  for (const auto& [id, item] : found.items.entries) {
    EXPECT_EQ(item.verdict, ItemVerdict::inconclusive) << id;
  }
  EXPECT_EQ(subjects_of(found.notes, Concern::inconclusive).size(), 1);
}

TEST(LabAlarms, AnArchetypeWithMostOfTheWinsRaisesItsAlarm) {
  EXPECT_THAT(subjects_of(findings_of(bazaar_batch("charm = 0.6", {.runs = 1000})).alarms, Concern::archetype),
              ElementsAre("Charm"));
}

TEST(LabAlarms, ARunThatNeverEndsIsStoppedAndReportedWithItsSeed) {
  Batch batch = bazaar_batch("stalls = 0", {.seed = {"s"}, .runs = 1, .trials = 0});
  batch.plan.settings.method.most_steps = 50;
  const Findings found = findings_of(batch);
  ASSERT_THAT(subjects_of(found.alarms, Concern::endless_run), ElementsAre("greedy"));
  EXPECT_EQ(found.alarms.front().seed, "run0-s");
  EXPECT_EQ(found.bots.find("greedy")->unfinished, 1);
}

using LabGames = Workbench;

TEST_F(LabGames, AnOverpoweredCatalystThatAModAddsToPourIsFoundAndItsCommandShowsIt) {
  // One hard ante, played hastily, so that the test is quick.
  folder.write("my mod/pour/targets.toml", "rounds = [1, 1, 300000]");
  folder.write("my mod/pour/bots.toml", "greedy = { positions = 2, memory = 1 }");
  folder.write("my mod/lab/method.toml", "probes = 2\nrandom_picks = 1");
  folder.write("my mod/pour/catalysts.toml", R"(
[midas]
name = "Midas"
blurb = "Everything is worth far more."
archetype = "variety"
role = "payoff"
price = 2
abilities = [{ do = { type = "mult", amount = 20000 } }]
)");
  ASSERT_EQ(sim({"pour", "--mod", folder / "my mod", "--runs", "40", "--trials", "80", "--json"}), Exit::success)
      << err.str();
  const Value summary = parse_json(out.str());
  const Value::Array& alarms = *summary.find("alarms")->as<Value::Array>();
  ASSERT_FALSE(alarms.empty()) << to_json(*summary.find("items")->find("catalysts.midas"));
  EXPECT_EQ(to_json(*alarms.front().find("kind")), R"("item_power")");
  EXPECT_EQ(to_json(*alarms.front().find("subject")), R"("catalysts.midas")");

  std::filesystem::create_symlink(program(), folder / "quarters");
  ASSERT_TRUE(
      shell("unset DISPLAY WAYLAND_DISPLAY; PATH=.:$PATH; " + *alarms.front().find("command")->as<std::string>()))
      << written("said");
  EXPECT_THAT(written("said"), ::testing::AllOf(HasSubstr(" Midas"), HasSubstr("The run is won")));
}

TEST_F(LabGames, AWeakPartOfATopIsFoundFromTheBuildsThatSeedsDeal) {
  ASSERT_EQ(sim({"top", "--runs", "320", "--tune", "tops.comet.base.spin_hp_max=20"}), Exit::success);
  EXPECT_THAT(out.str(), ::testing::ContainsRegex("Alarms.*Comet wins [0-9.]+%"));
  EXPECT_THAT(written("out/report.html"), HasSubstr("Match-ups"));
}

TEST_F(LabGames, APoorBotOrAFixedBuildIsNoEvidenceAgainstAPart) {
  ASSERT_EQ(sim({"top", "--runs", "40", "--bot", "random"}, "poor"), Exit::success);
  EXPECT_THAT(out.str(), HasSubstr("No alarms"));
  ASSERT_EQ(sim({"top", "--runs", "20", "--set", "build0=striker", "--tune", "tops.comet.base.spin_hp_max=20"}),
            Exit::success);
  EXPECT_THAT(out.str(), HasSubstr("No alarms"));
}

TEST_F(LabGames, ShopsThatNobodyCanAffordRaiseTheEconomysAlarms) {
  folder.write("mod/lab/method.toml", "probes = 0");
  ASSERT_EQ(sim({"pour", "--runs", "6", "--trials", "0", "--mod", folder / "mod", "--tune",
                 "targets.rounds=[1,1,1,1,1,1]", "--tune", "tuning.stats.round_pay=0", "--tune",
                 "tuning.stats.pour_pay=0", "--tune", "tuning.stats.prices=10"}),
            Exit::success)
      << err.str();
  EXPECT_THAT(out.str(), ::testing::ContainsRegex("Alarms.*A shop sells 0.*afford nothing at 3 shops in a row"));
}

}  // namespace
}  // namespace quarters::lab
