// The numbers of `tuning.toml` and `difficulty.toml` in `data/sweeper`, where each is explained.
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
  int twin_rarity = 4;

  static constexpr void fields(auto&& field) {
    field("floors", &MapTuning::floors, within(4, most_floors));
    field("lanes", &MapTuning::lanes, within(1, most_lanes));
    field("paths", &MapTuning::paths, within(1, 20));
    field("treasure_floor", &MapTuning::treasure_floor, within(0, most_floors));
    field("first_special_floor", &MapTuning::first_special_floor, within(0, most_floors));
    field("weights", &MapTuning::weights, required);
    field("twin_rarity", &MapTuning::twin_rarity, within(1, 100));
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

}  // namespace quarters::sweeper
