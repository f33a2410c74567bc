// Refuses a state that the rules or the screens could not safely go on from.
#include "games/sweeper/rules/choices.hpp"
#include "games/sweeper/rules/map.hpp"
#include "games/sweeper/rules/state.hpp"
#include "kernel/hash.hpp"

namespace quarters::sweeper {
namespace {

template <class T>
bool is_in(const Catalogue<T>& table, const Ref& ref) {
  return table.find(ref.id) != nullptr;
}

template <class T>
bool is_in(const Catalogue<T>& table, const std::optional<Ref>& ref) {
  return !ref || is_in(table, *ref);
}

template <class T, class List, class Project = std::identity>
bool are_in(const Catalogue<T>& table, const List& list, Project project = {}) {
  return std::ranges::all_of(list, [&](const Ref& ref) { return is_in(table, ref); }, project);
}

bool is_known(const Rules& rules, const Enemy& enemy) {
  const Move& move = enemy.intent;
  return is_in(rules.enemies, enemy.id) && enemy.hp <= enemy.max_hp && is_in(rules.enemies, move.summon) &&
         are_in(rules.statuses, enemy.statuses, &Affliction::status) &&
         (!move.curse || is_in(rules.statuses, move.curse->status)) &&
         (!move.empower || is_in(rules.statuses, move.empower->status));
}

bool has_known_content(const Rules& rules, const View& seen) {
  const Battle& battle = seen.battle;
  const auto is_stocked = [&](const Offer& offer) {
    return offer.shelf < Shelf::heroes && is_in(rules.shelf(offer.shelf), offer.id);
  };
  return is_in(rules.heroes, seen.hero) && has_place(rules.ranks.entries, seen.rank) &&
         has_place(rules.levels.entries, seen.journey.level) && are_in(rules.relics, seen.relics) &&
         are_in(rules.feats, seen.feats) && are_in(rules.statuses, battle.statuses, &Affliction::status) &&
         are_in(rules.loot, battle.field.loot, &Loot::kind) && is_in(rules.terrains, battle.terrain) &&
         is_in(rules.events, seen.stop.event) && std::ranges::all_of(seen.stop.offers, is_stocked) &&
         std::ranges::all_of(seen.enemies, [&](const Enemy& enemy) { return is_known(rules, enemy); });
}

bool has_sound_numbers(const Rules& rules, const View& seen) {
  const auto is_amount = [](int value) { return any_amount.allows(value); };
  const auto is_stat = [&](Stat stat) { return seen.stats[stat] >= least_of(stat) && seen.stats[stat] <= most_stat; };
  return seen.hp <= seen.max_hp && (seen.hp > Health{} || seen.phase == Phase::over) &&
         seen.relics.size() <= rules.relics.entries.size() && seen.feats.size() <= rules.feats.entries.size() &&
         seen.tally(Tally::seals) <= largest_board.area() && std::ranges::all_of(all_of<Stat>(), is_stat) &&
         std::ranges::all_of(seen.journey.wounds.items, is_amount, &Health::value) &&
         std::ranges::all_of(seen.counters.items, [&](const Bucket& bucket) {
           return std::ranges::all_of(bucket.tallies.items, is_amount);
         });
}

bool has_sound_map(const Rules& rules, const View& seen) {
  const Map& map = seen.journey.map;
  const auto leads_on = [&](const Node& node) {
    return node.next.empty() == (node.room == Room::boss) &&
           std::ssize(node.next) <= (node.floor == 0 ? most_lanes : widest_fork) &&
           std::ranges::all_of(
               node.next, [&](int next) { return has_place(map, next) && nth(map, next).floor == node.floor + 1; });
  };
  if (map.empty() || std::ssize(map) > std::ptrdiff_t{most_floors} * most_lanes ||
      !std::ranges::all_of(map, leads_on) ||
      !std::ranges::all_of(seen.journey.path, [&](int node) { return has_place(map, node); })) {
    return false;
  }
  // Only a victory may follow the last boss.
  const bool is_at_boss = seen.journey.ways_on().empty();
  const bool is_last = !has_place(rules.levels.entries, seen.journey.level + 1);
  return !is_at_boss || seen.phase <= Phase::victory || seen.phase == Phase::over ||
         (seen.phase == Phase::pick && !is_last);
}

bool has_sound_stop(const Rules& rules, const View& seen) {
  const Stop& stop = seen.stop;
  if (stop.event.has_value() != (seen.phase == Phase::event || seen.phase == Phase::rest) ||
      std::ssize(stop.offers) > most_offers) {
    return false;
  }
  if (!stop.event || !stop.result) {
    return !stop.result;
  }
  const std::vector<Choice>& offered = spec_of(rules.events, *stop.event).choices;
  const auto [choice, outcome] = *stop.result;
  return has_place(offered, choice) && has_place(nth(offered, choice).outcomes, outcome);
}

bool has_true_board(const State& state) {
  const View& seen = state.seen;
  const Size size = seen.size();
  const Field& field = seen.battle.field;
  if (size.width > largest_board.width || size.height > largest_board.height ||
      !minefield::is_made_of(seen.board, size, "012345678H*X") || !minefield::is_made_of(state.layout, size, "*.")) {
    return false;
  }
  const auto is_mine = [&](Spot at) { return minefield::cell(state.layout, at) == minefield::glyph::mine; };
  const auto is_true = [&](Spot at) {
    const char number = minefield::glyph::of(minefield::count_around(state.layout, at, minefield::glyph::mine));
    return seen.is_covered(at) || (is_mine(at) ? glyph::is_spent_mine(seen.at(at)) : seen.at(at) == number);
  };
  const auto is_on = [&](Spot at) { return size.contains(at); };
  return minefield::count_glyph(state.layout, minefield::glyph::mine) == field.mines &&
         std::ranges::all_of(size, is_true) && is_on(field.hero) && std::ranges::all_of(field.loot, is_on, &Loot::at) &&
         std::ranges::all_of(field.notes, is_on, &Note::at) && std::ranges::all_of(seen.battle.round.locked, is_on) &&
         std::ranges::all_of(field.sensed, [&](Spot at) { return is_on(at) && is_mine(at); }) &&
         std::ssize(field.row_mines) <= size.height && std::ssize(field.column_mines) <= size.width;
}

/// A lesson forbids every other move.
bool has_possible_lesson(const Rules& rules, const View& seen) {
  const std::optional<Command> asked = lesson_command(rules, seen);
  return !asked || objection_to(rules, seen, *asked).empty();
}

bool has_sound_battle(const Rules& rules, const State& state) {
  const View& seen = state.seen;
  if (seen.board.empty()) {
    // The next battle starts from what is here.
    return seen.phase != Phase::battle && seen.enemies.empty() && state.layout.empty() && seen.battle.target == 0 &&
           !seen.battle.lesson && seen.battle.round.locked.empty() && seen.battle.round.worked.empty() &&
           hash_of(seen.battle.field) == hash_of(Field{});
  }
  return seen.enemies.size() <= most_enemies && has_place(seen.enemies, seen.battle.target) && has_true_board(state) &&
         (seen.phase == Phase::over ||
          (seen.phase == Phase::battle && is_battle(seen.battle.room) &&
           nth(seen.enemies, seen.battle.target).is_alive() && has_possible_lesson(rules, seen)));
}

}  // namespace

Verdict validate(const Rules& rules, const State& state) {
  const View& seen = state.seen;
  if (!has_known_content(rules, seen)) {
    return Verdict::refuse("the tables lack something that the adventure holds");
  }
  if (!has_sound_numbers(rules, seen)) {
    return Verdict::refuse("the adventure is damaged: a number is out of range");
  }
  if (!has_sound_map(rules, seen) || !has_sound_stop(rules, seen)) {
    return Verdict::refuse("the adventure is damaged: its map does not fit its stop point");
  }
  return has_sound_battle(rules, state)
             ? Verdict::accept()
             : Verdict::refuse("the adventure is damaged: its battle does not fit its board");
}

}  // namespace quarters::sweeper
