// A player's visit to the arcade: a data folder that outlasts restarts, and hands to work it with.
#pragma once

#include <gmock/gmock.h>

#include <memory>

#include "app/registry.hpp"
#include "app/rehearsal/driver.hpp"
#include "host/load.hpp"
#include "kernel/json.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/files.hpp"

namespace quarters::app {

using ::testing::HasSubstr;
using ::testing::Not;
using ui::Key;

class Visit : public ::testing::Test {
 protected:
  Visit() { restart(); }

  /// Closes the window, and opens it again on the same data folder.
  void restart(const std::function<void(Surroundings&)>& adjust = nullptr) {
    close();
    Surroundings surroundings = rehearsal(folder.path());
    if (adjust) {
      adjust(surroundings);
    }
    arcade = std::make_unique<Arcade>(std::move(surroundings), desk);
    hands = std::make_unique<Driver>(*arcade);
  }

  void close() {
    if (arcade) {
      hands->send(ui::input::Closed{});
      arcade.reset();
    }
  }

  void let_a_bot_stand_in(const std::string& bot) { shell().surroundings.stand_in = bot; }

  void click(std::initializer_list<std::string> ids) {
    for (const std::string& id : ids) {
      hands->click(id);
    }
  }

  void type(const std::string& text) {
    hands->send(ui::input::Typed{text});
    hands->press(Key::enter);
  }

  /// Returns the game's record.
  store::Record play_to_the_end() {
    hands->wait_for("result");
    hands->wait(Seconds{1});
    return shell().keeper.records().back();
  }

  [[nodiscard]] Shell& shell() const { return arcade->shell; }
  [[nodiscard]] const std::string& scope() const { return shell().ui.active_scope(); }

  /// All the text that is showing, a line for each piece.
  [[nodiscard]] std::string screen() const {
    std::string all;
    for (const ui::Text& text : testing::texts_in(shell().ui.canvas.list())) {
      all += text.block.text + "\n";
    }
    return all;
  }

  /// Pauses, and returns the game as it was saved.
  host::Session paused(std::string_view game) {
    hands->send(ui::input::FocusLost{});
    return shell().keeper.resume(shell().machine(game));
  }

  /// Plays the kept replay through, expecting it to match what was recorded.
  host::Replay verified(const store::Record& record) {
    host::Playback playback = host::open_replay(registry(), shell().keeper.replay(record.id));
    while (!playback.at_end()) {
      playback.step();
    }
    EXPECT_FALSE(playback.first_difference());
    EXPECT_EQ(playback.match().status().flow, Flow::over);
    return playback.replay();
  }

  testing::ScratchFolder folder;
  testing::PlainDesk desk;
  std::unique_ptr<Arcade> arcade;
  std::unique_ptr<Driver> hands;
};

/// What holds for every registered game.
class EveryGame : public Visit, public ::testing::WithParamInterface<std::string_view> {
 protected:
  void start() { click({"play." + game, "start"}); }
  [[nodiscard]] bool is_timed() const { return shell().machine(game).cabinet->look().is_timed; }

  std::string game{GetParam()};
};

/// What holds for the games that two seats play in real time.
class EveryDuel : public EveryGame {};

}  // namespace quarters::app
