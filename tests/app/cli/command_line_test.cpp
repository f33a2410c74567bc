// The command line, from arguments to output and exit code.
#include "app/cli/command_line.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <sstream>

#include "app/folders.hpp"
#include "app/registry.hpp"
#include "host/replay.hpp"
#include "kernel/json.hpp"
#include "tests/support/console.hpp"
#include "tests/support/files.hpp"

namespace quarters::app {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;
using Arguments = std::vector<std::string>;

constexpr WindowCommands no_display{
    .open = [](const WindowRequest& /*request*/, const Console& /*console*/) { return std::optional<Exit>(); },
    .shoot = [](const ShotRequest& /*request*/, const Console& /*console*/) { return Exit::failure; }};

/// Prints what it was asked to open or paint.
constexpr WindowCommands echoing_window{
    .open =
        [](const WindowRequest& request, const Console& console) {
          console.out << request.setup.game << '|' << request.setup.seed.value_or("") << '|' << request.watch_bot << '|'
                      << request.replay << '|' << request.data_dir << '|' << request.watch_tables;
          return std::optional(Exit::success);
        },
    .shoot =
        [](const ShotRequest& request, const Console& console) {
          console.out << request.screen << '|' << request.out << '|' << request.language << '|' << request.size;
          return Exit::success;
        }};

struct Outcome : testing::Printed {
  /// One member of the JSON that was printed, or of its first item.
  [[nodiscard]] std::string member(std::string_view key) const {
    const Value printed = parse_json(out);
    const auto* items = printed.as<Value::Array>();
    const Value* found = (items != nullptr ? items->at(0) : printed).find(key);
    return found != nullptr ? to_json(*found) : "absent";
  }
};

Outcome invoke(const Arguments& arguments, const WindowCommands& window = no_display, const std::string& input = "") {
  return {testing::run_quarters(arguments, input, window)};
}

class CommandLine : public ::testing::Test {
 protected:
  void SetUp() override { setenv("QUARTERS_DATA_DIR", (folder / "data").c_str(), 1); }
  void TearDown() override { unsetenv("QUARTERS_DATA_DIR"); }

  [[nodiscard]] Outcome record() const { return invoke({"run", "top", "--seed", "7", "--record", replay, "--json"}); }

