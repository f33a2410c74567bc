#include "lab/summary.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "kernel/encode.hpp"
#include "kernel/json.hpp"

namespace quarters::lab {
namespace {

struct Estimate {
  double mean = 0;
  std::optional<Interval> interval;
  QUARTERS_FIELDS(Estimate, mean, interval)
};

struct BotResult {
  std::int64_t runs = 0;
  std::int64_t wins = 0;
  double win_rate = 0;
  Interval interval{};
  Estimate ticks;
  Catalogue<Estimate> facts;
  QUARTERS_FIELDS(BotResult, runs, wins, win_rate, interval, ticks, facts)
};

struct BatchResult {
  std::string_view game;
  std::string seed;
  Catalogue<std::string> options;
  std::string tables;
  std::int64_t runs = 0;
  std::string digest;
  Catalogue<BotResult> bots;
  std::vector<std::string> alarms;
  QUARTERS_FIELDS(BatchResult, game, seed, options, tables, runs, digest, bots, alarms)
};

Estimate estimate_of(const Mean& mean) { return {.mean = mean.value(), .interval = mean.interval()}; }

std::string mean_line(std::string_view name, const Mean& mean) {
  const std::optional<Interval> interval = mean.interval();
  return fmt::format("  {:<24}{:>12.3f}{}\n", name, mean.value(),
                     interval ? fmt::format(" +/- {:.3f}", interval->back() - mean.value()) : "");
}

}  // namespace

Summary::Summary(Batch batch) : batch_(std::move(batch)) {
  for (const std::string& bot : batch_.bots) {
    bots_.push_back({.id = bot});
  }
}

void Summary::add(const Run& run) {
  ++runs_;
  digest_ = hash_of(std::array{digest_, run.hash});
  Tally& tally = std::ranges::find(bots_, run.bot, &Entry<Tally>::id)->spec;
  ++tally.runs;
  tally.wins += run.won ? 1 : 0;
  tally.ticks.add(static_cast<double>(run.ticks.value));
  // The contract gives every run the same facts in the same order.
  tally.facts.resize(run.facts.size());
  for (std::size_t at = 0; at < run.facts.size(); ++at) {
    tally.facts[at].id = run.facts[at].name;
    tally.facts[at].spec.add(run.facts[at].value);
  }
}

std::string Summary::as_json() const {
  BatchResult result{.game = batch_.game->info().id,
                     .seed = batch_.seed.text,
                     .tables = to_hex(batch_.tables->hash),
                     .runs = runs_,
                     .digest = to_hex(digest_)};
  for (const auto& [name, value] : batch_.options) {
    result.options.entries.push_back({.id = name, .spec = value});
  }
  for (const auto& [bot, tally] : bots_) {
    BotResult own{.runs = tally.runs,
                  .wins = tally.wins,
                  .win_rate = tally.win_rate(),
                  .interval = wilson_interval(tally.wins, tally.runs),
                  .ticks = estimate_of(tally.ticks)};
    for (const auto& [name, mean] : tally.facts) {
      own.facts.entries.push_back({.id = name, .spec = estimate_of(mean)});
    }
    result.bots.entries.push_back({.id = bot, .spec = std::move(own)});
  }
  return to_json(encode(result), JsonStyle::indented) + '\n';
}

std::string Summary::as_text() const {
  std::string text = fmt::format("{}, seed {}. Intervals are 95%.\n", batch_.game->info().title, batch_.seed.text);
  for (const auto& [bot, tally] : bots_) {
    const auto [low, high] = wilson_interval(tally.wins, tally.runs);
    text += fmt::format("\n{} won {} of {}: {:.1f}% ({:.1f} to {:.1f})\n", bot, tally.wins, tally.runs,
                        100 * tally.win_rate(), 100 * low, 100 * high);
    text += mean_line("ticks", tally.ticks);
    for (const auto& [name, mean] : tally.facts) {
      text += mean_line(name, mean);
    }
  }
  return text + fmt::format("\nDigest {}\n", to_hex(digest_));
}

}  // namespace quarters::lab
