// The words in which the tables say what a relic, a feat, a hero or a rank does.
#pragma once

#include "games/sweeper/rules/amounts.hpp"

namespace quarters::sweeper {

/// How long a counter lives.
QUARTERS_ENUM(Scope, round, battle, level, adventure)

/// What is counted in every scope. A linked seal touches an earlier one, and a high number is 3 or more.
QUARTERS_ENUM(Tally, seals, edge_seals, linked_seals, digs, chains, moves, opened, high_numbers, mistakes, loot, kills,
              rounds, battles, wounds)

QUARTERS_ENUM(Holding, gold, reserve, missing_health, enemies, block)

/// A number read from the game: one of `count`, `have` and `loot`.
struct Gauge {
  std::optional<Tally> count;
  Scope in = Scope::round;
  std::optional<Holding> have;
  std::optional<Ref> loot;  ///< Collected this round.
  std::optional<int> at_least;
  std::optional<int> at_most;
  int every = 1;

  static constexpr void fields(auto&& field) {
    field("count", &Gauge::count);
    field("in", &Gauge::in);
    field("have", &Gauge::have);
    field("loot", &Gauge::loot);
    field("at_least", &Gauge::at_least, any_amount);
    field("at_most", &Gauge::at_most, any_amount);
    field("every", &Gauge::every, within(1, most_amount));
  }
};

/// `boost` is a percentage of the strike, and `splash` hits every enemy. `status` is the hero's, and `inflict` the
/// target's. `energy`, `reveal` and `sense` come when a round begins.
QUARTERS_ENUM(Gain, power, boost, splash, block, heal, heal_percent, harm, max_health, gold, keystones, energy, reveal,
              sense, status, inflict, inflict_all)

constexpr bool needs_status(Gain gain) { return gain >= Gain::status; }

struct Boon {
  Gain gain = Gain::power;
  int amount = 0;
  std::optional<Ref> status;

  static constexpr void fields(auto&& field) {
    field("gain", &Boon::gain, required);
    field("amount", &Boon::amount, Limit{.low = -9999, .high = 9999, .is_required = true});
    field("status", &Boon::status);
  }
};

/// `round_end` comes with the loot, and `strike` only if there is power to strike with.
QUARTERS_ENUM(Trigger, pickup, battle_start, new_board, round_start, mistake, round_end, strike, kill, hurt, death,
              battle_won, rest)

struct Quota {
  int times = 1;
  Scope in = Scope::battle;

  static constexpr void fields(auto&& field) {
    field("times", &Quota::times, within(1, 9999));
    field("in", &Quota::in);
  }
};

struct Effect {
  Trigger when = Trigger::pickup;
  std::optional<Gauge> condition;
  std::optional<Gauge> per;
  Boon boon;
  std::optional<Quota> limit;

  static constexpr void fields(auto&& field) {
    field("when", &Effect::when, required);
    field("if", &Effect::condition);
    field("per", &Effect::per);
    field("do", &Effect::boon, required);
    field("limit", &Effect::limit);
  }
};

/// The rules that can be bent. `tuning.toml` explains each.
QUARTERS_ENUM(Stat, points, reserve, reach, line_reach, seal_base, seal_step, streak, free_moves, free_digs,
              free_chains, sealing_chains, blast, forgiven, magnet, loot, prize_rounds, kept_block, light_hands,
              row_survey, column_survey, clear_bonus, leftover, doom_round, prices, healing, enemy_health, enemy_damage,
              extra_mines)

using Stats = EnumMap<Stat, int>;

constexpr int most_stat = 1000;

/// With none of these a battle could not be played.
constexpr int least_of(Stat stat) {
  return stat == Stat::points || stat == Stat::reach || stat == Stat::doom_round ? 1 : 0;
}

}  // namespace quarters::sweeper
