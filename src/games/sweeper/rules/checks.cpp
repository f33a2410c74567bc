// Links the tables to each other, and checks what spans several fields. Every problem is listed in one go.
#include "engines/minefield/sweep.hpp"
#include "games/sweeper/rules/rules.hpp"
#include "kernel/inspector.hpp"
#include "kernel/roster.hpp"

namespace quarters::sweeper {
namespace {

void check_boon(const Rules& rules, const Inspector& key, Boon& boon) {
  link(key.in("status"), boon.status, rules.statuses);
  key.expect(boon.status.has_value() == needs_status(boon.gain), "status",
             "goes with the gains status, inflict and inflict_all, and with no other");
  const bool may_take = boon.gain == Gain::gold || boon.gain == Gain::max_health || boon.gain == Gain::energy;
  key.expect(boon.amount > 0 || may_take, "amount", "must be above 0, but for gold, max_health and energy");
}

void check_boons(const Rules& rules, const Inspector& key, std::vector<Boon>& boons) {
  for_each_in(key, boons, [&](const Inspector& one, Boon& boon) { check_boon(rules, one, boon); });
}

void check_gauge(const Rules& rules, const Inspector& key, std::optional<Gauge>& gauge) {
  if (gauge) {
    link(key.in("loot"), gauge->loot, rules.loot);
    if ((gauge->count ? 1 : 0) + (gauge->have ? 1 : 0) + (gauge->loot ? 1 : 0) != 1) {
      key.complain("needs exactly one of count, have and loot");
    }
    key.expect(gauge->count || gauge->in == Scope::round, "in", "goes only with count");
  }
}

void check_changes(const Inspector& key, const Stats& changes) {
  for (const Stat stat : all_of<Stat>()) {
    key.expect(std::abs(std::int64_t{changes[stat]}) <= most_stat, name_of(stat),
               fmt::format("is out of range; allowed: {} to {}", -most_stat, most_stat));
  }
}

void check_item(const Rules& rules, const Inspector& entry, Shelf shelf, Item& item) {
  check_changes(entry.in("changes"), item.changes);
  entry.expect((item.health > Health{}) == (shelf == Shelf::heroes), "health", "is needed by a hero, and by no other");
  entry.expect(shelf != Shelf::supplies || item.changes == Stats{}, "changes", "a supply is not kept, so it has none");
  for_each_in(entry.in("effects"), item.effects, [&](const Inspector& key, Effect& effect) {
    check_gauge(rules, key.in("if"), effect.condition);
    check_gauge(rules, key.in("per"), effect.per);
    check_boon(rules, key.in("do"), effect.boon);
    key.expect(!effect.condition || effect.condition->at_least || effect.condition->at_most, "if",
               "needs at_least or at_most");
    key.expect(!effect.per || !effect.per->at_least, "per.at_least", "belongs in `if`");
    key.expect(shelf != Shelf::supplies || effect.when == Trigger::pickup, "when", "must be pickup for a supply");
    key.expect(effect.when != Trigger::death || effect.limit, "limit", "is needed, or the hero could never lose");
    key.expect(effect.when != Trigger::death || !effect.limit || effect.limit->in != Scope::round, "limit.in",
               "must be longer than a round, or the hero could never lose");
  });
}

void check_enemy(const Rules& rules, const Inspector& entry, EnemySpec& enemy) {
  const auto check_move = [&](const Inspector& key, Move& move) {
    link(key.in("summon"), move.summon, rules.enemies);
    for (const auto& [name, dose] : {std::pair{"curse.status", &move.curse}, {"empower.status", &move.empower}}) {
      if (*dose) {
        link(key.in(name), (*dose)->status, rules.statuses);
      }
    }
  };
  link(entry.in("lives_in"), enemy.lives_in, rules.levels);
  for_each_in(entry.in("moves"), enemy.moves, check_move);
  for_each_in(entry.in("enraged"), enemy.enraged, check_move);
  for_each_in(entry.in("escort"), enemy.escort, [&](const Inspector& key, Ref& ref) { link(key, ref, rules.enemies); });
  for_each_in(entry.in("statuses"), enemy.statuses,
              [&](const Inspector& key, Dose& dose) { link(key.in("status"), dose.status, rules.statuses); });
  entry.expect(is_battle(enemy.room), "room", "must be fight, elite or boss");
  entry.expect(!enemy.moves.empty(), "moves", "is empty");
  entry.expect(enemy.escort.size() < most_enemies, "escort", "may have at most two");
  entry.expect(enemy.escort.empty() || enemy.room != Room::fight, "escort", "is only for an elite or a boss");
  entry.expect(enemy.enraged.empty() == (enemy.enraged_below == Percent{}), "enraged", "goes with enraged_below");
}

void check_event(const Rules& rules, const Inspector& entry, EventSpec& event) {
  entry.expect(event.room == Room::event || event.room == Room::rest, "room", "must be event or rest");
  entry.expect(event.choices.size() <= most_choices && std::ranges::count(event.choices, Gold{}, &Choice::price) > 0,
               "choices", fmt::format("needs one that is free, and at most {} in all", most_choices));
  for_each_in(entry.in("choices"), event.choices, [&](const Inspector& choice_key, Choice& choice) {
    choice_key.expect(!choice.outcomes.empty(), "outcomes", "is empty");
    for_each_in(choice_key.in("outcomes"), choice.outcomes, [&](const Inspector& key, Consequence& outcome) {
      check_boons(rules, key.in("gains"), outcome.gains);
      key.expect(outcome.then != Room::event && outcome.then != Room::rest && outcome.then != Room::boss, "then",
                 "must be fight, elite, shop or treasure");
    });
  });
}

void check_tuning(const Rules& rules, const Inspector& table, Tuning& tuning) {
  for (const Stat stat : all_of<Stat>()) {
    table.in("stats").expect(tuning.stats[stat] >= least_of(stat) && tuning.stats[stat] <= most_stat, name_of(stat),
                             fmt::format("is out of range; allowed: {} to {}", least_of(stat), most_stat));
  }
  for (const Room room : all_of<Room>()) {
    Reward& reward = tuning.rewards[room];
    check_boons(rules, table.in("rewards").in(name_of(room)).in("gains"), reward.gains);
    table.in("rewards").expect(reward.relics + reward.feats + reward.supplies <= most_offers, name_of(room),
                               fmt::format("may offer at most {} things", most_offers));
    table.in("poise").expect(any_figure.allows(tuning.poise[room].value), name_of(room),
                             "is out of range; allowed: 0 to 9999");
    const int weight = tuning.map.weights[room];
    table.in("map.weights")
        .expect(any_weight.allows(weight) && (room != Room::boss || weight == 0), name_of(room),
                "is out of range; allowed: 0 to 10000, and 0 for the boss");
  }
}

void check_dungeon(const Rules& rules, const Inspector& tables) {
  for (const auto& [id, tier] : rules.difficulty.entries) {
    tables.in("difficulty")
        .in(id)
        .expect(3 * tier.mines <= tier.width * tier.height, "mines", "may fill at most a third of the board");
    tables.in("difficulty")
        .in(id)
        .expect(tier.demands.pattern == minefield::Pattern::even, "demands.pattern", "is for the terrain to choose");
    tables.in("difficulty").in(id).expect(std::ranges::max(tier.crowds) > 0, "crowds", "needs a weight above 0");
  }
  tables.expect(std::ranges::any_of(rules.difficulty.entries, [](const auto& row) { return row.spec.from == 0; }),
                "difficulty", "needs a row from floor 0");
  for (const Entry<LevelSpec>& level : rules.levels.entries) {
    for (const Room room : {Room::fight, Room::elite, Room::boss}) {
      const auto lives_here = [&](const Entry<EnemySpec>& enemy) {
        return enemy.spec.room == room && enemy.spec.lives_in && enemy.spec.lives_in->id == level.id;
      };
      tables.in("levels").expect(std::ranges::any_of(rules.enemies.entries, lives_here), level.id,
                                 fmt::format("no enemy for a room of the kind \"{}\" lives in it", name_of(room)));
    }
  }
  for (const Room room : {Room::event, Room::rest}) {
    tables.expect(std::ranges::any_of(rules.events.entries, [&](const auto& any) { return any.spec.room == room; }),
                  "events", fmt::format("none is for a room of the kind \"{}\"", name_of(room)));
  }
  tables.expect(!rules.levels.entries.empty() && rules.levels.entries.size() <= 20, "levels", "needs 1 to 20 entries");
  tables.expect(!rules.ranks.entries.empty(), "ranks", "is empty");
  tables.expect(!rules.terrains.entries.empty(), "terrains", "is empty");
  tables.expect(!rules.heroes.entries.empty() && rules.heroes.entries.front().spec.keystones == 0, "heroes",
                "needs a first hero who costs no keystones");
}

void check_tutorial(const Rules& rules, const Inspector& table, Tutorial& tutorial) {
  link(table.in("enemy"), tutorial.enemy, rules.enemies);
  const Size size = tutorial.layout.empty() ? Size{} : minefield::size_of(tutorial.layout);
  if (!minefield::is_made_of(tutorial.layout, size, "*.") || size.width > largest_board.width ||
      size.height > largest_board.height || !size.contains(tutorial.start) ||
      minefield::cell(tutorial.layout, tutorial.start) == minefield::glyph::mine) {
    table.in("layout").complain(fmt::format("must be equal rows of * and ., at most {} by {}, with no mine at `start`",
                                            largest_board.width, largest_board.height));
    return;
  }
  table.expect(is_solvable(minefield::layout_of(tutorial.layout), tutorial.start).value_or(false), "layout",
               "needs a guess");
  for_each_in(table.in("loot"), tutorial.loot, [&](const Inspector& key, Loot& loot) {
    link(key.in("kind"), loot.kind, rules.loot);
    key.expect(size.contains(loot.at), "at", "is off the board");
  });
  for_each_in(table.in("lessons"), tutorial.lessons, [&](const Inspector& key, const Lesson& lesson) {
    key.expect(size.contains(lesson.at) && size.contains(lesson.clue.value_or(Spot{})), "at", "is off the board");
  });
}

}  // namespace

void Rules::check(Complaints& complaints) {
  int problems = 0;
  const Inspector tables(complaints, problems, "");
  require_usual_bot(bots, complaints);
  check_tuning(*this, tables.in("tuning"), tuning);
  for (const Shelf which : all_of<Shelf>()) {
    for (auto& [id, item] : (this->*shelves[which]).entries) {
      check_item(*this, tables.in(name_of(which)).in(id), which, item);
    }
  }
  for (const auto& [id, status] : statuses.entries) {
    check_changes(tables.in("statuses").in(id).in("changes"), status.changes);
  }
  for (auto& [id, kind] : loot.entries) {
    check_boon(*this, tables.in("loot").in(id).in("do"), kind.boon);
  }
  for (auto& [id, enemy] : enemies.entries) {
    check_enemy(*this, tables.in("enemies").in(id), enemy);
  }
  for (auto& [id, event] : events.entries) {
    check_event(*this, tables.in("events").in(id), event);
  }
  check_dungeon(*this, tables);
  check_tutorial(*this, tables.in("tutorial"), tutorial);
}

}  // namespace quarters::sweeper
