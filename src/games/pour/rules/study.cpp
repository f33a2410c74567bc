#include "games/pour/rules/study.hpp"

#include "games/pour/rules/sample_sweep.hpp"
#include "games/pour/rules/systems.hpp"
#include "games/pour/rules/tally.hpp"

namespace quarters::pour {
namespace {

constexpr std::size_t strongest_kept = 3;

/// Nothing for a ware that is no item of its own, such as a pack.
std::optional<Shelf> studied_shelf(Ware ware) {
  return ware == Ware::catalyst || ware == Ware::vial || ware == Ware::upgrade ? shelf_of(ware) : std::nullopt;
}

/// Null for a command that takes nothing. The command must be allowed.
auto* offer_taken(auto& run, const Command& command) {
  if (const auto* bought = std::get_if<command::Buy>(&command)) {
    return &run.shop.offers[static_cast<std::size_t>(bought->offer)];
  }
  const auto* picked = std::get_if<command::Pick>(&command);
  return picked != nullptr ? &run.picks[static_cast<std::size_t>(picked->offer)] : nullptr;
}

study::Role role_in_study(const Item& item) {
  if (item.role == Role::economy) {
    return study::Role::economy;
  }
  return item.role == Role::payoff ? study::Role::payoff : study::Role::other;
}

std::string archetype_name(const Rules& rules, const Item& item) {
  return item.archetype ? rules.archetypes.entries[item.archetype->at].spec.name : "";
}

int stage_of(const Rules& rules, const View& run) { return std::min(run.ante, rules.antes()) - 1; }

}  // namespace

study::Syllabus syllabus(const Rules& rules) {
  study::Syllabus all{.has_picks = true, .stage_name = "Ante"};
  for (const Shelf shelf : {Shelf::catalysts, Shelf::vials, Shelf::upgrades}) {
    for (const auto& [id, item] : rules.shelf(shelf).entries) {
      all.items.push_back({.id = study::item_id(name_of(shelf), id),
                           .name = item.name,
                           .rarity = std::string(name_of(item.rarity)),
                           .archetype = archetype_name(rules, item),
                           .role = role_in_study(item),
                           .is_build_defining = item.build_defining});
    }
  }
  for (int ante = 1; ante <= rules.antes(); ++ante) {
    all.stages.push_back(std::to_string(ante));
  }
  return all;
}

study::Sight observe(const Rules& rules, const State& state) {
  const View& run = state.run;
  study::Sight sight{.stage = static_cast<std::size_t>(stage_of(rules, run))};
  if (!run.is_shopping()) {
    return sight;
  }
  for (const std::vector<Offer>* list : {&run.shop.offers, &run.picks}) {
    for (const Offer& offer : *list) {
      if (const std::optional<Shelf> shelf = studied_shelf(offer.ware); shelf && !offer.sold) {
        sight.offers.push_back(study::item_id(name_of(*shelf), offer.id));
      }
    }
  }
  sight.shop = {.money = run.money.value,
                .purchases = run.history.purchases,
                .rerolls = run.history.rerolls,
                .can_buy = std::ranges::any_of(
                    run.shop.offers, [&](const Offer& offer) { return !offer.sold && offer.price <= run.money; })};
  return sight;
}

/// A build's archetype is that of the most catalysts. The one further left breaks a tie.
study::Outcome conclude(const Rules& rules, const State& state) {
  const View& run = state.run;
  study::Outcome outcome{.stage = stage_of(rules, run)};
  for (const RoundLog& round : run.history.rounds) {
    outcome.hurdles.push_back({.score = round.score, .target = round.target});
  }
  Ids archetypes;
  for (const Catalyst& held : run.catalysts) {
    archetypes.push_back(archetype_name(rules, rules.item(Shelf::catalysts, held.id)));
  }
  std::erase(archetypes, "");
  if (!archetypes.empty()) {
    outcome.archetype =
        std::ranges::max(archetypes, {}, [&](const std::string& one) { return std::ranges::count(archetypes, one); });
  }
  return outcome;
}

std::optional<study::Pick> pick_made_by(const Rules& rules, const State& state, const Command& command) {
  const View& run = state.run;
  const Offer* offer = allows(rules, run, command).accepted() ? offer_taken(run, command) : nullptr;
  const std::optional<Shelf> shelf = offer != nullptr ? studied_shelf(offer->ware) : std::nullopt;
  if (!shelf) {
    return std::nullopt;
  }
  study::Pick pick{.item = study::item_id(name_of(*shelf), offer->id)};
  for (const Entry<Item>& entry : rules.shelf(*shelf).entries) {
    if (entry.id == offer->id || can_be_offered(rules, run, offer->ware, entry)) {
      pick.stand_ins.push_back(study::item_id(name_of(*shelf), entry.id));
    }
  }
  return pick;
}

void swap_pick(const Rules& /*rules*/, State& state, const Command& command, std::string_view item) {
  if (Offer* offer = offer_taken(state.run, command)) {
    offer->id = study::key_of_item(item);
  }
}

std::vector<study::Ratio> probe(const Rules& rules, const Seed& seed) {
  Bench bench;
  const auto ante = static_cast<int>(Rng::stream(seed, "probe").below(static_cast<std::uint64_t>(rules.antes()))) + 1;
  SampleSweep sweep = sweep_sample(rules, bench, seed, ante);
  std::vector<study::Ratio> ratios{{std::string(study::skill_gap), sweep.best, sweep.mean}};
  if (sweep.best <= 0) {
    return ratios;
  }
  const auto score_with = [&](const Ids& catalysts) {
    View& seen = sweep.seen;
    seen.catalysts.clear();
    for (const std::string& id : catalysts) {
      seen.catalysts.push_back({.id = id});
    }
    bench.load(rules, build_of(rules, seen), seen.beaker, seen.wells, seen.sand_seed);
    return tally_of(rules, bench.build(), seen, bench.trial(sweep.outcome.aim)).score;
  };
  std::vector<std::pair<double, std::string>> alone;
  alone.reserve(rules.catalysts.entries.size());
  for (const Entry<Item>& entry : rules.catalysts.entries) {
    alone.emplace_back(score_with({entry.id}), entry.id);
  }
  std::ranges::sort(alone, std::greater{});
  std::map<Ids, double> without;
  for (const Entry<Item>& entry : rules.catalysts.entries) {
    Ids build;
    for (const auto& [score, id] : alone) {
      if (id != entry.id && build.size() < strongest_kept) {
        build.push_back(id);
      }
    }
    const double before = without.contains(build) ? without[build] : without[build] = score_with(build);
    build.push_back(entry.id);
    ratios.push_back({study::item_id(name_of(Shelf::catalysts), entry.id), score_with(build), before});
  }
  return ratios;
}

}  // namespace quarters::pour
