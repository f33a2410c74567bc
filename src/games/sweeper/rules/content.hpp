// The entries of the content tables. `data/sweeper/` explains each key.
#pragma once

#include "engines/minefield/scatter.hpp"
#include "games/sweeper/rules/effects.hpp"

namespace quarters::sweeper {

constexpr Limit any_weight = within(0, 10'000);
constexpr Limit any_figure = within(0, 9999);

/// The tables whose entries are an `Item`.
QUARTERS_ENUM(Shelf, relics, feats, supplies, heroes, ranks)
QUARTERS_ENUM(Rarity, common, uncommon, rare)
QUARTERS_ENUM(Room, fight, elite, event, shop, rest, treasure, boss)

constexpr bool is_battle(Room room) { return room == Room::fight || room == Room::elite || room == Room::boss; }

struct Item {
  std::string name;
  std::string blurb;  ///< Never a rule: those are written out from `changes` and `effects`.
  std::string skin;
  Rarity rarity = Rarity::common;
  bool build_defining = false;
  std::optional<Gold> price;
  int keystones = 0;
  Health health;  ///< A hero's.
  Stats changes;
  std::vector<Effect> effects;

  static constexpr void fields(auto&& field) {
    field("name", &Item::name, required);
    field("blurb", &Item::blurb);
    field("skin", &Item::skin);
    field("rarity", &Item::rarity);
    field("build_defining", &Item::build_defining);
    field("price", &Item::price, any_figure);
    field("keystones", &Item::keystones, any_figure);
    field("health", &Item::health, any_figure);
    field("changes", &Item::changes);
    field("effects", &Item::effects);
  }
};

/// `harm`, `heal`, `power` and `thorns` count for each stack, and the rest for as long as there is one.
struct StatusSpec {
  std::string name;
  bool is_bad = false;
  int decay = 0;
  Health harm;
  Health heal;
  Health power;
  Health thorns;
  Percent dealt;
  Percent taken;
  bool skips_turn = false;
  Stats changes;

  static constexpr void fields(auto&& field) {
    field("name", &StatusSpec::name, required);
    field("is_bad", &StatusSpec::is_bad);
    field("decay", &StatusSpec::decay, any_figure);
    field("harm", &StatusSpec::harm, within(0, 100));
    field("heal", &StatusSpec::heal, within(0, 100));
    field("power", &StatusSpec::power, within(-100, 100));
    field("thorns", &StatusSpec::thorns, within(0, 100));
    field("dealt", &StatusSpec::dealt, within(-100, 1000));
    field("taken", &StatusSpec::taken, within(-100, 1000));
    field("skips_turn", &StatusSpec::skips_turn);
    field("changes", &StatusSpec::changes);
  }
};

struct Dose {
  Ref status;
  int stacks = 1;

  static constexpr void fields(auto&& field) {
    field("status", &Dose::status, required);
    field("stacks", &Dose::stacks, within(1, 9999));
  }
};

QUARTERS_ENUM(Outline, row, column, area)

struct Sweep {
  Outline shape = Outline::row;
  int size = 1;
  Health damage;

  static constexpr void fields(auto&& field) {
    field("shape", &Sweep::shape, required);
    field("size", &Sweep::size, within(1, 8));
    field("damage", &Sweep::damage, any_amount);
  }
};

/// One turn of an enemy: any of these deeds, in this order.
struct Move {
  int weight = 1;
  Health strike;
  int hits = 1;
  std::optional<Sweep> zone;
  Health guard;
  Health heal;
  std::optional<Ref> summon;
  int steal = 0;
  Points drain;
  int lock = 0;
  std::optional<Dose> curse;
  std::optional<Dose> empower;

  static constexpr void fields(auto&& field) {
    field("weight", &Move::weight, within(1, 10'000));
    field("strike", &Move::strike, any_amount);
    field("hits", &Move::hits, within(1, 9));
    field("zone", &Move::zone);
    field("guard", &Move::guard, any_amount);
    field("heal", &Move::heal, any_amount);
    field("summon", &Move::summon);
    field("steal", &Move::steal, within(0, 99));
    field("drain", &Move::drain, within(0, 99));
    field("lock", &Move::lock, within(0, 99));
    field("curse", &Move::curse);
    field("empower", &Move::empower);
  }
};

constexpr std::size_t most_enemies = 3;

struct EnemySpec {
  std::string name;
  std::string skin;
  std::optional<Ref> lives_in;
  Room room = Room::fight;
  Health health;
  Health armour;
  std::vector<Dose> statuses;
  std::vector<Ref> escort;
  bool cycles = false;
  std::vector<Move> moves;
  Percent enraged_below;
  std::vector<Move> enraged;

  static constexpr void fields(auto&& field) {
    field("name", &EnemySpec::name, required);
    field("skin", &EnemySpec::skin);
    field("lives_in", &EnemySpec::lives_in);
    field("room", &EnemySpec::room);
    field("health", &EnemySpec::health, within(1, 9999));
    field("armour", &EnemySpec::armour, any_figure);
    field("statuses", &EnemySpec::statuses);
    field("escort", &EnemySpec::escort);
    field("cycles", &EnemySpec::cycles);
    field("moves", &EnemySpec::moves, required);
    field("enraged_below", &EnemySpec::enraged_below, within(0, 100));
    field("enraged", &EnemySpec::enraged);
  }
};

struct LootSpec {
  std::string name;
  int weight = 0;
  bool is_prize = false;
  Boon boon;

  static constexpr void fields(auto&& field) {
    field("name", &LootSpec::name, required);
    field("weight", &LootSpec::weight, any_weight);
    field("is_prize", &LootSpec::is_prize);
    field("do", &LootSpec::boon, required);
  }
};

struct TerrainSpec {
  std::string name;
  std::string blurb;
  minefield::Pattern pattern = minefield::Pattern::even;
  int weight = 1;
  int keystones = 0;

  static constexpr void fields(auto&& field) {
    field("name", &TerrainSpec::name, required);
    field("blurb", &TerrainSpec::blurb);
    field("pattern", &TerrainSpec::pattern);
    field("weight", &TerrainSpec::weight, any_weight);
    field("keystones", &TerrainSpec::keystones, any_figure);
  }
};

struct Consequence {
  int weight = 1;
  std::string blurb;
  std::vector<Boon> gains;
  std::optional<Room> then;

  static constexpr void fields(auto&& field) {
    field("weight", &Consequence::weight, within(1, 10'000));
    field("blurb", &Consequence::blurb);
    field("gains", &Consequence::gains);
    field("then", &Consequence::then);
  }
};

struct Choice {
  std::string name;
  Gold price;
  std::vector<Consequence> outcomes{Consequence{}};

  static constexpr void fields(auto&& field) {
    field("name", &Choice::name, required);
    field("price", &Choice::price, any_figure);
    field("outcomes", &Choice::outcomes);
  }
};

constexpr std::size_t most_choices = 4;

struct EventSpec {
  std::string name;
  std::string blurb;
  Room room = Room::event;
  std::vector<Choice> choices;

  static constexpr void fields(auto&& field) {
    field("name", &EventSpec::name, required);
    field("blurb", &EventSpec::blurb);
    field("room", &EventSpec::room);
    field("choices", &EventSpec::choices, required);
  }
};

struct LevelSpec {
  std::string name;
  static constexpr void fields(auto&& field) { field("name", &LevelSpec::name, required); }
};

}  // namespace quarters::sweeper
