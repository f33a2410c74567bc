// The tables that are not content: tuning, difficulty, the tutorial and the bots.
#pragma once

#include "engines/minefield/generator.hpp"
#include "games/sweeper/rules/content.hpp"

namespace quarters::sweeper {

using minefield::Rows;
using minefield::Size;
using minefield::Spot;

constexpr Size largest_board{16, 12};
constexpr int most_floors = 12;
constexpr int most_lanes = 6;

struct MapTuning {
  int floors = 0;
  int lanes = 0;
  int paths = 0;
  int treasure_floor = 0;
  int first_special_floor = 0;
  EnumMap<Room, int> weights;

  static constexpr void fields(auto&& field) {
    field("floors", &MapTuning::floors, within(4, most_floors));
    field("lanes", &MapTuning::lanes, within(1, most_lanes));
    field("paths", &MapTuning::paths, within(1, 20));
    field("treasure_floor", &MapTuning::treasure_floor, within(0, most_floors));
    field("first_special_floor", &MapTuning::first_special_floor, within(0, most_floors));
    field("weights", &MapTuning::weights, required);
  }
};

constexpr int most_offers = 6;

/// What a room gives when it is won, and what it offers.
struct Reward {
  std::vector<Boon> gains;
  int relics = 0;
  Percent relic_chance = whole;
  int feats = 0;
  int supplies = 0;
  std::array<int, enum_count<Rarity>> rarities{1, 1, 1};

  static constexpr void fields(auto&& field) {
    field("gains", &Reward::gains);
    field("relics", &Reward::relics, within(0, most_offers));
    field("relic_chance", &Reward::relic_chance, within(0, 100));
    field("feats", &Reward::feats, within(0, most_offers));
    field("supplies", &Reward::supplies, within(0, most_offers));
    field("rarities", &Reward::rarities, any_weight);
  }
};

struct Tuning {
  Stats stats;
  Percent prize_chance;
  std::array<Percent, most_enemies> crowd_health{};
  std::array<Percent, most_enemies> crowd_damage{};
  EnumMap<Room, Health> poise;
  std::array<Gold, enum_count<Rarity>> prices{};
  Gold starting_gold;
  int starting_keystones = 0;
  minefield::Steps generator_steps;
  MapTuning map;
  EnumMap<Room, Reward> rewards;

  static constexpr void fields(auto&& field) {
    field("stats", &Tuning::stats, required);
    field("prize_chance", &Tuning::prize_chance, within(0, 100));
    field("crowd_health", &Tuning::crowd_health, Limit{.low = 1, .high = 1000, .is_required = true});
    field("crowd_damage", &Tuning::crowd_damage, Limit{.low = 1, .high = 1000, .is_required = true});
    field("poise", &Tuning::poise);
    field("prices", &Tuning::prices, any_figure);
    field("starting_gold", &Tuning::starting_gold, any_figure);
    field("starting_keystones", &Tuning::starting_keystones, any_figure);
    field("generator_steps", &Tuning::generator_steps, within(100'000, 1e8));
    field("map", &Tuning::map, required);
    field("rewards", &Tuning::rewards, required);
  }
};

/// A row of the difficulty table. It holds from its floor, counted through all the levels, until the next row's.
struct Tier {
  int from = 0;
  int width = 0;
  int height = 0;
  int mines = 0;
  minefield::Demands demands;
  bool has_terrains = true;
  std::array<int, most_enemies> crowds{1, 0, 0};
  Percent health = whole;
  Percent damage = whole;

  static constexpr void fields(auto&& field) {
    field("from", &Tier::from, any_figure);
    field("width", &Tier::width, within(6, largest_board.width));
    field("height", &Tier::height, within(6, largest_board.height));
    field("mines", &Tier::mines, within(1, 99));
    field("demands", &Tier::demands);
    field("has_terrains", &Tier::has_terrains);
    field("crowds", &Tier::crowds, any_weight);
    field("health", &Tier::health, within(1, 10'000));
    field("damage", &Tier::damage, within(0, 10'000));
  }
};

/// What can be done to a cell for action points.
QUARTERS_ENUM(Deed, dig, seal, chain, move)

/// It asks for a deed on a cell, or for a stop. With neither it stays until the battle ends.
struct Lesson {
  std::string blurb;
  std::optional<Deed> deed;
  Spot at;
  std::optional<Spot> clue;
  bool stops = false;
  QUARTERS_FIELDS(Lesson, blurb, deed, at, clue, stops)
};

struct Loot {
  Spot at;
  Ref kind;
  std::optional<int> rounds;  ///< That a prize has left.

  static constexpr void fields(auto&& field) {
    field("at", &Loot::at, required);
    field("kind", &Loot::kind, required);
    field("rounds", &Loot::rounds, within(1, most_stat));
  }
};

struct Tutorial {
  Rows layout;
  Spot start;
  Ref enemy;
  std::vector<Loot> loot;
  std::vector<Lesson> lessons;

  static constexpr void fields(auto&& field) {
    field("layout", &Tutorial::layout, required);
    field("start", &Tutorial::start, required);
    field("enemy", &Tutorial::enemy, required);
    field("loot", &Tutorial::loot);
    field("lessons", &Tutorial::lessons);
  }
};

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
