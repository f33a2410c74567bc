#include "app/rehearsal/poses.hpp"

#include "app/registry.hpp"
#include "kernel/overloaded.hpp"

namespace quarters::app {
namespace {

using ui::Key;
using Moves = std::vector<ui::Move>;

void follow(Driver& driver, const Moves& moves) {
  for (const ui::Move& move : moves) {
    match(
        move, [&](std::string_view id) { driver.click(id); }, [&](Key key) { driver.press(key); },
        [&](const ui::input::Typed& typed) { driver.send(typed); }, [&](Seconds time) { driver.wait(time); },
        [&](const ui::Until& until) { driver.play_until(until.scope, until.widget); });
  }
}

/// A bot plays for the person on any way that waits for something.
Pose pose_of(std::string name, const std::string& game, Moves moves) {
  return {std::move(name), [game, moves = std::move(moves)](Driver& driver) {
            const bool waits = std::ranges::any_of(moves, [](const ui::Move& move) {
              return std::holds_alternative<ui::Until>(move) || std::holds_alternative<Seconds>(move);
            });
            driver.stand_in(waits ? "greedy" : "");
            if (!game.empty()) {
              driver.click("play." + game);
            }
            follow(driver, moves);
          }};
}

void finish_match(Driver& driver, const std::string& game) {
  // A turn-based game that is played well is long.
  driver.stand_in(registry().find(game).info().is_real_time ? "greedy" : "random");
  follow(driver, {"play." + game, "start", Key::space});
  driver.wait_for("result");
  driver.wait(Seconds{1});
}

Pose pose_after(std::string name, const std::vector<std::string>& games, const Moves& moves) {
  return {std::move(name), [games, moves](Driver& driver) {
            for (const std::string& game : games) {
              if (game != games.front()) {
                driver.click("home");
              }
              finish_match(driver, game);
            }
            follow(driver, moves);
          }};
}

void add_game_poses(std::vector<Pose>& all, const std::string& game, const ui::Look& look) {
  const auto showing_off = [&](const Moves& then) {
    Moves moves(look.shown_off_by.begin(), look.shown_off_by.end());
    moves.insert(moves.end(), then.begin(), then.end());
    return moves;
  };
  all.push_back(pose_of(game, game, showing_off({"start", Key::space, look.shown_off_after})));
  all.push_back(pose_of(game + "_lobby", game, {}));
  for (const std::string_view page : look.pages) {
    all.push_back(pose_of(game + "_" + std::string(page), game, showing_off({page})));
  }
  for (const ui::Sight& sight : look.sights) {
    all.push_back(pose_of(game + "_" + std::string(sight.name), game, sight.moves));
  }
  all.push_back(pose_after(game + "_result", {game}, {}));
  all.push_back(pose_after(game + "_replay", {game}, {"replay", Seconds{2}, "timeline"}));
}

}  // namespace

std::vector<Pose> poses() {
  const std::vector<ui::Sight> from_the_launcher{{"launcher", {Seconds{1}}},
                                                 {"profiles", {"profiles"}},
                                                 {"rename", {"profiles", "rename.1", ui::input::Typed{"Quarter"}}},
                                                 {"settings", {"settings"}},
                                                 {"controls", {"settings", "tab.1"}},
                                                 {"key", {"settings", "tab.1", "key.0.up"}},
                                                 {"shortcuts", {"settings", "tab.2"}},
                                                 {"seed", {"seed"}},
                                                 {"which_game", {"seed", ui::input::Typed{"2026"}, Key::enter}},
                                                 {"no_replays", {"replays"}},
                                                 {"no_records", {"records"}},
                                                 {"quit", {Key::escape}}};
  const std::vector<ui::Sight> from_a_lobby{{"pause", {"start", Key::space, Seconds{12}, Key::escape}},
                                            {"debug", {"start", Key::space, Seconds{12}, Key::f3, Seconds{2}}},
                                            {"unfinished", {"start", Seconds{1}, Key::escape, "new"}}};
  std::vector<Pose> all;
  std::vector<std::string> games;
  all.reserve(from_the_launcher.size());
  for (const ui::Sight& sight : from_the_launcher) {
    all.push_back(pose_of(std::string(sight.name), "", sight.moves));
  }
  for (const std::unique_ptr<Cabinet>& cabinet : make_cabinets()) {
    add_game_poses(all, games.emplace_back(cabinet->game().info().id), cabinet->look());
  }
  const std::string& first = games.front();
  for (const ui::Sight& sight : from_a_lobby) {
    all.push_back(pose_of(std::string(sight.name), first, sight.moves));
  }
  all.push_back({"daily", [first](Driver& driver) { driver.click("daily." + first); }});
  all.push_back({"problem", [](Driver& driver) { driver.send(ui::input::FileDropped{"missing.replay"}); }});
  all.push_back({"damage", [](Driver& driver) { driver.pretend_damage(); }});
  all.push_back(pose_after("take_over", {first}, {"replay", Seconds{2}, "take_over"}));
  all.push_back(pose_after("delete_replay", {first}, {"home", "replays", "delete.0"}));
  all.push_back(pose_after("replays", games, {"home", "replays"}));
  all.push_back(pose_after("records", games, {"home", "records"}));
  return all;
}

}  // namespace quarters::app
