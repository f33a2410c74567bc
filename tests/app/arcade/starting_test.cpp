// What holds as soon as the window opens.
#include "tests/app/arcade/visit.hpp"

namespace quarters::app {
namespace {

using Starting = Visit;

TEST_F(Starting, EveryGamesTablesAreLoaded) {
  ASSERT_EQ(shell().machines.size(), registry().games.size());
  for (const Machine& machine : shell().machines) {
    EXPECT_NE(machine.start({.seed = Seed{"1"}}, host::Recording::off).status().flow, Flow::over) << machine.id();
  }
}

TEST_F(Starting, TheStoredSettingsAreInForceBeforeTheFirstFrame) {
  Settings settings = shell().keeper.settings();
  settings.effects_percent = 0;
  settings.interface.reduced_motion = true;
  shell().change_settings(settings);
  close();
  const Arcade fresh(rehearsal(folder.path()), desk);
  EXPECT_TRUE(fresh.shell.ui.preferences.reduced_motion);
  EXPECT_EQ(fresh.shell.keeper.settings().effects_percent, 0);
}

TEST_F(Starting, TheMenuIsAloneEvenAfterQuittingInAGame) {
  click({"play.sweeper", "start"});
  restart();
  EXPECT_EQ(scope(), "launcher");
  EXPECT_EQ(shell().screens.size(), 1);
}

TEST_F(Starting, ContinueShowsJustWhileThereIsASave) {
  EXPECT_THAT(screen(), Not(HasSubstr("Continue")));
  click({"play.sweeper", "start"});
  restart();
  EXPECT_THAT(screen(), HasSubstr("Continue"));
  let_a_bot_stand_in("random");
  click({"play.sweeper"});
  play_to_the_end();
  restart();
  EXPECT_THAT(screen(), Not(HasSubstr("Continue")));
}

TEST_F(Starting, ASecondWindowSaysThatItIsUnsavedAndLeavesTheFirstOnesGame) {
  click({"play.sweeper", "start"});
  const std::string seed = paused("sweeper").seed().text;
  shell().keeper.last_problems();
  {
    Arcade second(rehearsal(folder.path()), desk);
    Driver other(second);
    EXPECT_THAT(second.shell.reports.at(0).cause, HasSubstr("another window"));
    for (const char* id : {"ok", "new.sweeper", "reroll", "start", "replace"}) {
      other.click(id);
    }
    other.send(ui::input::FocusLost{});
    EXPECT_NE(second.shell.keeper.resume(second.shell.machine("sweeper")).seed().text, seed);
  }
  arcade.reset();
  restart();
  EXPECT_EQ(shell().keeper.resume(shell().machine("sweeper")).seed().text, seed);
}

TEST_F(Starting, WithNowhereToSaveItSaysSoOnceAndPlaysAWholeGame) {
  const std::filesystem::path nowhere = std::filesystem::path(folder.write("file", "")) / "below";
  restart([&](Surroundings& surroundings) { surroundings = rehearsal(nowhere); });
  EXPECT_THAT(screen(), ::testing::AllOf(HasSubstr("Nothing will be saved"), HasSubstr(nowhere.string())));
  let_a_bot_stand_in("random");
  click({"ok", "play.pour", "telemetry", "start"});
  EXPECT_TRUE(play_to_the_end().has_replay);
  EXPECT_TRUE(shell().keeper.last_problems().empty());
}

TEST_F(Starting, TheIdleGameOnACardPlaysAndKeepsNothing) {
  hands->send(ui::input::PointerMoved{hands->area_of("play.sweeper").centre()});
  const std::string before = screen();
  hands->wait(Seconds{20});
  EXPECT_NE(screen(), before);
  EXPECT_FALSE(shell().keeper.has_unfinished(shell().machine("sweeper")));
  EXPECT_TRUE(shell().keeper.records().empty());
}

TEST_F(Starting, TheDebugOverlayIsClosedAndItsKeyIsShown) {
  hands->press(Key::f3);
  hands->wait(Seconds{0.1F});
  EXPECT_THAT(screen(), HasSubstr("worst"));
  restart();
  hands->wait(Seconds{0.1F});
  EXPECT_THAT(screen(), ::testing::AllOf(Not(HasSubstr("worst")), HasSubstr("F3")));
}

}  // namespace
}  // namespace quarters::app
