#include "games/sweeper/bots/appraisal.hpp"

namespace quarters::sweeper {
namespace {

constexpr float real(auto number) { return static_cast<float>(number); }

float floors_left(const Rules& rules, const View& seen) {
  return std::max(1.F, real((std::ssize(rules.levels.entries) * rules.tuning.map.floors) - seen.journey.depth()));
}

/// About every other floor has one.
float battles_left(const Rules& rules, const View& seen) { return floors_left(rules, seen) / 2; }

float share_of_health(const View& seen) { return real(seen.hp.value) / real(seen.max_hp.value); }

/// Health is dearer the less of it there is.
float dearness(float health) { return 0.4F + (3 * (1 - health) * (1 - health)); }

float rounds_in(const Rules& rules, Scope scope) {
  const float battle = rules.judgement.triggers[Trigger::round_start];
  const float level = battle * real(rules.tuning.map.floors) / 2;
  return EnumMap<Scope, float>{{1, battle, level, level * real(rules.levels.entries.size())}}[scope];
}

float usual(const Rules& rules, const Gauge& gauge) {
  const Judgement& judgement = rules.judgement;
  if (gauge.loot) {
    return judgement.tallies[Tally::loot] * real(spec_of(rules.loot, *gauge.loot).weight) / real(whole.value);
  }
  if (gauge.have) {
    return judgement.holdings[*gauge.have];
  }
  return judgement.tallies[gauge.count.value_or(Tally{})] * (1 + rounds_in(rules, gauge.in)) / 2;
}

float chance_of(const Rules& rules, const Gauge& condition) {
  const float mean = std::max(0.01F, usual(rules, condition));
  const auto reaches = [&](int bound) { return bound <= 0 ? 1 : std::min(0.95F, 0.55F * mean / real(bound)); };
  const float over = condition.at_most ? reaches(*condition.at_most + 1) : 0;
  return std::max(0.2F, reaches(condition.at_least.value_or(0)) - over);
}

float worth_of_status(const Rules& rules, const Boon& boon) {
  const StatusSpec& status = spec_of(rules.statuses, boon.status.value_or(Ref{}));
  const bool helps = status.is_bad != (boon.gain == Gain::status);
  return rules.judgement.worth[Good::stack] * (helps ? 1.F : -1.F) * (status.skips_turn ? 6.F : 1.F) *
         (status.harm + status.heal + status.power + status.thorns == Health{} ? 2.F : 1.F);
}

/// `is_now`: it is had at once, so the hero's present health decides what healing is worth.
float worth_of(const Rules& rules, const View& seen, const Boon& boon, bool is_now) {
  const EnumMap<Good, float>& worth = rules.judgement.worth;
  const float amount = real(boon.amount);
  const float dear = is_now ? dearness(share_of_health(seen)) * 1.5F : 1;
  const auto healing = [&](float health) {
    return dear * (is_now ? std::min(health, real((seen.max_hp - seen.hp).value)) : health);
  };
  switch (boon.gain) {
    case Gain::power:
      return amount * worth[Good::damage];
    case Gain::boost:
      return amount * worth[Good::damage] * rules.judgement.tallies[Tally::seals] * 5 / real(whole.value);
    case Gain::splash:
      return amount * worth[Good::damage] * rules.judgement.holdings[Holding::enemies];
    case Gain::block:
      return amount * 0.7F;
    case Gain::heal:
      return healing(amount);
    case Gain::heal_percent:
      return healing(real(scaled(seen.max_hp, Percent{boon.amount}).value));
    case Gain::harm:
      return -amount * dear;
    case Gain::max_health:
      return amount * worth[Good::max_health];
    case Gain::gold:
      return amount * worth[Good::gold] * std::min(1.5F, floors_left(rules, seen) / 6);
    case Gain::keystones:
      return amount * worth[Good::keystone];
    case Gain::energy:
      return amount * worth[Good::point] * 1.5F;
    case Gain::reveal:
    case Gain::sense:
      return amount * worth[Good::opening] * 1.5F;
    case Gain::status:
    case Gain::inflict:
    case Gain::inflict_all:
      break;
  }
  return amount * worth_of_status(rules, boon);
}

float worth_of(const Rules& rules, const View& seen, const Effect& effect) {
  const float battles = battles_left(rules, seen);
  float times = effect.when == Trigger::pickup ? 1 : rules.judgement.triggers[effect.when] * battles;
  times *= effect.condition ? chance_of(rules, *effect.condition) : 1;
  if (effect.limit) {
    const float lives = battles * rounds_in(rules, Scope::battle) / rounds_in(rules, effect.limit->in);
    times = std::min(times, real(effect.limit->times) * std::max(1.F, lives));
  }
  if (effect.per) {
    times *=
        std::min(usual(rules, *effect.per) / real(effect.per->every), real(effect.per->at_most.value_or(most_amount)));
  }
  return times * worth_of(rules, seen, effect.boon, effect.when == Trigger::pickup);
}

}  // namespace

float appraise(const Rules& rules, const View& seen, const Offer& offer) {
  const Item& item = spec_of(rules.shelf(offer.shelf), offer.id);
  float worth = worth_of(rules, seen, {.gain = Gain::gold, .amount = -offer.price.value}, true);
  for (const Stat stat : all_of<Stat>()) {
    worth += real(item.changes[stat]) * rules.judgement.stats[stat] * battles_left(rules, seen);
  }
  for (const Effect& effect : item.effects) {
    worth += worth_of(rules, seen, effect);
  }
  return worth;
}

float appraise(const Rules& rules, const View& seen, const Choice& choice) {
  float worth = 0;
  float weights = 0;
  for (const Consequence& outcome : choice.outcomes) {
    float each = outcome.then ? appraise(rules, seen, *outcome.then, share_of_health(seen), seen.gold) : 0;
    for (const Boon& boon : outcome.gains) {
      each += worth_of(rules, seen, boon, true);
    }
    worth += each * real(outcome.weight);
    weights += real(outcome.weight);
  }
  return (worth / weights) + worth_of(rules, seen, {.gain = Gain::gold, .amount = -choice.price.value}, true);
}

float appraise(const Rules& rules, const View& seen, Room room, float health, Gold gold) {
  const Judgement& judgement = rules.judgement;
  const Reward& reward = rules.tuning.rewards[room];
  const float relic = judgement.worth[Good::relic] * std::min(1.F, floors_left(rules, seen) / 12);
  const float after = std::min(1.F, health - judgement.wounds[room]);
  float worth = (after - health) * real(seen.max_hp.value) * dearness((health + after) / 2);
  for (const Boon& boon : reward.gains) {
    worth += worth_of(rules, seen, boon, false);
  }
  if (room == Room::shop) {
    return worth + (relic * 0.6F * real(gold.value / std::max(1, rules.tuning.prices[1].value)));
  }
  return worth + (reward.relics == 0 ? 0
                                     : relic * (0.35F + (0.25F * real(reward.relics))) *
                                           real(reward.relic_chance.value) / real(whole.value));
}

}  // namespace quarters::sweeper
