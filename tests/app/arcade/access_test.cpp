// Settings, and that every screen can be worked with any one device.
#include <set>

#include "app/arcade/poses.hpp"
#include "app/arcade/screens.hpp"
#include "store/sql.hpp"
#include "tests/app/arcade/visit.hpp"

namespace quarters::app {
namespace {

/// The widgets that the directional pad alone can reach.
std::set<std::string> reachable(Shell& shell, Driver& driver) {
  std::set<std::string> seen{std::string(shell.ui.focused())};
  std::vector<std::string> left(seen.begin(), seen.end());
  while (!left.empty()) {
    const std::string from = left.back();
    left.pop_back();
    for (const ui::PadButton way :
         {ui::PadButton::up, ui::PadButton::down, ui::PadButton::left, ui::PadButton::right}) {
      driver.send(ui::input::PointerMoved{driver.area_of(from).centre()});
      driver.press(way);
      if (seen.emplace(shell.ui.focused()).second) {
        left.emplace_back(shell.ui.focused());
      }
    }
  }
  return seen;
}

TEST(Access, TheDirectionalPadReachesEveryWidgetOfEveryScreen) {
  for (const Pose& pose : poses()) {
    testing::PlainDesk desk;
    Arcade arcade(rehearsal(), desk);
    Driver driver(arcade);
    pose.reach(driver);
    std::set<std::string> all;
    for (const ui::Stop& stop : arcade.shell.ui.stops()) {
      EXPECT_TRUE(all.insert(stop.id).second) << pose.name << " has two of " << stop.id;
    }
    if (!all.empty()) {
      // Left and right turn a dial, which may wake further buttons.
      EXPECT_THAT(reachable(arcade.shell, driver), ::testing::IsSupersetOf(all)) << pose.name;
    }
  }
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

TEST_F(RandomInput, NeverBreaksTheArcade) {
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

TEST_F(Visit, OneUnreadableSettingTakesNoOtherWithIt) {
  click({"settings", "motion"});
  close();
  SQLite::Database(folder / "quarters.db", SQLite::OPEN_READWRITE)
      .exec("UPDATE settings SET value_json = '900' WHERE key = 'music_percent'");
  restart();
  EXPECT_THAT(screen(), HasSubstr("music_percent"));
  EXPECT_TRUE(shell().ui.preferences.reduced_motion);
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
