// What a batch found, as `summary.json` holds it.
#pragma once

#include <string>

#include "lab/statistics.hpp"

namespace quarters::lab {

struct BotFinding {
  std::int64_t runs = 0;
  std::int64_t wins = 0;
  double win_rate = 0;
  Interval interval{};
  std::int64_t unfinished = 0;
  Estimate ticks;
  Catalogue<Estimate> facts;
  Catalogue<Estimate> ended;  ///< The share of its runs that were lost at each stage.
  QUARTERS_FIELDS(BotFinding, runs, wins, win_rate, interval, unfinished, ticks, facts, ended)

  [[nodiscard]] Estimate won() const { return {win_rate, interval}; }
};

/// `allowed` is a build-defining rare that may be strong, being seldom taken.
QUARTERS_ENUM(ItemVerdict, inconclusive, fine, allowed, overpowered)

struct ItemFinding {
  std::string name;
  std::string rarity;
  std::string archetype;
  ItemVerdict verdict{};
  std::int64_t offers = 0;
  std::optional<Estimate> pick_rate;
  std::int64_t trials = 0;           ///< The times that chance gave it.
  std::optional<Estimate> win_rate;  ///< Of those, where the seed deals it.
  std::optional<Estimate> effect;
  std::optional<Estimate> score_lift;
  QUARTERS_FIELDS(ItemFinding, name, rarity, archetype, verdict, offers, pick_rate, trials, win_rate, effect,
                  score_lift)
};

/// Among the runs that got that far: the median target, and the score's first decile, median and last decile.
struct HurdleFinding {
  std::int64_t runs = 0;
  double target = 0;
  double low = 0;
  double median = 0;
  double high = 0;
  QUARTERS_FIELDS(HurdleFinding, runs, target, low, median, high)
};

struct EconomyFinding {
  Estimate purchases_a_shop;
  Estimate rerolls_a_shop;
  Estimate broke_runs;
  std::optional<Estimate> economy_over_payoff;  ///< The effect of the one role's items, less that of the other's.
  Catalogue<Estimate> money;                    ///< On entering a shop, by stage.
  QUARTERS_FIELDS(EconomyFinding, purchases_a_shop, rerolls_a_shop, broke_runs, economy_over_payoff, money)
};

QUARTERS_ENUM(Concern, endless_run, item_power, item_wins, archetype, too_easy, skill_gap, dead_item, purchases,
              rerolls, broke, economy_items, win_rate, pick_rate, score_lift, inconclusive)

struct Alarm {
  Concern kind{};
  std::string subject;
  std::string message;
  std::string advice;
  std::string seed;  ///< Of a run that shows it; empty where the command measures instead.
  std::string command;
  QUARTERS_FIELDS(Alarm, kind, subject, message, advice, seed, command)
};

struct Findings {
  std::string game;
  std::string seed;
  Catalogue<std::string> options;
  std::string tables;
  std::int64_t runs = 0;
  std::int64_t trials = 0;
  std::string digest;
  Catalogue<BotFinding> bots;
  std::vector<Alarm> alarms;
  std::vector<Alarm> notes;  ///< Worth a look, and no alarm.
  std::string subject;       ///< The bot whose runs give all that follows.
  Catalogue<ItemFinding> items;
  std::vector<HurdleFinding> rounds;
  Catalogue<Estimate> archetypes;  ///< Shares of the wins, the largest first.
  std::optional<EconomyFinding> economy;
  std::optional<Estimate> skill_gap;
  Catalogue<Catalogue<Estimate>> match_ups;  ///< Win rates, by seat 0's item and then its rival's.
  QUARTERS_FIELDS(Findings, game, seed, options, tables, runs, trials, digest, bots, alarms, notes, subject, items,
                  rounds, archetypes, economy, skill_gap, match_ups)

  [[nodiscard]] std::string as_json() const;
  [[nodiscard]] std::string as_text() const;
};

/// `12.3%`, with its interval.
std::string spell_rate(const Estimate& rate);
/// `+12.3 points`, with its interval.
std::string spell_points(const Estimate& difference);
/// About four figures, with its interval.
std::string spell_number(const Estimate& number);

}  // namespace quarters::lab
