// The tables by which the bots play.
#pragma once

#include "games/sweeper/rules/tuning.hpp"

namespace quarters::sweeper {

/// What things are worth to a bot, in points of its own health.
QUARTERS_ENUM(Good, damage, kill, victory, point, gold, opening, seal, known_mine, known_loot, max_health, keystone,
              stack, relic)

/// The bots' rules of thumb, by which they judge an item that they have never met.
struct Judgement {
  EnumMap<Good, float> worth;
  EnumMap<Stat, float> stats;        ///< What one more is worth in a battle.
  EnumMap<Trigger, float> triggers;  ///< How often each comes in a battle.
  EnumMap<Tally, float> tallies;     ///< How much each grows in a round.
  EnumMap<Holding, float> holdings;
  EnumMap<Room, float> wounds;  ///< The share of the hero's health that each room is expected to take.
  float impatience = 0;         ///< How much more any progress is worth for each round that a battle has lasted.
  QUARTERS_FIELDS(Judgement, worth, stats, triggers, tallies, holdings, wounds, impatience)
};

struct BotSpec {
  std::string name;
  bool is_random = false;
  minefield::Logic logic = minefield::Logic::single;
  float insight = 0;
  bool reads_intents = true;
  int beam = 0;
  bool plans_route = false;
  float whim = 0;

  static constexpr void fields(auto&& field) {
    field("name", &BotSpec::name, required);
    field("is_random", &BotSpec::is_random);
    field("logic", &BotSpec::logic);
    field("insight", &BotSpec::insight, within(0, 1));
    field("reads_intents", &BotSpec::reads_intents);
    field("beam", &BotSpec::beam, within(0, 200));
    field("plans_route", &BotSpec::plans_route);
    field("whim", &BotSpec::whim, within(0, 1));
  }
};

}  // namespace quarters::sweeper
