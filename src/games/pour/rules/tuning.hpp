// The numbers of `tuning.toml`, `targets.toml` and `bots.toml` in `data/pour`, where each is explained.
#pragma once

#include "games/pour/rules/content.hpp"
#include "kernel/game.hpp"

namespace quarters::pour {

/// Small, big and boss.
constexpr int rounds_an_ante = 3;

struct SampleTuning {
  std::vector<int> wells;  ///< These three are by ante, and the last holds from then on.
  std::vector<int> cups;
  std::vector<int> ramps;
  std::array<int, 2> divider_height{};
  int floor_rise = 0;
  int lively_neighbour = 0;
  int breakable_barrier = 0;
  float firebreak_chance = 0;
  int newcomer = 2;
  std::array<int, 2> depth{80, 125};
  std::array<int, 2> heap{3, 7};
  std::array<int, 2> fitting_size{14, 19};
  int most_fittings = 4;

  static constexpr void fields(auto&& field) {
    field("wells", &SampleTuning::wells, within(1, 16));
    field("cups", &SampleTuning::cups, within(0, 8));
    field("ramps", &SampleTuning::ramps, within(0, 8));
    field("divider_height", &SampleTuning::divider_height, within(10, 70));
    field("floor_rise", &SampleTuning::floor_rise, within(0, 30));
    field("lively_neighbour", &SampleTuning::lively_neighbour, within(1, 100));
    field("breakable_barrier", &SampleTuning::breakable_barrier, within(1, 100));
    field("firebreak_chance", &SampleTuning::firebreak_chance, within(0, 1));
    field("newcomer", &SampleTuning::newcomer, within(1, 10));
    field("depth", &SampleTuning::depth, within(25, 200));
    field("heap", &SampleTuning::heap, within(0, 7));
    field("fitting_size", &SampleTuning::fitting_size, within(10, 24));
    field("most_fittings", &SampleTuning::most_fittings, within(0, 4));
  }
};

struct RarityTuning {
  int weight = 0;
  int from_ante = 1;
  std::array<Money, 2> prices{};

  static constexpr void fields(auto&& field) {
    field("weight", &RarityTuning::weight, within(0, 1'000));
    field("from_ante", &RarityTuning::from_ante, any_ante);
    field("prices", &RarityTuning::prices, within(0, 1'000));
  }
};

struct Tuning {
  Seconds dt;
  int width = 0;
  int height = 0;
  int tick_cap = 0;
  int stream_rate = 0;
  int stream_speed = 0;
  sand::Physics physics;
  SampleTuning sample;
  EnumMap<Stat, double> stats;

  std::array<Money, rounds_an_ante> round_pay{};
  Money interest_step;
  Money reroll_step;
  float sell_share = 0;
  float vial_share = 0;
  int packs = 0;
  int smallest_deck = 0;
  EnumMap<Rarity, RarityTuning> rarities;
  float bargain_chance = 0;

  int insight_a_run = 0;
  int insight_an_ante = 0;
  bool plays_out = false;

  static constexpr void fields(auto&& field) {
    field("dt", &Tuning::dt, any_tick_length);
    field("width", &Tuning::width, within(48, 256));
    field("height", &Tuning::height, within(80, 256));
    field("tick_cap", &Tuning::tick_cap, within(50, 5'000));
    field("stream_rate", &Tuning::stream_rate, within(1, 100));
    field("stream_speed", &Tuning::stream_speed, within(64, 768));
    field("physics", &Tuning::physics, required);
    field("sample", &Tuning::sample, required);
    field("stats", &Tuning::stats, required);
    field("round_pay", &Tuning::round_pay, within(0, 1'000));
    field("interest_step", &Tuning::interest_step, within(1, 1'000));
    field("reroll_step", &Tuning::reroll_step, within(1, 1'000));
    field("sell_share", &Tuning::sell_share, within(0, 1));
    field("vial_share", &Tuning::vial_share, within(0, 1));
    field("packs", &Tuning::packs, within(0, 2));
    field("smallest_deck", &Tuning::smallest_deck, within(1, 100));
    field("rarities", &Tuning::rarities, required);
    field("bargain_chance", &Tuning::bargain_chance, within(0, 1));
    field("insight_a_run", &Tuning::insight_a_run, within(1, 1'000));
    field("insight_an_ante", &Tuning::insight_an_ante, within(0, 1'000));
    field("plays_out", &Tuning::plays_out);
  }
};

struct Targets {
  std::vector<double> rounds;
  double endless_growth = 0;
  double endless_quickening = 0;

  // For `lab fit`.
  std::vector<double> losses;
  std::array<double, rounds_an_ante> loss_weights{};
  std::array<double, 2> median_shares{};

  static constexpr void fields(auto&& field) {
    field("rounds", &Targets::rounds, within(1, 1e300));
    field("endless_growth", &Targets::endless_growth, within(1, 100));
    field("endless_quickening", &Targets::endless_quickening, within(1.001, 10));
    field("losses", &Targets::losses, within(0, 0.9));
    field("loss_weights", &Targets::loss_weights, above(0, 100));
    field("median_shares", &Targets::median_shares, above(0, 10));
  }
};

QUARTERS_ENUM(BotStyle, random, planner)

struct BotSpec {
  std::string name;
  BotStyle style = BotStyle::planner;
  int positions = 1;
  int refinements = 0;
  int pressed_refinements = 0;
  int beam = 0;
  int aim_error = 0;
  double discard_below = 0;
  int memory = 1;
  int repeats = 100;
  int foresight = 0;
  int purchases_ahead = 1;
  int sales = 100;
  double dollar = 0;
  Money reroll_above;
  Money last_reroll_above{5};
  EnumMap<Stat, double> worth;

  static constexpr void fields(auto&& field) {
    field("name", &BotSpec::name, required);
    field("style", &BotSpec::style);
    field("positions", &BotSpec::positions, within(1, 256));
    field("refinements", &BotSpec::refinements, within(0, 1'000));
    field("pressed_refinements", &BotSpec::pressed_refinements, within(0, 10'000));
    field("beam", &BotSpec::beam, within(0, 32));
    field("aim_error", &BotSpec::aim_error, within(0, 50));
    field("discard_below", &BotSpec::discard_below, within(0, 100));
    field("memory", &BotSpec::memory, within(1, 100));
    field("repeats", &BotSpec::repeats, within(2, 100));
    field("foresight", &BotSpec::foresight, within(0, 24));
    field("purchases_ahead", &BotSpec::purchases_ahead, within(1, 4));
    field("sales", &BotSpec::sales, within(1, 100));
    field("dollar", &BotSpec::dollar, within(0, 1));
    field("reroll_above", &BotSpec::reroll_above, any_money);
    field("last_reroll_above", &BotSpec::last_reroll_above, any_money);
    field("worth", &BotSpec::worth);
  }
};

}  // namespace quarters::pour
