#include "games/pour/rules/build.hpp"

#include <bit>

#include "kernel/overloaded.hpp"

namespace quarters::pour {
namespace {

/// As (base + every add) x every mul.
EnumMap<Stat, double> stats_of(const Rules& rules, const std::vector<Source>& sources) {
  EnumMap<Stat, double> sums = rules.tuning.stats;
  EnumMap<Stat, double> factors;
  factors.items.fill(1);
  for (const Source& source : sources) {
    for (const Change& any : source.entry->spec.changes) {
      if (const auto* adjust = std::get_if<change::Adjust>(&any)) {
        sums[adjust->stat] += adjust->add.value_or(0);
        factors[adjust->stat] = std::min(factors[adjust->stat] * adjust->mul.value_or(1), 1e9);
      }
    }
  }
  for (const Stat stat : all_of<Stat>()) {
    sums[stat] = std::clamp(sums[stat] * factors[stat], bounds_of(stat).low, bounds_of(stat).high);
  }
  return sums;
}

void take_in(Build& build, const Change& any) {
  match(
      any, [](const change::Adjust& /*already_counted*/) {},
      [&](const change::Enable& enable) { build.twist.woken.push_back(enable.reaction.at); },
      [&](const change::CountAs& count) { build.also[count.kind.at] |= sand::only(kind_id(count.also)); },
      [&](const change::Worth& worth) { build.worth[worth.kind.at] *= worth.mul; },
      [&](const change::Level& level) {
        for (std::size_t kind = 0; kind < build.levels.size(); ++kind) {
          build.levels[kind] += !level.kind || level.kind->at == kind ? level.add : 0;
        }
      },
      [&](const change::Turn& turn) { build.turns.push_back(&turn); },
      [&](const change::Sprinkle& sprinkle) { build.sprinkles.push_back(&sprinkle); },
      [&](const change::Chaser& chaser) { build.chasers.push_back(&chaser); });
}

}  // namespace

Limit bounds_of(Stat stat) {
  switch (stat) {
    case Stat::hand:
      return within(1, 7);
    case Stat::pours:
      return within(1, 8);
    case Stat::slots:
      return within(1, most_slots);
    case Stat::discards:
    case Stat::dead_slots:
    case Stat::barrier:
      return within(0, 8);
    case Stat::wells:
    case Stat::cups:
    case Stat::ramps:
      return within(-8, 8);
    case Stat::max_angle:
      return within(0, 75);
    case Stat::neck:
      return within(0, 0.4);
    case Stat::preview:
    case Stat::keeps_beaker:
      return within(0, 1);
    case Stat::boss_rules:
      return within(0, 3);
    case Stat::shop_slots:
    case Stat::pack_choices:
      return within(1, 4);
    case Stat::amount:
    case Stat::blast_radius:
    case Stat::stalk_length:
    case Stat::deposits:
      return within(0.1, 4);
    case Stat::spread:
    case Stat::tier_step:
    case Stat::reroll_cost:
      return within(1, 100);
    case Stat::target:
    case Stat::target_growth:
    case Stat::prices:
      return within(0.1, 100);
    case Stat::round_pay:
      return within(-1'000, 1'000);
    case Stat::kind_mult:
    case Stat::depth_mult:
    case Stat::reversal:
    case Stat::starting_money:
    case Stat::pour_pay:
    case Stat::interest_cap:
    case Stat::rare_odds:
      break;
  }
  return within(0, 1'000);
}

std::size_t Build::turned(std::size_t material, Where where) const {
  for (const change::Turn* turn : turns) {
    material = turn->in == where && turn->from.at == material ? turn->into.at : material;
  }
  return material;
}

std::pair<int, int> Build::mouth(int width) const {
  const auto closed = static_cast<int>(stats[Stat::neck] * width);
  return {closed, width - 1 - closed};
}

Build build_of(const Rules& rules, const View& seen, std::optional<bool> with_boss) {
  Build build;
  const auto add = [&](Shelf shelf, std::string_view id, std::size_t slot = 0) {
    const Catalogue<Item>& table = rules.shelf(shelf);
    build.sources.push_back({.shelf = shelf, .entry = &table.entries[table.place_of(id)], .slot = slot});
  };
  for (std::size_t slot = 0; slot < seen.catalysts.size(); ++slot) {
    add(Shelf::catalysts, seen.catalysts[slot].id, slot);
  }
  for (const std::string& id : seen.upgrades) {
    add(Shelf::upgrades, id);
  }
  add(Shelf::decks, seen.setup.deck);
  add(Shelf::beakers, seen.setup.beaker);
  for (const std::string& id : seen.costs) {
    add(Shelf::costs, id);
  }
  for (std::size_t stake = 0; std::cmp_less(stake, seen.setup.stake); ++stake) {
    build.sources.push_back({.shelf = Shelf::stakes, .entry = &rules.stakes.entries[stake]});
  }
  for (const std::string& id : with_boss.value_or(seen.is_in_round() && seen.is_boss_round()) ? seen.bosses : Ids{}) {
    add(Shelf::bosses, id);
  }

  build.stats = stats_of(rules, build.sources);
  if (const int dead = std::min(build.whole(Stat::dead_slots), static_cast<int>(seen.catalysts.size())); dead > 0) {
    build.sources.erase(build.sources.begin(), build.sources.begin() + dead);
    build.stats = stats_of(rules, build.sources);
  }
  build.levels.fill(1);
  build.worth.fill(1);
  for (const std::string& kind : seen.studied) {
    ++build.levels[rules.kinds.place_of(kind)];
  }
  for (const Source& source : build.sources) {
    for (const Change& any : source.entry->spec.changes) {
      take_in(build, any);
    }
  }
  for (int& level : build.levels) {
    level = std::max(level, 1);
  }
  // In the table's order, so that the order of the slots does not change the chemistry.
  std::ranges::sort(build.twist.woken);
  build.twist.blast_radius = build.stats[Stat::blast_radius];
  build.twist.stalk_length = build.stats[Stat::stalk_length];
  return build;
}

std::pair<std::size_t, int> load_of(const Build& build, const Item& vial) {
  const Contents& contents = contents_of(vial);
  return {build.turned(contents.material.at, Where::vials),
          std::max(1, static_cast<int>(std::lround(contents.grains * build.stats[Stat::amount])))};
}

ByKind<int> Build::counted(const ByKind<int>& counts) const {
  ByKind<int> all{};
  for (std::size_t kind = 0; kind < counts.size(); ++kind) {
    for (sand::KindSet as = counts[kind] > 0 ? also[kind] | (1U << kind) : 0; as != 0; as &= as - 1) {
      all[static_cast<std::size_t>(std::countr_zero(as))] += counts[kind];
    }
  }
  return all;
}

}  // namespace quarters::pour
