#include "games/sweeper/rules/engine.hpp"

namespace quarters::sweeper {
namespace {

int amount_held(const View& seen, Holding holding) {
  switch (holding) {
    case Holding::gold:
      return seen.gold.value;
    case Holding::reserve:
      return seen.reserve.value;
    case Holding::missing_health:
      return (seen.max_hp - seen.hp).value;
    case Holding::enemies:
      return seen.enemies_alive();
    case Holding::block:
      break;
  }
  return seen.battle.block.value;
}

bool is_met(const View& seen, const Gauge& condition) {
  const int value = read(seen, condition);
  return value >= condition.at_least.value_or(value) && value <= condition.at_most.value_or(value);
}

Use use_of(const Held& held, int effect) { return {.shelf = held.shelf, .id = std::string(held.id), .effect = effect}; }

}  // namespace

Stats stats_of(const Rules& rules, const View& seen) {
  Stats stats = rules.tuning.stats;
  const auto change_by = [&](const Stats& changes) {
    std::ranges::transform(stats.items, changes.items, stats.items.begin(), std::plus{});
  };
  for_each_held(rules, seen, [&](const Held& held) { change_by(held.item.changes); });
  for (const Affliction& held : seen.battle.statuses) {
    change_by(spec_of(rules.statuses, held.status).changes);
  }
  for (const Stat stat : all_of<Stat>()) {
    stats[stat] = std::clamp(stats[stat], least_of(stat), most_stat);
  }
  return stats;
}

int read(const View& seen, const Gauge& gauge) {
  if (gauge.loot) {
    return static_cast<int>(std::ranges::count(seen.battle.round.haul, gauge.loot->id, &Ref::id));
  }
  return gauge.have ? amount_held(seen, *gauge.have) : seen.tally(gauge.count.value_or(Tally{}), gauge.in);
}

bool is_spent(const View& seen, const Held& held, int effect) {
  const std::optional<Quota>& limit = nth(held.item.effects, effect).limit;
  return limit && std::ranges::count(seen.counters[limit->in].uses, use_of(held, effect)) >= limit->times;
}

std::optional<Boon> claim(View& seen, const Held& held, int effect) {
  const Effect& spec = nth(held.item.effects, effect);
  int times = 1;
  if (spec.per) {
    times = std::min(read(seen, *spec.per) / spec.per->every, spec.per->at_most.value_or(most_amount));
  }
  if (times == 0 || (spec.condition && !is_met(seen, *spec.condition)) || is_spent(seen, held, effect)) {
    return std::nullopt;
  }
  if (spec.limit) {
    seen.counters[spec.limit->in].uses.push_back(use_of(held, effect));
  }
  Boon boon = spec.boon;
  boon.amount = bounded(std::int64_t{boon.amount} * times, -most_amount);
  return boon;
}

}  // namespace quarters::sweeper