  testing::ScratchFolder folder;
  std::string replay = folder / "game.replay";
};

TEST_F(CommandLine, HelpAndVersionGoToStandardOutput) {
  const Outcome help = invoke({"--help"});
  EXPECT_EQ(help.exit, Exit::success);
  for (const char* command : {"play", "run", "replay", "pipe", "check", "shot"}) {
    EXPECT_THAT(help.out, HasSubstr(std::string("\n  ") + command));
  }
  EXPECT_EQ(invoke({"--version"}).out, "Quarters " QUARTERS_VERSION "\n");
}

TEST_F(CommandLine, AGamesHelpListsItsOptionsAndBots) {
  EXPECT_THAT(invoke({"run", "top", "--help"}).out, AllOf(HasSubstr("build0"), HasSubstr("Bots: random, greedy")));
}

TEST_F(CommandLine, BadUsageExitsTwoAndNamesTheCauseOnStandardError) {
  const std::vector<std::pair<Arguments, const char*>> slips{
      {{"dance"}, "dance"},
      {{"run"}, "GAME"},
      {{"run", "tpo"}, R"(did you mean "top"?)"},
      {{"run", "top", "--fast"}, "--fast"},
      {{"run", "top", "--seed", " "}, "seed is empty"},
      {{"run", "top", "--bot", "gredy"}, R"(did you mean "greedy"?)"},
      {{"run", "top", "--bot", "easy", "--bot", "easy", "--bot", "easy"}, "seats 2"},
      {{"run", "top", "--set", "mode"}, "OPTION=VALUE"},
      {{"run", "top", "--set", "colour=red"}, "colour"},
      {{"run", "top", "--tune", "tuning.dt"}, "TABLE.KEY=VALUE"},
      {{"replay"}, "subcommand"},
      {{"replay", "verify"}, "FILE"}};
  for (const auto& [arguments, cause] : slips) {
    const Outcome outcome = invoke(arguments);
    EXPECT_EQ(outcome.exit, Exit::bad_usage) << cause;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
    EXPECT_EQ(outcome.out, "");
  }
}

TEST_F(CommandLine, ABadFileOrTableExitsOne) {
  const std::vector<std::pair<Arguments, std::string>> faults{
      {{"replay", "show", replay}, replay + ": cannot read"},
      {{"replay", "verify", folder.write("notes.txt", "some notes")}, "not a Quarters replay"},
      {{"run", "top", "--tune", "tuning.arena_radius=1"}, "allowed: 5 to 100"},
      {{"run", "top", "--record", folder / "no/file"}, "cannot write"},
      {{"check", "--mod", folder / "none"}, "no such folder"}};
  for (const auto& [arguments, cause] : faults) {
    const Outcome outcome = invoke(arguments);
    EXPECT_EQ(outcome.exit, Exit::failure) << cause;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
}

TEST_F(CommandLine, RunPrintsJsonWhoseHashItsReplayVerifiesTo) {
  const Outcome run = record();
  EXPECT_EQ(run.member("game"), R"("top")");
  EXPECT_EQ(run.member("seed"), R"("7")");
  EXPECT_THAT(run.member("won"), ::testing::AnyOf("true", "false"));
  EXPECT_THAT(run.member("ticks"), ::testing::MatchesRegex("[0-9]+"));
  const Outcome verified = invoke({"--json", "replay", "verify", replay});
  EXPECT_EQ(verified.exit, Exit::success);
  EXPECT_EQ(verified.member("ok"), "true");
  EXPECT_EQ(verified.member("hash"), run.member("hash"));
}

TEST_F(CommandLine, AReplayTellsTheStoryThatItsRunTold) {
  const Outcome run =
      invoke({"run", "top", "--seed", "any text", "--bot", "hard", "--bot", "easy", "--record", replay});
  EXPECT_THAT(run.out, AllOf(StartsWith("Cyber Top, seed any text\nSeat 0 is the hard bot."), HasSubstr("Round 2")));
  EXPECT_EQ(invoke({"replay", "show", replay}).out, run.out);
}

TEST_F(CommandLine, VerifyNamesTheFirstTickThatDiffersAndGoesOnToTheNextFile) {
  ASSERT_EQ(record().exit, Exit::success);
  host::Replay altered = host::unpack_replay(testing::contents_of(replay));
  *altered.tables.find("tuning")->find("countdown") = Value{9.0};
  const std::string changed = folder.write("changed.replay", pack(altered));
  const Outcome outcome = invoke({"replay", "verify", changed, replay});
  EXPECT_EQ(outcome.exit, Exit::failure);
  EXPECT_THAT(outcome.err, HasSubstr(changed + ": tick 0 differs"));
  EXPECT_THAT(outcome.out, StartsWith(replay + ": verified"));
  EXPECT_THAT(invoke({"replay", "show", changed}).err, HasSubstr("resumes from each snapshot"));
}

TEST_F(CommandLine, AModAndATuneOfTheSameKeyPlayTheSameGame) {
  folder.write("mod/top/tuning.toml", "arena_radius = 10");
  const std::string modded = invoke({"run", "top", "--seed", "7", "--mod", folder / "mod", "--json"}).member("hash");
  EXPECT_EQ(invoke({"run", "top", "--seed", "7", "--tune", "tuning.arena_radius=10", "--json"}).member("hash"), modded);
  EXPECT_NE(record().member("hash"), modded);
}

TEST_F(CommandLine, ModsBeforeAndAfterTheCommandBothApplyInOrder) {
  folder.write("first/top/tuning.toml", "arena_radius = 9\nmax_speed = 12");
  folder.write("second/top/tuning.toml", "arena_radius = 10");
  EXPECT_EQ(invoke({"--mod", folder / "first", "run", "top", "--seed", "7", "--mod", folder / "second", "--json"})
                .member("hash"),
            invoke({"run", "top", "--seed", "7", "--tune", "tuning.arena_radius=10", "--tune", "tuning.max_speed=12",
                    "--json"})
                .member("hash"));
}

TEST_F(CommandLine, CheckListsEveryProblemOfAMod) {
  EXPECT_EQ(invoke({"check"}).exit, Exit::success);
  const std::string table = folder.write("mod/top/tuning.toml", "dt = nan\narena_raduis = 10");
  const Outcome outcome = invoke({"check", "--mod", folder / "mod"});
  EXPECT_EQ(outcome.exit, Exit::failure);
  EXPECT_THAT(outcome.out, HasSubstr("top: 2 problems"));
  EXPECT_THAT(outcome.err,
              AllOf(HasSubstr(table + ":1: tuning.dt: nan"), HasSubstr(table + ":2: tuning.arena_raduis")));
}

TEST_F(CommandLine, ThePipeAnswersOnStandardOutputAndSurvivesABadLine) {
  const Outcome outcome = invoke({"pipe"}, no_display, "oops\n{\"do\":\"start\",\"game\":\"top\"}\n");
  EXPECT_EQ(outcome.exit, Exit::success);
  EXPECT_THAT(outcome.out, AllOf(StartsWith(R"({"ok":false)"), HasSubstr("\n{\"ok\":true")));
}

TEST_F(CommandLine, HeadlessCommandsNeitherMakeNorReadTheDataDirectory) {
  const auto run_all = [&] {
    const std::string run = record().out;
    return run + invoke({"check"}).out + invoke({"replay", "verify", replay}).out +
           invoke({"pipe"}, no_display, R"({"do":"start","game":"top","seed":"1"})").out;
  };
  const std::string without = run_all();
  ASSERT_EQ(data_folder(""), folder / "data");
  EXPECT_FALSE(std::filesystem::exists(folder / "data"));
  folder.write("data/top/tuning.toml", "arena_radius = 6");
  EXPECT_EQ(run_all(), without);
}

TEST_F(CommandLine, TheWindowIsGivenWhatWasTyped) {
  EXPECT_EQ(invoke({}, echoing_window).out, "|||||0");
  EXPECT_EQ(
      invoke({"play", "top", "--seed", "7", "--watch", "hard", "--data-dir", "D", "--watch-tables"}, echoing_window)
          .out,
      "top|7|hard||D|1");
  EXPECT_EQ(invoke({"replay", "watch", "F"}, echoing_window).out, "|||F||0");
  EXPECT_EQ(invoke({"shot", "S", "--out", "F", "--lang", "zh_TW", "--size", "9x8"}, echoing_window).out,
            "S|F|zh_TW|9x8");
}

TEST_F(CommandLine, WithNoDisplayItSaysSoAndTellsAGameAsText) {
  ASSERT_EQ(record().exit, Exit::success);
  for (const Arguments& arguments : {Arguments{}, Arguments{"play", "top"}, Arguments{"replay", "watch", replay}}) {
    const Outcome outcome = invoke(arguments);
    EXPECT_EQ(outcome.exit, Exit::success);
    EXPECT_THAT(outcome.err, HasSubstr("no display"));
    EXPECT_THAT(outcome.out, HasSubstr("\nOver after "));
  }
}

TEST_F(CommandLine, SandRunsASceneAlikeOnEitherEngine) {
  const std::string scene = folder.write("scene.txt", "s#w\r\n.#o\r\n.#.\r\n");
  EXPECT_EQ(invoke({"sand", scene}).out, ".#.\n.#o\ns#w\n");
  const Outcome vector = invoke({"sand", scene, "--json"});
  EXPECT_EQ(vector.member("settled"), "true");
  EXPECT_EQ(invoke({"sand", scene, "--engine", "reference", "--json"}).member("hash"), vector.member("hash"));
  const Outcome cut_short = invoke({"sand", scene, "--ticks", "1", "--json"});
  EXPECT_EQ(cut_short.member("ticks"), "1");
  EXPECT_EQ(cut_short.member("settled"), "false");
}

TEST_F(CommandLine, SandTellsABadSceneFromBadUsage) {
  const std::string scene = folder.write("scene.txt", "..\n.?\n");
  const Outcome outcome = invoke({"sand", scene});
  EXPECT_EQ(outcome.exit, Exit::failure);
  EXPECT_THAT(outcome.err, HasSubstr("scene.txt: line 2, column 2"));
  EXPECT_EQ(invoke({"sand", folder / "absent.txt"}).exit, Exit::failure);
  EXPECT_EQ(invoke({"sand", scene, "--engine", "diesel"}).exit, Exit::bad_usage);
  EXPECT_EQ(invoke({"sand", scene, "--ticks", "-1"}).exit, Exit::bad_usage);
}

TEST_F(CommandLine, FittingPoursTargetsWritesAModThatLoads) {
  const Outcome outcome = invoke(
      {"lab", "fit", "pour", "--runs", "2", "--tune", "targets.rounds=[1,1,1]", "--out", folder / "fitted", "--json"});
  ASSERT_EQ(outcome.exit, Exit::success) << outcome.err;
  EXPECT_THAT(testing::contents_of(folder / "fitted/pour/targets.toml"),
              StartsWith("rounds = [\n  " + std::to_string(std::stoi(outcome.member("target")))));
  EXPECT_EQ(invoke({"check", "--mod", folder / "fitted"}).exit, Exit::success);
}

TEST_F(CommandLine, FittingNeverOverwritesATable) {
  const std::string own = folder.write("mine/pour/targets.toml", "endless_growth = 2");
  EXPECT_THAT(invoke({"lab", "fit", "pour", "--out", folder / "mine"}).err, HasSubstr("is already there"));
  EXPECT_EQ(testing::contents_of(own), "endless_growth = 2");
}

TEST_F(CommandLine, FittingRefusesAFolderThatCannotBeMadeBeforeItPlays) {
  const Outcome outcome = invoke({"lab", "fit", "pour", "--out", folder.write("file", "")});
  EXPECT_EQ(outcome.exit, Exit::failure);
  EXPECT_THAT(outcome.err, HasSubstr("cannot make the folder"));
}

}  // namespace
}  // namespace quarters::app
