// The numbers of `data/top/bots.toml`, where each is explained.
#pragma once

#include <string>

#include "kernel/fields.hpp"

namespace quarters::top {

QUARTERS_ENUM(BotStyle, random, greedy, lookahead)
QUARTERS_ENUM(Temper, even, rusher, skirmisher, camper, orbiter)

struct BotSpec {
  std::string name;
  std::string level;  ///< What a player is offered it as; empty for one that is not offered.
  BotStyle style = BotStyle::greedy;
  Temper temper = Temper::even;
  Seconds think_every;
  Seconds reaction;
  Degrees steer_error;
  Seconds timing_error;
  float thrust = 1;
  float lead = 0;
  float alertness = 0;
  Seconds foresight;
  float range_share = 0;
  float heat_limit = 1;
  Metres dash_range;
  Seconds horizon;
  int headings = 0;

  static constexpr void fields(auto&& field) {
    field("name", &BotSpec::name, required);
    field("level", &BotSpec::level);
    field("style", &BotSpec::style);
    field("temper", &BotSpec::temper);
    field("think_every", &BotSpec::think_every, above(0, 5));
    field("reaction", &BotSpec::reaction, within(0, 2));
    field("steer_error", &BotSpec::steer_error, within(0, 180));
    field("timing_error", &BotSpec::timing_error, within(0, 2));
    field("thrust", &BotSpec::thrust, above(0, 1));
    field("lead", &BotSpec::lead, within(0, 1));
    field("alertness", &BotSpec::alertness, within(0, 1));
    field("foresight", &BotSpec::foresight, within(0, 5));
    field("range_share", &BotSpec::range_share, within(0, 1));
    field("heat_limit", &BotSpec::heat_limit, above(0, 2));
    field("dash_range", &BotSpec::dash_range, within(0, 200));
    field("horizon", &BotSpec::horizon, within(0, 3));
    field("headings", &BotSpec::headings, within(0, 32));
  }
};

}  // namespace quarters::top
