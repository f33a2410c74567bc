// A game told as text, the same whether it is being played or replayed.
#pragma once

#include <string>
#include <vector>

#include "host/game_type.hpp"
#include "host/snapshot.hpp"

namespace quarters::app {

struct StoryLine {
  Ticks tick;
  std::string text;
  QUARTERS_FIELDS(StoryLine, tick, text)
};

struct Story {
  std::string game;
  std::string seed;
  std::vector<Player> players;
  bool over = false;
  bool won = false;  ///< By seat 0.
  std::vector<Seat> winners;
  Ticks ticks;
  std::string hash;
  std::vector<StoryLine> story;
  QUARTERS_FIELDS(Story, game, seed, players, over, won, winners, ticks, hash, story)

  static Story begin(const host::GameType& type, const host::Heading& heading);
  /// Takes in the events of the step that has just happened.
  void follow(const host::Match& match, Ticks now);
  void finish(const host::Match& match, Ticks now);

  [[nodiscard]] std::string as_json() const;
  [[nodiscard]] std::string as_text(const host::GameType& type, Seconds tick_length) const;
};

}  // namespace quarters::app
