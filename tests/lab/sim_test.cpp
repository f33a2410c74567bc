// `quarters lab sim`, as a designer uses it.
#include "lab/sim.hpp"

#include <gmock/gmock.h>
#include <sched.h>

#include <sstream>

#include "app/cli/command_line.hpp"
#include "app/registry.hpp"
#include "kernel/error.hpp"
#include "kernel/json.hpp"
#include "lab/csv.hpp"
#include "tests/support/files.hpp"

namespace quarters::lab {
namespace {

using app::Exit;
using ::testing::HasSubstr;
using ::testing::StartsWith;
using ::testing::ThrowsMessage;

class LabSim : public ::testing::Test {
 protected:
  Exit quarters(std::vector<std::string> arguments) {
    std::istringstream in;
    out.str("");
    err.str("");
    return app::run_command_line(std::move(arguments), {.in = in, .out = out, .err = err}, {});
  }

  Exit sim(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"lab", "sim", "--out", folder / "out"});
    return quarters(std::move(arguments));
  }

  [[nodiscard]] std::string written(const std::string& name) const {
    return testing::contents_of(folder / ("out/" + name));
  }
  [[nodiscard]] std::string results() const { return written("runs.csv") + written("summary.json"); }

  static Batch small_batch() {
    const host::GameType& game = app::registry().find("pong");
    return {.game = &game,
            .tables = game.load(host::read_tables(app::SetupRequest{}.sources(), "pong")),
            .seed = {"9"},
            .bots = {"random"},
            .runs_each = 200};
  }

  testing::ScratchFolder folder;
  std::ostringstream out;
  std::ostringstream err;
};

TEST_F(LabSim, EveryGameGivesTheSameFilesOnAnyNumberOfThreads) {
  for (const std::string_view id : app::registry().ids()) {
    const auto results_on = [&](const char* threads) {
      EXPECT_EQ(sim({std::string(id), "--runs", "5", "--seed", "7", "--bot", "random", "--threads", threads}),
                Exit::success);
      return results();
    };
    EXPECT_EQ(results_on("1"), results_on("3")) << id;
  }
}

TEST_F(LabSim, RunsArriveInOrderInABatchLongerThanItsBuffer) {
  std::int64_t next = 0;
  play_batch(small_batch(), 2, [&](const lab::Run& run) { EXPECT_EQ(run.number, next++); });
  EXPECT_EQ(next, 200);
}

TEST_F(LabSim, ALongerBatchStartsWithTheSameRuns) {
  ASSERT_EQ(sim({"pong", "--runs", "2", "--seed", "7"}), Exit::success);
  const std::string rows = written("runs.csv");
  ASSERT_EQ(sim({"pong", "--runs", "3", "--seed", "7"}), Exit::success);
  EXPECT_THAT(written("runs.csv"), StartsWith(rows));
}

TEST_F(LabSim, ARowsSeedPlaysThatRunAgain) {
  ASSERT_EQ(quarters({"run", "pong", "--seed", "run1-7", "--bot", "easy", "--bot", "greedy", "--json"}), Exit::success);
  const std::string hash = *parse_json(out.str()).find("hash")->as<std::string>();
  ASSERT_EQ(sim({"pong", "--runs", "2", "--seed", "7", "--bot", "easy"}), Exit::success);
  EXPECT_THAT(written("runs.csv"), ::testing::ContainsRegex("\n\"easy\",1,\"run1-7\",[01],[0-9]+,0x" + hash));
}

TEST_F(LabSim, TheSummaryHasEachBotsWinsAndFacts) {
  ASSERT_EQ(sim({"pong", "--runs", "4", "--seed", "7", "--bot", "random", "--bot", "lookahead", "--json"}),
            Exit::success);
  EXPECT_EQ(out.str(), written("summary.json"));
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
  ASSERT_EQ(sim({"pong", "--runs", "1", "--seed", "7", "--bot", "random", "--set", "format=set", "--tune",
                 "tuning.set_games=4"}),
            Exit::success);
  EXPECT_THAT(out.str(), ::testing::ContainsRegex("random won 0 of 1.*sets_lost +1.000.*games_lost +4.000"));
}

TEST_F(LabSim, ABadRequestIsRefusedAndLeavesEarlierResults) {
  ASSERT_EQ(sim({"pong", "--runs", "1"}), Exit::success);
  const std::string before = results();
  for (const std::vector<std::string>& arguments :
       std::vector<std::vector<std::string>>{{"pong"},
                                             {"chess", "--runs", "1"},
                                             {"pong", "--runs", "0"},
                                             {"pong", "--runs", "1", "--threads", "0"},
                                             {"pong", "--runs", "1", "--bot", "gredy"},
                                             {"pong", "--runs", "1", "--bot", "easy", "--bot", "easy"},
                                             {"pong", "--runs", "1", "--set", "format=long"}}) {
    EXPECT_EQ(sim(arguments), Exit::bad_usage) << ::testing::PrintToString(arguments);
    EXPECT_EQ(results(), before);
  }
}

TEST_F(LabSim, AFailureMidwayLeavesEarlierResultsAndNothingElse) {
  ASSERT_EQ(sim({"pong", "--runs", "1"}), Exit::success);
  const std::string before = results();
  EXPECT_THROW(simulate(small_batch(), 2, folder / "out", [](std::int64_t /*done*/) { throw Error("stop"); }), Error);
  EXPECT_EQ(results(), before);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder / "out"), {}), 2);
}

TEST_F(LabSim, AWorkersFailureReachesTheCaller) {
  Batch batch = small_batch();
  batch.bots = {"absent"};
  EXPECT_THROW(play_batch(batch, 2, [](const lab::Run& /*run*/) {}), UsageError);
}

TEST_F(LabSim, AFolderTakesOneBatchAtATime) {
  const auto start_another = [&](std::int64_t /*done*/) { simulate(small_batch(), 1, folder / "out", {}); };
  EXPECT_THAT([&] { simulate(small_batch(), 1, folder / "out", start_another); },
              ThrowsMessage<Error>(HasSubstr("another batch")));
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
