#include "lab/compare.hpp"

#include <fmt/core.h>

#include "kernel/encode.hpp"
#include "kernel/json.hpp"
#include "lab/summary.hpp"

namespace quarters::lab {
namespace {

struct Differences {
  PairedRate wins;
  std::map<std::string, Mean> facts;

  /// Returns whether the two went differently.
  bool add(const Run& before, const Run& after) {
    wins.add(before.won, after.won);
    bool differs = before.won != after.won || before.ticks != after.ticks;
    for (const Fact& fact : after.facts) {
      const double change = fact.value - value_of(before.facts, fact.name);
      facts[fact.name].add(change);
      differs = differs || change != 0;
    }
    return differs;
  }
};

BotShift shift_between(const BotFinding& before, const BotFinding& after, const Differences& differences) {
  BotShift shift{.win_rate = {before.won(), after.won(), differences.wins.estimate()}};
  for (const auto& [name, mean] : after.facts.entries) {
    if (const Estimate* earlier = before.facts.find(name)) {
      shift.facts.entries.push_back({name, {*earlier, mean, differences.facts.at(name).estimate()}});
    }
  }
  return shift;
}

Catalogue<Collapse> collapsed_between(const Findings& before, const Findings& after) {
  Catalogue<Collapse> all;
  for (const auto& [id, item] : after.items.entries) {
    const ItemFinding* earlier = before.items.find(id);
    const Estimate was = earlier != nullptr ? earlier->pick_rate.value_or(Estimate{}) : Estimate{};
    if (item.pick_rate && was.interval && item.pick_rate->mean < was.mean / 2 &&
        item.pick_rate->is_surely_below(was.interval->front())) {
      all.entries.push_back({id, {item.name, was, *item.pick_rate}});
    }
  }
  return all;
}

}  // namespace

Comparison compare(const Batch& before, const Batch& after, const Crew& crew) {
  const Plan& plan = after.plan;
  Comparison result{.game = plan.game, .seed = plan.seed.text, .runs = plan.runs};
  Summary earlier(before.plan);
  Summary later(plan);
  std::map<std::string, Differences> differences;
  std::optional<Run> first_of_pair;
  crew.play(
      0, 2 * plan.jobs_in({}),
      [&](std::int64_t place) { return play_run(place % 2 == 0 ? before : after, plan.job({}, place / 2), crew.stop); },
      [&](const Run& run) {
        if (!first_of_pair) {
          first_of_pair = run;
          earlier.add(run);
          return;
        }
        result.changed_runs += differences[run.bot].add(*first_of_pair, run) ? 1 : 0;
        later.add(run);
        first_of_pair.reset();
      });
  const Findings was = earlier.findings();
  const Findings is = later.findings();
  for (const std::string& bot : plan.bots) {
    result.bots.entries.push_back({bot, shift_between(*was.bots.find(bot), *is.bots.find(bot), differences[bot])});
  }
  result.collapsed = collapsed_between(was, is);
  return result;
}

std::string Comparison::as_json() const { return to_json(encode(*this), JsonStyle::indented) + '\n'; }

std::string Comparison::as_text() const {
  std::string text = fmt::format("{}, seed {}: {} runs each way. Intervals are 95%. The change altered {} runs.\n",
                                 game, seed, runs, changed_runs);
  for (const auto& [name, bot] : bots.entries) {
    const Shift& wins = bot.win_rate;
    text += fmt::format("\n{} won {:.1f}% before and {:.1f}% after: {}{}\n", name, 100 * wins.before.mean,
                        100 * wins.after.mean, spell_points(wins.difference),
                        wins.difference.is_surely_outside({0, 0}) ? "" : ", which is inconclusive");
    for (const auto& [fact, shift] : bot.facts.entries) {
      if (shift.difference.is_surely_outside({0, 0})) {
        text += fmt::format("  {:<24}from {} to {}, by {}\n", fact, spell_number({shift.before.mean}),
                            spell_number({shift.after.mean}), spell_number(shift.difference));
      }
    }
  }
  text += collapsed.entries.empty() ? "" : "\nPick rates that collapsed\n";
  for (const auto& [id, item] : collapsed.entries) {
    text +=
        fmt::format("  {}: from {} to {}\n", on_one_line(item.name), spell_rate(item.before), spell_rate(item.after));
  }
  return text;
}

}  // namespace quarters::lab
