#include "lab/item_tally.hpp"

#include <set>

namespace quarters::lab {
namespace {

Rate at_stage(const std::map<int, Rate>& rates, int stage) {
  const auto found = rates.find(stage);
  return found != rates.end() ? found->second : Rate{};
}

void keep_first(std::optional<std::int64_t>& kept, std::int64_t number) { kept = kept.value_or(number); }

}  // namespace

ItemTally::ItemTally(const Plan& plan) : plan_(plan) {
  for (const study::Item& item : plan.syllabus.items) {
    counts_[item.id].item = &item;
  }
}

ItemTally::Counts* ItemTally::find(std::string_view item) {
  const auto found = counts_.find(item);
  return found != counts_.end() ? &found->second : nullptr;
}

void ItemTally::add(const Run& run) {
  for (const Draw& draw : run.draws) {
    add_draw(draw, run.won);
  }
  for (const std::string& item : run.outcome.dealt) {
    add_draw({.item = item}, run.won);
  }
  for (const study::Ratio& ratio : run.ratios) {
    if (Counts* counts = find(ratio.of)) {
      counts->lift.add(ratio.over, ratio.under);
    }
  }
  if (!plan_.is_trial(run.number)) {
    add_holdings(run);
  }
}

void ItemTally::add_draw(const Draw& draw, bool won) {
  if (Counts* counts = find(draw.item)) {
    counts->drawn[draw.stage].add(won);
  }
  for (const std::string& item : draw.barred) {
    if (Counts* counts = find(item)) {
      counts->barred[draw.stage].add(won);
    }
  }
}

void ItemTally::add_holdings(const Run& run) {
  ++runs_;
  std::multiset<std::string_view> held(run.taken.begin(), run.taken.end());
  held.insert(run.outcome.dealt.begin(), run.outcome.dealt.end());
  for (auto item = held.begin(); item != held.end(); item = held.upper_bound(*item)) {
    if (Counts* counts = find(*item)) {
      ++counts->runs_with;
      keep_first(run.won ? counts->won_with : counts->lost_with, run.number);
    }
  }
  for (const std::string& item : run.offered) {
    Counts* counts = find(item);
    const auto taken = held.find(item);
    if (counts == nullptr) {
      continue;
    }
    counts->picks.add(taken != held.end());
    if (taken != held.end()) {
      held.erase(taken);
    } else {
      keep_first(counts->passed_over, run.number);
    }
  }
}

ItemTally::ByStage ItemTally::drawn_among(const std::function<bool(const study::Item&)>& counts) const {
  ByStage all;
  for (const auto& [id, other] : counts_) {
    if (counts(*other.item)) {
      for (const auto& [stage, rate] : other.drawn) {
        all[stage] = all[stage] + rate;
      }
    }
  }
  return all;
}

std::optional<Estimate> ItemTally::effect_of(const Counts& own) const {
  // With items in focus the others are only controls, and were not drawn evenly.
  if (!plan_.focus.empty() && std::ranges::count(plan_.focus, own.item->id) == 0) {
    return std::nullopt;
  }
  const ByStage others =
      drawn_among([&](const study::Item& item) { return &item != own.item && are_peers(item, *own.item); });
  Contrast contrast;
  for (const auto& [stage, rate] : own.drawn) {
    contrast.add_stratum(rate, at_stage(others, stage) - at_stage(own.barred, stage));
  }
  return contrast.estimate();
}

ItemVerdict ItemTally::verdict_on(const Counts& own, const Estimate& effect) const {
  const Thresholds& limits = plan_.settings.alarms;
  const bool is_screened = effect.is_known_to(effect.mean > limits.suspect ? limits.confirmed_to : limits.screened_to);
  if (effect.is_surely_below(limits.item_adds) || (is_screened && effect.mean <= limits.item_adds)) {
    return effect.is_known_to(limits.screened_to) ? ItemVerdict::fine : ItemVerdict::inconclusive;
  }
  if (own.item->is_build_defining &&
      Rate{own.runs_with, runs_}.estimate().is_surely_below(limits.defining_item_taken)) {
    return effect.is_known_to(limits.screened_to) ? ItemVerdict::allowed : ItemVerdict::inconclusive;
  }
  return effect.is_surely_above(limits.item_adds) ? ItemVerdict::overpowered : ItemVerdict::inconclusive;
}

Catalogue<ItemFinding> ItemTally::findings() const {
  Catalogue<ItemFinding> all;
  for (const study::Item& item : plan_.syllabus.items) {
    const Counts& own = counts_.at(item.id);
    Rate drawn;
    for (const auto& [stage, rate] : own.drawn) {
      drawn = drawn + rate;
    }
    const std::optional<Estimate> effect = effect_of(own);
    all.entries.push_back(
        {item.id,
         {.name = item.name,
          .rarity = item.rarity,
          .archetype = item.archetype,
          .verdict = effect ? verdict_on(own, *effect) : ItemVerdict::inconclusive,
          .offers = own.picks.of,
          .pick_rate = own.picks.of > 0 ? std::optional(own.picks.estimate()) : std::nullopt,
          .trials = drawn.of,
          .win_rate = !plan_.syllabus.has_picks && drawn.of > 0 ? std::optional(drawn.estimate()) : std::nullopt,
          .effect = effect,
          .score_lift = own.lift.estimate()}});
  }
  return all;
}

std::optional<Estimate> ItemTally::economy_over_payoff() const {
  Contrast contrast;
  const std::vector<study::Item>& items = plan_.syllabus.items;
  for (const study::Item& first : items) {
    const auto is_peer = [&](const study::Item& item) { return are_peers(item, first); };
    if (!plan_.focus.empty() || &*std::ranges::find_if(items, is_peer) != &first) {
      continue;
    }
    const auto drawn_for = [&](study::Role role) {
      return drawn_among([&](const study::Item& item) { return item.role == role && is_peer(item); });
    };
    const ByStage payoffs = drawn_for(study::Role::payoff);
    for (const auto& [stage, rate] : drawn_for(study::Role::economy)) {
      contrast.add_stratum(rate, at_stage(payoffs, stage));
    }
  }
  return contrast.estimate();
}

std::optional<std::int64_t> ItemTally::shown_strong_in(std::string_view item) const {
  const Counts& own = counts_.find(item)->second;
  return own.won_with ? own.won_with : shown_weak_in(item);
}

std::optional<std::int64_t> ItemTally::shown_weak_in(std::string_view item) const {
  const Counts& own = counts_.find(item)->second;
  const bool is_picked_often = own.picks.count * 2 > own.picks.of;
  return own.passed_over && !(is_picked_often && own.lost_with) ? own.passed_over : own.lost_with;
}

}  // namespace quarters::lab
