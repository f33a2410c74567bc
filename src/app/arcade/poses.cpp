#include "app/arcade/poses.hpp"

#include "app/registry.hpp"

namespace quarters::app {
namespace {

constexpr Seconds into_the_match{12};

void start_match(Driver& driver, const std::string& game) {
  driver.click("play." + game);
  driver.click("start");
  driver.press(ui::Key::space);
}

/// A turn-based game does not end by itself, and a good run is long.
void let_it_end(Driver& driver, const std::string& game) {
  if (!registry().find(game).info().is_real_time) {
    driver.stand_in("random");
  }
}

void finish_match(Driver& driver, const std::string& game) {
  let_it_end(driver, game);
  start_match(driver, game);
  driver.wait_for("result");
  driver.wait(Seconds{1});
}

void add_game_poses(std::vector<Pose>& all, const Cabinet& cabinet) {
  const std::string game(cabinet.game().info().id);
  const auto add = [&](const std::string& suffix, const auto& reach) {
    all.push_back({game + suffix, [game, reach](Driver& driver) { reach(driver, game); }});
  };
  const ui::Look look = cabinet.look();
  const auto show_off = [presses = look.shown_off_by](Driver& driver, const std::string& id) {
    driver.click("play." + id);
    for (const std::string_view press : presses) {
      driver.click(press);
    }
  };
  add("", [show_off, time = look.shown_off_after](Driver& driver, const std::string& id) {
    show_off(driver, id);
    driver.click("start");
    driver.press(ui::Key::space);
    driver.wait(time);
  });
  add("_lobby", [](Driver& driver, const std::string& id) { driver.click("play." + id); });
  for (const std::string_view page : look.pages) {
    add("_" + std::string(page), [show_off, page](Driver& driver, const std::string& id) {
      show_off(driver, id);
      driver.click(page);
    });
  }
  for (const std::string_view scene : look.scenes) {
    add("_" + std::string(scene), [scene](Driver& driver, const std::string& id) {
      driver.stand_in("greedy");
      start_match(driver, id);
      driver.play_until("match." + std::string(scene));
      driver.wait(Seconds{0.3F});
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
