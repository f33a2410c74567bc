// `quarters lab sim`, as a designer uses it.
#include "lab/sim.hpp"

#include <sched.h>

#include "app/registry.hpp"
#include "lab/csv.hpp"
#include "tests/lab/bazaar.hpp"
#include "tests/lab/workbench.hpp"
#include "tests/support/errors.hpp"

namespace quarters::lab {
namespace {

using LabSim = Workbench;

TEST_F(LabSim, EveryGameGivesTheSameFilesOnAnyNumberOfThreadsOrShards) {
  for (const std::string_view game : app::registry().ids()) {
    const std::string id(game);
    const Words batch{id, "--runs", "4", "--seed", "7", "--bot", "random"};
    ASSERT_EQ(sim(batch + Words{"--threads", "1"}, id + "1"), Exit::success) << err.str();
    for (const char* shard : {"2/3", "0/3", "1/3"}) {
      ASSERT_EQ(sim(batch + Words{"--threads", "3", "--shard", shard}, id + "3"), Exit::success) << err.str();
    }
    ASSERT_EQ(quarters({"lab", "merge", folder / (id + "3")}), Exit::success) << err.str();
    EXPECT_EQ(results(id + "1"), results(id + "3")) << id;
  }
}

TEST_F(LabSim, RunsArriveInOrderInABatchLongerThanItsBuffer) {
  std::int64_t next = 0;
  Crew{.threads = 2}.play(bazaar_batch("", {.runs = 200}), [&](const lab::Run& run) { EXPECT_EQ(run.number, next++); });
  EXPECT_EQ(next, 300);
}

TEST_F(LabSim, ALongerBatchStartsWithTheSameRuns) {
  ASSERT_EQ(sim({"pong", "--runs", "2"}, "two"), Exit::success);
  ASSERT_EQ(sim({"pong", "--runs", "3"}, "three"), Exit::success);
  EXPECT_THAT(written("three/runs.csv"), ::testing::StartsWith(written("two/runs.csv")));
}

TEST_F(LabSim, ARowsSeedPlaysThatRunAgain) {
  for (const std::string game : {"pong", "pour", "sweeper"}) {
    const Words rival = game == "pong" ? Words{"--bot", "greedy"} : Words{};
    ASSERT_EQ(quarters(Words{"run", game, "--seed", "run1-7", "--json", "--bot", "random"} + rival), Exit::success);
    const std::string hash = *parse_json(out.str()).find("hash")->as<std::string>();
    ASSERT_EQ(sim({game, "--runs", "2", "--seed", "7", "--bot", "random"}, game), Exit::success);
    EXPECT_THAT(written(game + "/runs.csv"),
                ::testing::ContainsRegex("\n\"random\",1,\"run1-7\",[01],[0-9]+,0x" + hash));
  }
}

TEST_F(LabSim, TheSummaryHasEachBotsWinsAndFacts) {
  ASSERT_EQ(sim({"pong", "--runs", "4", "--seed", "7", "--bot", "random", "--bot", "lookahead", "--json"}),
            Exit::success);
  EXPECT_EQ(out.str(), written("out/summary.json"));
  EXPECT_THAT(err.str(), HasSubstr("8 of 8 runs"));
  const Value summary = parse_json(out.str());
  EXPECT_EQ(summary.find("runs")->number(), 8);
  EXPECT_EQ(to_json(*summary.find("alarms")), "[]");
  const Value& bots = *summary.find("bots");
  EXPECT_EQ(bots.find("lookahead")->find("win_rate")->number(), 1);
  EXPECT_EQ(bots.find("random")->find("runs")->number(), 4);
  EXPECT_EQ(bots.find("random")->find("wins")->number(), 0);
  EXPECT_EQ(to_json(*bots.find("random")->find("facts")->find("games_lost")), R"({"mean":3.0,"interval":[3.0,3.0]})");
}

TEST_F(LabSim, OptionsAndTuningReachTheRuns) {
  ASSERT_EQ(sim({"pong", "--runs", "1", "--bot", "random", "--set", "format=set", "--tune", "tuning.set_games=4"}),
            Exit::success);
  EXPECT_THAT(out.str(), ::testing::ContainsRegex("random won 0 of 1.*sets_lost +1.00.*games_lost +4.00"));
}

TEST_F(LabSim, ABadRequestIsRefusedAndMakesNoFolder) {
  for (const Words& arguments : std::vector<Words>{{"pong"},
                                                   {"chess", "--runs", "1"},
                                                   {"pong", "--runs", "0"},
                                                   {"pong", "--runs", "1", "--threads", "0"},
                                                   {"pong", "--runs", "1", "--bot", "gredy"},
                                                   {"pong", "--runs", "1", "--bot", "easy", "--bot", "easy"},
                                                   {"pong", "--runs", "1", "--shard", "2/2"},
                                                   {"pong", "--runs", "1", "--shard", "1"},
                                                   {"pong", "--runs", "1", "--trials", "1"},
                                                   {"pour", "--runs", "1", "--item", "nothing"},
                                                   {"pong", "--runs", "1", "--set", "format=long"}}) {
    EXPECT_EQ(sim(arguments), Exit::bad_usage) << ::testing::PrintToString(arguments);
    EXPECT_FALSE(std::filesystem::exists(folder / "out"));
  }
}

TEST_F(LabSim, AFolderThatHoldsAnotherBatchIsLeftAsItWas) {
  ASSERT_EQ(sim({"pong", "--runs", "1"}), Exit::success);
  const std::string before = results();
  for (const auto& [arguments, cause] :
       std::vector<std::pair<Words, std::string>>{{{"--runs", "2"}, "runs 1, not 2"},
                                                  {{"--runs", "1", "--seed", "2"}, "seed"},
                                                  {{"--runs", "1", "--shard", "0/2"}, "shard count"},
                                                  {{"--runs", "1", "--tune", "tuning.set_games=4"}, "tables"}}) {
    EXPECT_EQ(sim(Words{"pong"} + arguments), Exit::failure);
    EXPECT_THAT(err.str(), ::testing::AllOf(HasSubstr("holds another batch"), HasSubstr(cause)));
    EXPECT_EQ(results(), before);
  }
  folder.write("mine/report.html", "mine");
  EXPECT_EQ(sim({"pong", "--runs", "1"}, "mine"), Exit::failure);
  EXPECT_EQ(written("mine/report.html"), "mine");
}

TEST_F(LabSim, ABatchThatWasCutOffAtAnyByteResumesToTheSameResults) {
  const Words batch{"mines", "--runs", "6"};
  ASSERT_EQ(sim(batch), Exit::success);
  const std::string log = written("out/shard-0-of-1.jsonl");
  for (std::size_t kept = 0; kept < log.size(); kept += 97) {
    const std::string name = std::to_string(kept);
    folder.write(name + "/shard-0-of-1.jsonl", log.substr(0, kept));
    ASSERT_EQ(sim(batch, name), Exit::success) << err.str();
    EXPECT_EQ(results(name), results()) << kept;
  }
  EXPECT_THAT(err.str(), HasSubstr("5 of 6 runs were already played"));
}

TEST_F(LabSim, CtrlCAndAFullDiskKeepTheFinishedRuns) {
  const Words batch{"pong", "--runs", "60", "--threads", "1"};
  ASSERT_EQ(sim(batch), Exit::success);
  const std::string start = command_line(Words{program(), "lab", "sim"} + batch) + " --out ";
  EXPECT_FALSE(
      shell(start + "stopped & until [ \"$(cat stopped/shard-* | wc -l)\" -gt 3 ]; do :; done; kill -INT $!; wait $!"));
  EXPECT_THAT(written("said"), HasSubstr("the same command resumes"));
  EXPECT_FALSE(shell("trap '' XFSZ; ulimit -f 16; " + start + "full"));
  EXPECT_THAT(written("said"), HasSubstr("shard-0-of-1.jsonl: cannot write it"));
  for (const char* name : {"stopped", "full"}) {
    ASSERT_EQ(sim(batch, name), Exit::success);
    EXPECT_THAT(err.str(), HasSubstr("of 60 runs were already played"));
    EXPECT_EQ(results(name), results());
  }
}

TEST_F(LabSim, AWorkersFailureReachesTheCaller) {
  Batch batch = bazaar_batch("", {.runs = 50});
  batch.plan.bots = {"absent"};
  EXPECT_THROW(Crew{.threads = 2}.play(batch, [](const lab::Run& /*run*/) {}), UsageError);
}

TEST_F(LabSim, AShardTakesOneWriterAtATime) {
  const Batch batch = bazaar_batch("", {});
  const Crew crew{.progress = [&](auto... /*counts*/) { play_shard(batch, {}, {}, folder / "out", "1"); }};
  EXPECT_THAT(testing::error_of([&] { play_shard(batch, {}, crew, folder / "out", "1"); }),
              HasSubstr("another batch is writing"));
}

TEST_F(LabSim, AFileInTheFoldersPlaceIsNamedAndKept) {
  const std::string file = folder.write("out", "mine");
  EXPECT_EQ(sim({"pong", "--runs", "1"}), Exit::failure);
  EXPECT_THAT(err.str(), HasSubstr(file));
  EXPECT_EQ(testing::contents_of(file), "mine");
}

TEST(LabThreads, FollowTheAffinityMask) {
  cpu_set_t all;
  ASSERT_EQ(sched_getaffinity(0, sizeof all, &all), 0);
  cpu_set_t one{};
  CPU_SET(static_cast<std::size_t>(sched_getcpu()), &one);
  ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
  EXPECT_EQ(available_threads(), 1U);
  ASSERT_EQ(sched_setaffinity(0, sizeof all, &all), 0);
}

TEST(LabCsv, TextIsQuotedAndNeverAFormula) {
  EXPECT_EQ(csv_text("a,\"b\"\n球"), "\"a,\"\"b\"\"\n球\"");
  for (const std::string formula : {"=1+1", "+1", "-1", "@A1", "\t=1"}) {
    EXPECT_EQ(csv_text(formula), "\"'" + formula + "\"");
  }
}

}  // namespace
}  // namespace quarters::lab
