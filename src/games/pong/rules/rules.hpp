// All of Pong's tables.
#pragma once

#include <string>

#include "games/pong/rules/tuning.hpp"

namespace quarters::pong {

QUARTERS_ENUM(BotStyle, random, greedy, lookahead)

/// An entry of `data/pong/bots.toml`, where each number is explained.
struct BotSpec {
  std::string name;
  std::string level;  ///< What a player is offered it as; empty for one that is not offered.
  BotStyle style = BotStyle::greedy;
  Seconds think_every;
  Seconds reaction;
  Length aim_error;
  float read_error = 0;
  int bounces = 0;
  float effort = 1;
  float recovery = 0;
  float daring = 0;
  Seconds serve_delay;

  static constexpr void fields(auto&& field) {
    field("name", &BotSpec::name, required);
    field("level", &BotSpec::level);
    field("style", &BotSpec::style);
    field("think_every", &BotSpec::think_every, above(0, 5));
    field("reaction", &BotSpec::reaction, within(0, 2));
    field("aim_error", &BotSpec::aim_error, within(0, 1'000));
    field("read_error", &BotSpec::read_error, within(0, 2));
    field("bounces", &BotSpec::bounces, within(0, 100));
    field("effort", &BotSpec::effort, above(0, 1));
    field("recovery", &BotSpec::recovery, within(0, 1));
    field("daring", &BotSpec::daring, within(0, 1));
    field("serve_delay", &BotSpec::serve_delay, within(0, 60));
  }
};

struct Rules {
  Tuning tuning;
  Catalogue<BotSpec> bots;

  static constexpr void fields(auto&& field) {
    field("tuning", &Rules::tuning, required);
    field("bots", &Rules::bots);
  }
  void check(Complaints& complaints) const;
};

}  // namespace quarters::pong
