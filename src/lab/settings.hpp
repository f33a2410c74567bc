// The lab's own tables. Each file of `data/lab` explains its keys.
#pragma once

#include "host/table_sources.hpp"
#include "lab/statistics.hpp"

namespace quarters::lab {

/// Their folder, in `data/` and in a mod.
constexpr std::string_view settings_folder = "lab";

constexpr Limit any_share = within(0, 1);

struct Thresholds {
  double item_adds = 0;
  double defining_item_taken = 0;
  double archetype_wins = 0;
  double dead_item = 0;
  double skill_gap = 0;
  double rerolls_a_shop = 0;
  int broke_shops = 0;
  double broke_runs = 0;
  Interval usual_picks{};
  double score_lift = 0;
  double screened_to = 0;
  double suspect = 0;
  double confirmed_to = 0;

  static constexpr void fields(auto&& field) {
    field("item_adds", &Thresholds::item_adds, any_share);
    field("defining_item_taken", &Thresholds::defining_item_taken, any_share);
    field("archetype_wins", &Thresholds::archetype_wins, any_share);
    field("dead_item", &Thresholds::dead_item, any_share);
    field("skill_gap", &Thresholds::skill_gap, within(0, 1000));
    field("rerolls_a_shop", &Thresholds::rerolls_a_shop, within(0, 1000));
    field("broke_shops", &Thresholds::broke_shops, within(1, 1000));
    field("broke_runs", &Thresholds::broke_runs, any_share);
    field("usual_picks", &Thresholds::usual_picks, any_share);
    field("score_lift", &Thresholds::score_lift, within(1, 1e9));
    field("screened_to", &Thresholds::screened_to, any_share);
    field("suspect", &Thresholds::suspect, any_share);
    field("confirmed_to", &Thresholds::confirmed_to, any_share);
  }
};

struct Method {
  double trials_a_run = 0;
  float random_picks = 0;
  int probes = 0;
  std::int64_t most_steps = 0;

  static constexpr void fields(auto&& field) {
    field("trials_a_run", &Method::trials_a_run, within(0, 100));
    field("random_picks", &Method::random_picks, above(0, 1));
    field("probes", &Method::probes, within(0, 1e6));
    field("most_steps", &Method::most_steps, within(1, 1e12));
  }
};

struct Targets {
  Catalogue<Interval> win_rates;
  std::optional<double> expert_wins;
  std::optional<Interval> item_wins;
  std::optional<Interval> purchases;

  static constexpr void fields(auto&& field) {
    field("win_rates", &Targets::win_rates);
    field("expert_wins", &Targets::expert_wins, any_share);
    field("item_wins", &Targets::item_wins, any_share);
    field("purchases", &Targets::purchases, within(0, 1000));
  }
};

struct Settings {
  Thresholds alarms;
  Method method;
  Catalogue<Targets> targets;  ///< By game.

  static constexpr void fields(auto&& field) {
    field("alarms", &Settings::alarms, required);
    field("method", &Settings::method, required);
    field("targets", &Settings::targets);
  }
};

/// With the mods, but not the tunes, which are the game's. Throws an `Error` that lists every problem.
Settings read_settings(const host::TableSources& sources);

}  // namespace quarters::lab
