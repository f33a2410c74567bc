// Settings, remapping, typing, and input at random.
#include <set>

#include "app/arcade/screens.hpp"
#include "app/rehearsal/poses.hpp"
#include "store/sql.hpp"
#include "tests/app/arcade/visit.hpp"

namespace quarters::app {
namespace {

/// A dialog is the same one over whichever screen it opens.
std::string kind_of(const std::string& scope) { return scope.substr(scope.rfind('/') + 1); }

std::set<std::string> kinds_that_shot_paints() {
  std::set<std::string> kinds;
  for (const Pose& pose : poses()) {
    testing::PlainDesk desk;
    Arcade arcade(rehearsal(), desk);
    Driver driver(arcade);
    pose.reach(driver);
    kinds.insert(kind_of(arcade.shell.ui.active_scope()));
  }
  return kinds;
}

/// The game on the screen is known by its music.
bool is_in_real_time(const Shell& shell) {
  return std::ranges::any_of(shell.machines, [&](const Machine& machine) {
    return machine.cabinet->look().music == shell.music && machine.cabinet->game().info().is_real_time;
  });
}

class RandomInput : public Visit {
 protected:
  void wander(int steps) {
    for (int step = 0; step < steps; ++step) {
      act();
      if (scope() == "match" && is_in_real_time(shell()) && rng_.chance(0.1F)) {
        play_out();
      }
      arcade->frame({}, Seconds{0.1F});
      ASSERT_TRUE(shell().reports.empty()) << step << ": " << screen();
      visited.insert(scope());
      if (shell().has_quit()) {
        restart([later = std::chrono::hours{++restarts_}](Surroundings& surroundings) {
          surroundings.now = [then = surroundings.now(), later] { return then + later; };
        });
      }
    }
  }

  void go_to_lobby(std::string_view game) {
    shell().go_home();
    shell().open(lobby_screen(shell(), shell().machine(game)));
    hands->wait(Seconds{0.1F});
  }

  std::set<std::string> visited;

