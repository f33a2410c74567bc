#include "games/sweeper/rules/settlement.hpp"

#include "games/sweeper/rules/economy.hpp"
#include "games/sweeper/rules/enemies.hpp"
#include "games/sweeper/rules/ledger.hpp"
#include "games/sweeper/rules/loot.hpp"
#include "games/sweeper/rules/statuses.hpp"
#include "games/sweeper/rules/survey.hpp"

namespace quarters::sweeper {
namespace {

bool is_decided(const View& seen) { return seen.hp == Health{} || seen.enemies_alive() == 0; }

/// Spends the shield on the blow, and returns what gets through.
Step through(Health& shield, Health blow) {
  const Health stopped = std::min(shield, blow);
  shield -= stopped;
  return {.amount = (blow - stopped).value, .stopped = stopped.value};
}

/// Calls `prick` with the cause and the damage of each status that hurts a striker. The list may change meanwhile.
void for_each_thorn(const Rules& rules, const Statuses& statuses, const auto& prick) {
  for (const Affliction& held : Statuses(statuses)) {
    if (const Health harm = for_stacks(spec_of(rules.statuses, held.status).thorns, held.stacks); harm > Health{}) {
      prick(Cause{Origin::status, held.status.id}, harm);
    }
  }
}

void gather_facts(const Ledger& ledger, Ending ending) {
  View& seen = ledger.seen;
  if (ending == Ending::blast || ending == Ending::wrong_seal) {
    wound_hero(ledger, {ending == Ending::blast ? Origin::blast : Origin::wrong_seal},
               {.amount = seen.stats[Stat::blast]});
  } else if (const Points banked = bank(seen); banked > Points{}) {
    write(ledger, {}, {.change = Change::banked, .amount = banked.value});
  }
  seen.ap = {};
  if (seen.tally(Tally::mistakes) > 0 && !is_decided(seen)) {
    fire(ledger, Trigger::mistake);
  }
}

void convert_mines(const Ledger& ledger, Ending /*ending*/) {
  const View& seen = ledger.seen;
  Health power;
  for (int sealed = 0; sealed < seen.tally(Tally::seals); ++sealed) {
    add(power, seal_worth(seen, sealed));
  }
  if (seen.tally(Tally::seals) > 0) {
    grant(ledger, {Origin::mines}, {.amount = power.value}, seen.tally(Tally::seals));
  }
  if (is_cleared(seen)) {
    const int left = mines_left(seen);
    grant(ledger, {Origin::clearing}, {.amount = seen.stats[Stat::clear_bonus] + (left * seen.stats[Stat::leftover])},
          left);
  }
}

void take_loot(const Ledger& ledger, Ending /*ending*/) {
  View& seen = ledger.seen;
  std::vector<Ref>& haul = seen.battle.round.haul;
  haul = collect_loot(seen);
  seen.count(Tally::loot, static_cast<int>(haul.size()));
  for (const auto& [id, kind] : ledger.rules.loot.entries) {
    if (const auto pieces = static_cast<int>(std::ranges::count(haul, id, &Ref::id)); pieces > 0) {
      Boon boon = kind.boon;
      boon.amount = bounded(std::int64_t{boon.amount} * pieces, -most_amount);
      grant(ledger, {Origin::loot, id}, boon, pieces);
    }
  }
  fire(ledger, Trigger::round_end);
}

/// Returns the power that is left over, without what this enemy's statuses added to it.
Health strike_enemy(const Ledger& ledger, int place, Health power) {
  Enemy& enemy = nth(ledger.seen.enemies, place);
  for (const Affliction& held : enemy.statuses) {
    if (const Percent more = spec_of(ledger.rules.statuses, held.status).taken; more != Percent{}) {
      write(ledger, {Origin::status, held.status.id}, {.change = Change::boost, .amount = more.value, .target = place});
    }
  }
  const Health blow = as_taken(ledger.rules, enemy.statuses, power);
  const Health armour = std::min(blow, spec_of(ledger.rules.enemies, enemy.id).armour);
  Step step = through(enemy.guard, blow - armour);
  step.stopped += armour.value;
  const Health overkill = Health{step.amount} - enemy.hp;
  const bool staggers = enemy.poise > Health{} && Health{step.amount} >= enemy.poise;
  wound_enemy(ledger, {Origin::strike}, place, std::move(step));
  if (staggers && enemy.is_alive() && std::exchange(enemy.intent.strike, {}) > Health{}) {
    write(ledger, {Origin::enemy, enemy.id.id}, {.change = Change::staggered, .target = place});
  }
  for_each_thorn(ledger.rules, enemy.statuses, [&](Cause cause, Health harm) {
    Step pricked = through(ledger.seen.battle.block, harm);
    pricked.actor = place;
    wound_hero(ledger, cause, std::move(pricked));
  });
  return overkill > Health{} ? Health{bounded(std::int64_t{overkill.value} * power.value / blow.value)} : Health{};
}

Health final_power(const Ledger& ledger) {
  const Battle& battle = ledger.seen.battle;
  fire(ledger, Trigger::strike);
  // One status at a time is added, so that each has its own line.
  Statuses counted;
  Health power = battle.round.power;
  for (const Affliction& held : battle.statuses) {
    counted.push_back(held);
    const Health before = std::exchange(power, as_dealt(ledger.rules, counted, battle.round.power));
    if (power != before) {
      write(ledger, {Origin::status, held.status.id}, {.change = Change::power, .amount = (power - before).value});
    }
  }
  return scaled(power, whole + battle.round.boost);
}

void hero_strikes(const Ledger& ledger, Ending /*ending*/) {
  const View& seen = ledger.seen;
  Health power = seen.battle.round.power > Health{} ? final_power(ledger) : Health{};
  const Health splash = seen.battle.round.splash;
  for (int enemy = 0; splash > Health{} && has_place(seen.enemies, enemy); ++enemy) {
    wound_enemy(ledger, {Origin::round}, enemy, {.amount = splash.value});
  }
  while (power > Health{} && !is_decided(seen)) {
    power = strike_enemy(ledger, seen.battle.target, power);
  }
}

void enemy_attacks(const Ledger& ledger, int place) {
  View& seen = ledger.seen;
  const Enemy& enemy = nth(seen.enemies, place);
  const Move& move = enemy.intent;
  const auto hit = [&](Origin origin, Health base, int blows) {
    Step step = through(seen.battle.block, for_stacks(blow_from(ledger.rules, seen, enemy, base), blows));
    step.count = blows;
    step.actor = place;
    wound_hero(ledger, {origin, enemy.id.id}, std::move(step));
  };
  if (move.strike > Health{}) {
    hit(Origin::enemy, move.strike, move.hits);
    for_each_thorn(ledger.rules, seen.hp > Health{} ? seen.battle.statuses : Statuses{}, [&](Cause cause, Health harm) {
      wound_enemy(ledger, cause, place, {.amount = for_stacks(harm, move.hits).value});
    });
  }
  if (move.zone && enemy.zone && enemy.is_alive() && !is_decided(seen)) {
    if (is_caught(seen, *enemy.zone)) {
      hit(Origin::zone, move.zone->damage, 1);
    } else {
      write(ledger, {Origin::zone, enemy.id.id}, {.change = Change::dodged, .actor = place});
    }
  }
}

void summon(const Ledger& ledger, Cause cause, int summoner, const Ref& id) {
  std::vector<Enemy>& enemies = ledger.seen.enemies;
  const auto place = std::ranges::find_if_not(enemies, &Enemy::is_alive) - enemies.begin();
  if (std::cmp_less(place, most_enemies)) {
    enemies.resize(std::max(enemies.size(), static_cast<std::size_t>(place) + 1));
    nth(enemies, static_cast<int>(place)) = spawn(ledger.rules, ledger.seen, id, most_enemies);
    write(ledger, cause,
          {.change = Change::summon, .subject = id.id, .actor = summoner, .target = static_cast<int>(place)});
  }
}

/// It works from copies, since a summons may move the enemies.
void enemy_schemes(const Ledger& ledger, int place) {
  View& seen = ledger.seen;
  const Ref id = nth(seen.enemies, place).id;
  const Move move = nth(seen.enemies, place).intent;
  const Cause cause{Origin::enemy, id.id};
  const auto tell = [&](Change change, int amount, std::optional<int> target = std::nullopt) {
    if (amount != 0) {
      write(ledger, cause, {.change = change, .amount = amount, .actor = place, .target = target});
    }
  };
  nth(seen.enemies, place).guard = move.guard;
  tell(Change::guard, move.guard.value, place);
  const auto neediest = std::ranges::max_element(
      seen.enemies, {}, [](const Enemy& any) { return any.is_alive() ? any.max_hp - any.hp : Health{-1}; });
  heal(ledger, cause,
       {.amount = move.heal.value, .actor = place, .target = static_cast<int>(neediest - seen.enemies.begin())});
  if (move.summon) {
    summon(ledger, cause, place, *move.summon);
  }
  tell(Change::steal, steal_loot(seen, move.steal));
  seen.battle.owed.energy = std::max(Points{-most_amount}, seen.battle.owed.energy - move.drain);
  tell(Change::energy, -move.drain.value);
  add(seen.battle.owed.locks, move.lock);
  tell(Change::lock, move.lock);
  if (move.curse) {
    dose(ledger, cause, move.curse->status, {.amount = move.curse->stacks, .actor = place});
  }
  if (move.empower) {
    dose(ledger, cause, move.empower->status, {.amount = move.empower->stacks, .actor = place, .target = place});
  }
}

void enemies_act(const Ledger& ledger, Ending /*ending*/) {
  View& seen = ledger.seen;
  const int wounds = seen.tally(Tally::wounds);
  for (int place = 0; has_place(seen.enemies, place) && !is_decided(seen); ++place) {
    Enemy& enemy = nth(seen.enemies, place);
    enemy.guard = {};
    if (enemy.is_alive() && skips_turn(ledger.rules, enemy.statuses)) {
      write(ledger, {Origin::enemy, enemy.id.id}, {.change = Change::skipped, .actor = place});
    } else if (enemy.is_alive()) {
      enemy_attacks(ledger, place);
      if (enemy.is_alive() && !is_decided(seen)) {
        enemy_schemes(ledger, place);
      }
    }
  }
  if (seen.tally(Tally::wounds) > wounds && !is_decided(seen)) {
    fire(ledger, Trigger::hurt);
  }
}

/// Of an enemy, or of the hero.
void tick_statuses(const Ledger& ledger, std::optional<int> enemy) {
  const View& seen = ledger.seen;
  for (const Affliction& held : Statuses(enemy ? nth(seen.enemies, *enemy).statuses : seen.battle.statuses)) {
    const StatusSpec& spec = spec_of(ledger.rules.statuses, held.status);
    const Cause cause{Origin::status, held.status.id};
    if (is_decided(seen) || (enemy && !nth(seen.enemies, *enemy).is_alive())) {
      return;
    }
    heal(ledger, cause, {.amount = for_stacks(spec.heal, held.stacks - held.fresh).value, .target = enemy});
    if (const Step harm{.amount = for_stacks(spec.harm, held.stacks - held.fresh).value}; harm.amount > 0) {
      enemy ? wound_enemy(ledger, cause, *enemy, harm) : wound_hero(ledger, cause, harm);
    }
  }
}

void statuses_tick(const Ledger& ledger, Ending /*ending*/) {
  const View& seen = ledger.seen;
  for (int enemy = 0; has_place(seen.enemies, enemy); ++enemy) {
    tick_statuses(ledger, enemy);
  }
  tick_statuses(ledger, std::nullopt);
  if (const int doom = seen.round() - seen.stats[Stat::doom_round] + 1; doom > 0 && !is_decided(seen)) {
    wound_hero(ledger, {Origin::doom}, {.amount = doom});
  }
}

/// All that lasts for a round runs out, however the battle stands.
Outcome conclude(const Ledger& ledger) {
  View& seen = ledger.seen;
  Battle& battle = seen.battle;
  decay(ledger.rules, battle.statuses);
  for (Enemy& enemy : seen.enemies) {
    decay(ledger.rules, enemy.statuses);
  }
  age_prizes(seen);
  battle.block = scaled(battle.block, std::min(whole, Percent{seen.stats[Stat::kept_block]}));
  battle.round = {.streak = std::min(seen.tally(Tally::seals), seen.stats[Stat::streak])};
  if (is_decided(seen)) {
    const bool has_won = seen.hp > Health{};
    write(ledger, {}, {.change = has_won ? Change::won : Change::lost});
    return has_won ? Outcome::won : Outcome::lost;
  }
  if (is_cleared(seen)) {
    write(ledger, {}, {.change = Change::new_board});
    return Outcome::new_board;
  }
  return Outcome::next_round;
}

}  // namespace

Outcome settle(const Rules& rules, View& seen, Ending ending, Steps* steps) {
  static constexpr std::array stages{
      std::pair{Stage::gather, &gather_facts}, std::pair{Stage::convert, &convert_mines},
      std::pair{Stage::loot, &take_loot},      std::pair{Stage::strike, &hero_strikes},
      std::pair{Stage::enemies, &enemies_act}, std::pair{Stage::statuses, &statuses_tick}};
  for (const auto& [stage, run] : stages) {
    if (!is_decided(seen)) {
      run({rules, seen, steps, stage}, ending);
    }
  }
  return conclude({rules, seen, steps, Stage::outcome});
}

Forecast forecast(const Rules& rules, const View& seen) {
  Forecast ahead{.after = seen};
  ahead.outcome = settle(rules, ahead.after, Ending::stopped, &ahead.steps);
  return ahead;
}

Health seal_worth(const View& seen, int seals_before) {
  const std::int64_t rung = std::int64_t{seals_before} + seen.battle.round.streak;
  return Health{bounded(seen.stats[Stat::seal_base] + (seen.stats[Stat::seal_step] * rung))};
}

Health blow_from(const Rules& rules, const View& seen, const Enemy& enemy, Health base) {
  return as_taken(rules, seen.battle.statuses, as_dealt(rules, enemy.statuses, base));
}

}  // namespace quarters::sweeper
