#include "games/sweeper/rules/battle.hpp"

#include "games/sweeper/rules/difficulty.hpp"
#include "games/sweeper/rules/enemies.hpp"
#include "games/sweeper/rules/loot.hpp"
#include "games/sweeper/rules/survey.hpp"
#include "games/sweeper/rules/sweeping.hpp"

namespace quarters::sweeper {
namespace {

void survey_lines(State& state) {
  Field& field = state.seen.battle.field;
  const Size size = state.seen.size();
  field.row_mines.resize(state.seen.stats[Stat::row_survey] > 0 ? static_cast<std::size_t>(size.height) : 0);
  field.column_mines.resize(state.seen.stats[Stat::column_survey] > 0 ? static_cast<std::size_t>(size.width) : 0);
  for (const Spot at : size) {
    for (const auto& [counts, line] : {std::pair{&field.row_mines, at.y}, {&field.column_mines, at.x}}) {
      if (has_place(*counts, line) && minefield::cell(state.layout, at) == minefield::glyph::mine) {
        ++nth(*counts, line);
      }
    }
  }
}

/// The opening is not the hero's work, so it is neither counted nor told.
void install(const Play& play, const minefield::Board& board) {
  View& seen = play.state.seen;
  play.state.layout = rows_of(board.layout);
  seen.board = minefield::filled_rows(board.layout.size(), glyph::covered);
  seen.battle.field = {.mines = board.shape().mines, .hero = board.first_click.value_or(Spot{})};
  const auto counters = seen.counters;
  Sink unheard;
  reveal(seen, play.state.layout, seen.battle.field.hero, unheard);
  seen.counters = counters;
  survey_lines(play.state);
  play.trigger(Trigger::new_board);
}

void install_new_board(const Play& play) {
  const Rules& rules = play.rules;
  View& seen = play.state.seen;
  if (!seen.battle.terrain) {
    seen.battle.terrain = draw_terrain(rules, seen, play.dice(Stream::boards));
  }
  const minefield::Request request =
      request_for(rules, tier_at(rules, seen.journey.depth()), spec_of(rules.terrains, *seen.battle.terrain),
                  seen.stats[Stat::extra_mines]);
  install(play, make_board(request, play.dice(Stream::boards)));
  seen.battle.field.loot = roll_loot(rules, seen, play.dice(Stream::loot));
}

/// Covered cells of that ground, in a random order but for the frontier's coming first.
std::vector<Spot> hidden_cells(const Play& play, char ground) {
  const View& seen = play.state.seen;
  std::vector<Spot> cells;
  std::ranges::copy_if(seen.size(), std::back_inserter(cells), [&](Spot at) {
    return seen.is_covered(at) && minefield::cell(play.state.layout, at) == ground &&
           !holds(seen.battle.field.sensed, at);
  });
  play.dice(Stream::insight).shuffle(std::span(cells));
  const minefield::Grid<std::uint8_t> frontier = frontier_of(seen);
  std::vector<Spot> ordered;
  for (const int wanted : {1, 0}) {
    std::ranges::copy_if(cells, std::back_inserter(ordered), [&](Spot at) { return frontier[at] == wanted; });
  }
  return ordered;
}

void pay_insight(const Play& play) {
  View& seen = play.state.seen;
  Owed& owed = seen.battle.owed;
  for (const Spot at : owed.reveals > 0 ? hidden_cells(play, minefield::glyph::clear) : std::vector<Spot>()) {
    if (seen.is_covered(at) && owed.reveals-- > 0) {
      reveal(seen, play.state.layout, at, play.out);
    }
  }
  for (const Spot at : owed.senses > 0 ? hidden_cells(play, minefield::glyph::mine) : std::vector<Spot>()) {
    if (owed.senses-- > 0) {
      seen.battle.field.sensed.push_back(at);
    }
  }
}

void begin_round(const Play& play) {
  View& seen = play.state.seen;
  seen.counters[Scope::round] = {};
  seen.count(Tally::rounds);
  play.trigger(Trigger::round_start);
  pay_insight(play);
  const Owed owed = std::exchange(seen.battle.owed, {});
  lock_cells(seen, owed.locks);
  seen.ap = std::clamp(Points{seen.stats[Stat::points]} + owed.energy, Points{1}, Points{most_stat});
  choose_intents(play.rules, seen, play.dice(Stream::intents));
}

/// Another hero, or a mod, may make a lesson impossible. It is then passed over.
void find_lesson(const Play& play) {
  View& seen = play.state.seen;
  for (std::optional<Command> asked = lesson_command(play.rules, seen);
       asked && !objection_to(play.rules, seen, *asked).empty(); asked = lesson_command(play.rules, seen)) {
    seen.battle.lesson = seen.battle.lesson.value_or(0) + 1;
  }
}

void meet(const Play& play, Room room, std::vector<Enemy> enemies) {
  View& seen = play.state.seen;
  seen.phase = Phase::battle;
  seen.news.clear();
  seen.battle.room = room;
  seen.enemies = std::move(enemies);
  seen.count(Tally::battles);
  play.trigger(Trigger::battle_start);
}

Outcome settle_round(const Play& play, Ending ending) {
  View& seen = play.state.seen;
  Steps steps;
  const Outcome outcome = settle(play.rules, seen, ending, &steps);
  seen.stats = stats_of(play.rules, seen);
  for (const Step& step : steps) {
    play.out.emit(event::SettlementStep{step});
  }
  switch (outcome) {
    case Outcome::new_board:
      seen.battle.lesson.reset();
      install_new_board(play);
      [[fallthrough]];
    case Outcome::next_round:
      begin_round(play);
      break;
    case Outcome::lost:
      seen.news = std::move(steps);
      break;
    case Outcome::won:
      break;
  }
  return outcome;
}

Outcome after_action(const Play& play, std::optional<Ending> ending) {
  View& seen = play.state.seen;
  if (lesson_command(play.rules, seen)) {
    seen.battle.lesson = seen.battle.lesson.value_or(0) + 1;
  }
  const Outcome outcome = ending ? settle_round(play, *ending) : Outcome::next_round;
  find_lesson(play);
  return outcome;
}

}  // namespace

void begin_battle(const Play& play, Room room) {
  meet(play, room, draw_encounter(play.rules, play.state.seen, room, play.dice(Stream::encounters)));
  install_new_board(play);
  begin_round(play);
}

void begin_tutorial(const Play& play) {
  const Tutorial& tutorial = play.rules.tutorial;
  View& seen = play.state.seen;
  Enemy teacher = spawn(play.rules, seen, tutorial.enemy, 1);
  // The lessons quote its numbers.
  teacher.hp = teacher.max_hp = spec_of(play.rules.enemies, tutorial.enemy).health;
  teacher.force = whole;
  meet(play, Room::fight, {teacher});
  install(play, {.layout = minefield::layout_of(tutorial.layout), .first_click = tutorial.start});
  seen.battle.field.loot = tutorial.loot;
  seen.battle.lesson = 0;
  begin_round(play);
  find_lesson(play);
}

Outcome take_action(const Play& play, Deed deed, Spot at) {
  State& state = play.state;
  return after_action(play, sweep(state.seen, state.layout, plan(state.seen, deed, at), play.out));
}

Outcome stop_round(const Play& play) {
  end_round(play.state.seen, Ending::stopped, play.out);
  return after_action(play, Ending::stopped);
}

}  // namespace quarters::sweeper