 private:
  /// To the result; or, from a test drive, back to the lobby.
  void play_out() {
    for (int frames = 0; scope() == "match"; ++frames) {
      ASSERT_LT(frames, 36'000);
      arcade->frame({}, Seconds{0.1F});
    }
  }

  void act() {
    constexpr std::array keys{Key::up,     Key::down, Key::left,      Key::right, Key::enter,
                              Key::escape, Key::tab,  Key::page_down, Key::t,     Key::f3};
    const std::vector<ui::Stop>& stops = shell().ui.stops();
    if (stops.empty() || rng_.chance(0.4F)) {
      hands->press(rng_.pick(keys));
      return;
    }
    // The less tried of two, so that every corner is reached.
    const std::string one = rng_.pick(stops).id;
    const std::string other = rng_.pick(stops).id;
    const std::string& chosen = clicks_[scope() + one] < clicks_[scope() + other] ? one : other;
    ++clicks_[scope() + chosen];
    hands->click(chosen);
  }

  Rng rng_;
  std::map<std::string, int> clicks_;
  int restarts_ = 0;
};

TEST_F(RandomInput, NeverBreaksTheArcadeAndFindsNoScreenThatShotLacks) {
  wander(1000);
  // Each game's lobby and each of its pages gets its turn, however long the last one held on.
  for (const std::string_view game : registry().ids()) {
    go_to_lobby(game);
    wander(200);
    for (const std::string_view page : shell().machine(game).cabinet->look().pages) {
      for (int visit = 0; visit < 4; ++visit) {
        go_to_lobby(game);
        hands->click(page);
        visited.insert(scope());
        wander(25);
      }
    }
  }
  EXPECT_THAT(visited, ::testing::IsSupersetOf({"match", "match/pause", "result", "viewer", "lobby.garage",
                                                "lobby.workshop", "lobby.editor", "lobby.sandbox", "settings"}));
  ui::speak(ui::Language::en, {});
  const std::set<std::string> painted = kinds_that_shot_paints();
  for (const std::string& scope : visited) {
    EXPECT_TRUE(painted.contains(kind_of(scope))) << scope;
  }
}

TEST_F(Visit, SettingsAndRemappedKeysSurviveARestart) {
  click({"settings", "motion"});
  hands->send(ui::input::PointerMoved{hands->area_of("music").centre()});
  hands->press(Key::right);
  click({"tab.1", "key.0.up"});
  hands->press(Key::f5);
  hands->press(Key::t);
  restart();
  EXPECT_TRUE(shell().ui.preferences.reduced_motion);
  EXPECT_EQ(shell().keeper.settings().music_percent, 55);

  click({"play.pong", "start"});
  hands->send(ui::input::KeyChanged{Key::t});
  hands->wait(Seconds{1});
  EXPECT_THAT(to_json(*paused("pong").match().view(Seat{0}).find("paddles")), HasSubstr("\"y\":70"));
}

TEST_F(Visit, ARemappedShortcutWorksAfterARestartAndItsOldKeyDoesNot) {
  click({"settings", "tab.2", "key.sweeper.map"});
  hands->press(Key::w);
  EXPECT_THAT(screen(), HasSubstr("another use"));
  hands->press(Key::p);
  click({"button.sweeper.map"});
  hands->press(ui::PadButton::north);
  restart();
  click({"play.sweeper", "tutorial", "start"});
  hands->press(Key::m);
  EXPECT_EQ(scope(), "match");
  hands->press(Key::p);
  EXPECT_EQ(scope(), "match/pack");
  hands->press(ui::PadButton::north);
  EXPECT_EQ(scope(), "match");
  // Ending the round had that button, and now has the map's.
  hands->press(ui::PadButton::left_bumper);
  hands->wait(Seconds{10});
  EXPECT_THAT(screen(), HasSubstr("ROUND 2"));
}

TEST_F(Visit, ARemappedGamepadButtonWorksAfterARestartAndIsTheOneShown) {
  click({"settings", "tab.1", "button.primary"});
  hands->press(ui::PadButton::north);
  restart();
  click({"play.top", "start"});
  hands->wait(Seconds{3.2F});
  const auto ready_skills = [&] { return std::ranges::count(split(screen(), '\n'), "Ready"); };
  hands->press(ui::PadButton::up);
  const auto before = ready_skills();
  EXPECT_THAT(screen(), HasSubstr("Y\nDash"));
  hands->press(ui::PadButton::north);
  hands->wait(Seconds{0.05F});
  EXPECT_EQ(ready_skills(), before - 1);
}

TEST_F(Visit, AWrongSettingIsResetAloneAndSaysSoOnce) {
  click({"settings", "motion"});
  close();
  SQLite::Database(folder / "quarters.db", SQLite::OPEN_READWRITE)
      .exec(
          "UPDATE settings SET value_json = '900' WHERE key = 'music_percent';"
          "UPDATE settings SET value_json = '{{' WHERE key = 'fullscreen';"
          "UPDATE settings SET value_json = json_set(value_json, '$.text_percent', 7) WHERE key = 'interface'");
  restart();
  std::string told;
  for (; scope() == "launcher/report"; hands->press(Key::enter)) {
    told += screen();
  }
  EXPECT_THAT(told, ::testing::AllOf(HasSubstr("music_percent"), HasSubstr("fullscreen"), HasSubstr("text_percent")));
  EXPECT_TRUE(shell().ui.preferences.reduced_motion);
  EXPECT_EQ(shell().ui.preferences.text_percent, 100);
  restart();
  EXPECT_EQ(scope(), "launcher");
}

TEST_F(Visit, AnInputMethodKeepsItsKeysWhileItComposesAName) {
  click({"profiles", "rename.1"});
  hands->send(ui::input::Typed{.text = "ㄊㄨㄛ", .is_draft = true});
  EXPECT_THAT(screen(), HasSubstr("ㄊㄨㄛ"));
  for (const Key key : {Key::backspace, Key::enter, Key::escape}) {
    hands->press(key);
  }
  EXPECT_TRUE(shell().ui.text_field());
  type("陀螺");
  EXPECT_FALSE(shell().ui.text_field());
  EXPECT_EQ(shell().keeper.profiles().front().name, "陀螺");
}

TEST_F(Visit, EscapeDropsADraftThatItsInputMethodHasAbandoned) {
  click({"profiles", "rename.1"});
  hands->send(ui::input::Typed{.text = "ㄊㄨㄛ", .is_draft = true});
  hands->press(Key::escape);
  EXPECT_THAT(screen(), Not(HasSubstr("ㄊㄨㄛ")));
  hands->press(Key::escape);
  EXPECT_EQ(scope(), "profiles");
}

TEST_F(Visit, AProfileCanBeNamedWithAGamepadAlone) {
  using ui::PadButton;
  for (const PadButton button : {PadButton::up, PadButton::up, PadButton::left, PadButton::south, PadButton::down,
                                 PadButton::south, PadButton::up, PadButton::up, PadButton::south, PadButton::start}) {
    hands->press(button);
  }
  restart();
  EXPECT_THAT(shell().keeper.profiles().front().name, ::testing::MatchesRegex("[zxcvbnm]"));
}

TEST_F(Visit, AStillScreenDrawsTheSameFrameAgain) {
  click({"settings"});
  hands->wait(Seconds{2});
  const ui::DrawList before = shell().ui.canvas.list();
  hands->wait(Seconds{1});
  EXPECT_TRUE(before == shell().ui.canvas.list());
}

}  // namespace
}  // namespace quarters::app
