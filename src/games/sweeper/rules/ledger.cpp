#include "games/sweeper/rules/ledger.hpp"

#include "games/sweeper/rules/statuses.hpp"

namespace quarters::sweeper {
namespace {

void take_health(const Ledger& ledger, Cause cause, Step step) {
  View& seen = ledger.seen;
  const Health lost = std::min(Health{step.amount}, seen.hp);
  seen.hp -= lost;
  seen.count(Tally::wounds, lost.value);
  add(seen.journey.wounds[cause.origin], lost);
  step.change = Change::hurt;
  write(ledger, cause, std::move(step));
}

/// Gaining some heals as much.
void change_max_health(View& seen, Health change) {
  seen.max_hp = Health{bounded((seen.max_hp + change).value, 1)};
  seen.hp = std::min(seen.max_hp, seen.hp + std::max(change, Health{}));
}

void inflict(const Ledger& ledger, Cause cause, const Boon& boon, const Ref& status) {
  const View& seen = ledger.seen;
  for (int enemy = 0; has_place(seen.enemies, enemy); ++enemy) {
    if (nth(seen.enemies, enemy).is_alive() && (boon.gain == Gain::inflict_all || enemy == seen.battle.target)) {
      dose(ledger, cause, status, {.amount = boon.amount, .target = enemy});
    }
  }
}

}  // namespace

void write(const Ledger& ledger, Cause cause, Step step) {
  if (ledger.steps != nullptr) {
    step.stage = ledger.stage;
    step.origin = cause.origin;
    step.id = cause.id;
    step.hp = step.target ? nth(ledger.seen.enemies, *step.target).hp : ledger.seen.hp;
    ledger.steps->push_back(std::move(step));
  }
}

void grant(const Ledger& ledger, Cause cause, const Boon& boon, int count) {
  View& seen = ledger.seen;
  Battle& battle = seen.battle;
  const auto gain = [&](Change change, int& total, int least = 0) {
    const int before = std::exchange(total, bounded(std::int64_t{total} + boon.amount, least));
    write(ledger, cause, {.change = change, .amount = bounded(total - before, -most_amount), .count = count});
  };
  const auto mend = [&](Health amount) {
    heal(ledger, cause, {.amount = scaled(amount, Percent{seen.stats[Stat::healing]}).value, .count = count});
  };
  switch (boon.gain) {
    case Gain::power:
      gain(Change::power, battle.round.power.value);
      break;
    case Gain::boost:
      gain(Change::boost, battle.round.boost.value);
      break;
    case Gain::splash:
      gain(Change::splash, battle.round.splash.value);
      break;
    case Gain::block:
      gain(Change::block, battle.block.value);
      break;
    case Gain::heal:
      mend(Health{boon.amount});
      break;
    case Gain::heal_percent:
      mend(scaled(seen.max_hp, Percent{boon.amount}));
      break;
    case Gain::harm:
      take_health(ledger, cause, {.amount = std::max(0, std::min(boon.amount, seen.hp.value - 1))});
      break;
    case Gain::max_health:
      change_max_health(seen, Health{boon.amount});
      write(ledger, cause, {.change = Change::max_health, .amount = boon.amount, .count = count});
      break;
    case Gain::gold:
      gain(Change::gold, seen.gold.value);
      break;
    case Gain::keystones:
      gain(Change::keystones, seen.keystones);
      break;
    case Gain::energy:
      gain(Change::energy, battle.owed.energy.value, -most_amount);
      break;
    case Gain::reveal:
      gain(Change::reveal, battle.owed.reveals);
      break;
    case Gain::sense:
      gain(Change::sense, battle.owed.senses);
      break;
    case Gain::status:
      dose(ledger, cause, boon.status.value_or(Ref{}), {.amount = boon.amount});
      break;
    case Gain::inflict:
    case Gain::inflict_all:
      inflict(ledger, cause, boon, boon.status.value_or(Ref{}));
      break;
  }
}

void fire(const Ledger& ledger, Trigger trigger) {
  for_each_held(ledger.rules, ledger.seen, [&](const Held& held) { fire(ledger, trigger, held); });
}

void fire(const Ledger& ledger, Trigger trigger, const Held& held) {
  for (int effect = 0; has_place(held.item.effects, effect); ++effect) {
    if (nth(held.item.effects, effect).when != trigger) {
      continue;
    }
    if (const std::optional<Boon> boon = claim(ledger.seen, held, effect)) {
      grant(ledger, {origin_of(held.shelf), held.id}, *boon);
    }
  }
}

void wound_hero(const Ledger& ledger, Cause cause, Step step) {
  if (ledger.seen.hp == Health{}) {
    return;
  }
  take_health(ledger, cause, std::move(step));
  if (ledger.seen.hp == Health{}) {
    fire(ledger, Trigger::death);
  }
}

void wound_enemy(const Ledger& ledger, Cause cause, int enemy, Step step) {
  View& seen = ledger.seen;
  Enemy& victim = nth(seen.enemies, enemy);
  if (!victim.is_alive()) {
    return;
  }
  step.amount = std::min(step.amount, victim.hp.value);
  victim.hp -= Health{step.amount};
  step.change = victim.is_alive() ? Change::hit : Change::slain;
  step.target = enemy;
  write(ledger, cause, std::move(step));
  if (victim.is_alive()) {
    return;
  }
  victim.statuses.clear();
  for (std::size_t turn = 0; turn < seen.enemies.size() && !nth(seen.enemies, seen.battle.target).is_alive(); ++turn) {
    seen.battle.target = (seen.battle.target + 1) % static_cast<int>(seen.enemies.size());
  }
  seen.count(Tally::kills);
  fire(ledger, Trigger::kill);
}

void heal(const Ledger& ledger, Cause cause, Step step) {
  View& seen = ledger.seen;
  Health& hp = step.target ? nth(seen.enemies, *step.target).hp : seen.hp;
  const Health most = step.target ? nth(seen.enemies, *step.target).max_hp : seen.max_hp;
  step.amount = std::min(step.amount, (most - hp).value);
  step.change = Change::healed;
  hp += Health{step.amount};
  if (step.amount > 0 || cause.origin == Origin::loot) {
    write(ledger, cause, std::move(step));
  }
}

void dose(const Ledger& ledger, Cause cause, const Ref& status, Step step) {
  View& seen = ledger.seen;
  afflict(step.target ? nth(seen.enemies, *step.target).statuses : seen.battle.statuses, status, step.amount,
          ledger.stage == Stage::enemies);
  step.change = Change::status;
  step.subject = status.id;
  write(ledger, cause, std::move(step));
}

}  // namespace quarters::sweeper
