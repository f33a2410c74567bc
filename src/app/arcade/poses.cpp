#include "app/arcade/poses.hpp"

namespace quarters::app {
namespace {

constexpr Seconds into_the_match{12};

void start_match(Driver& driver, const std::string& game) {
  driver.click("play." + game);
  driver.click("start");
  driver.press(ui::Key::space);
}

void finish_match(Driver& driver, const std::string& game) {
  start_match(driver, game);
  driver.wait_for("result");
  driver.wait(Seconds{1});
}

void add_game_poses(std::vector<Pose>& all, const Cabinet& cabinet) {
  const std::string game(cabinet.game().info().id);
  const auto add = [&](const std::string& suffix, auto reach) {
    all.push_back({game + suffix, [game, reach](Driver& driver) { reach(driver, game); }});
  };
  add("", [](Driver& driver, const std::string& id) {
    start_match(driver, id);
    driver.wait(into_the_match);
  });
  add("_lobby", [](Driver& driver, const std::string& id) { driver.click("play." + id); });
  for (const std::string_view page : cabinet.look().pages) {
    add("_" + std::string(page), [page](Driver& driver, const std::string& id) {
      driver.click("play." + id);
      driver.click(page);
    });
  }
  add("_result", finish_match);
  add("_replay", [](Driver& driver, const std::string& id) {
    finish_match(driver, id);
    driver.click("replay");
    driver.wait(Seconds{2});
    driver.click("timeline");
  });
}

}  // namespace

std::vector<Pose> poses() {
  std::vector<Pose> all;
  std::vector<std::string> games;
  for (const std::unique_ptr<Cabinet>& cabinet : make_cabinets()) {
    games.emplace_back(cabinet->game().info().id);
    add_game_poses(all, *cabinet);
  }
  all.insert(all.begin(), {"launcher", [](Driver& driver) { driver.wait(Seconds{1}); }});
  for (const char* name : {"profiles", "settings", "seed"}) {
    all.push_back({name, [name](Driver& driver) { driver.click(name); }});
  }
  all.push_back({"controls", [](Driver& driver) {
                   driver.click("settings");
                   driver.click("tab.1");
                 }});
  for (const auto& [name, key] : {std::pair{"pause", ui::Key::escape}, std::pair{"debug", ui::Key::f3}}) {
    all.push_back({name, [game = games.front(), pressed = key](Driver& driver) {
                     start_match(driver, game);
                     driver.wait(into_the_match);
                     driver.press(pressed);
                     driver.wait(Seconds{2});
                   }});
  }
  for (const char* name : {"replays", "records"}) {
    all.push_back({name, [games, name](Driver& driver) {
                     for (const std::string& game : games) {
                       finish_match(driver, game);
                       driver.click("home");
                     }
                     driver.click(name);
                   }});
  }
  return all;
}

}  // namespace quarters::app
