#include "games/sweeper/rules/state.hpp"

#include "engines/minefield/solver.hpp"
#include "games/sweeper/rules/adventure.hpp"
#include "games/sweeper/rules/battle.hpp"
#include "games/sweeper/rules/engine.hpp"
#include "games/sweeper/rules/survey.hpp"
#include "games/sweeper/rules/sweeping.hpp"
#include "kernel/overloaded.hpp"

namespace quarters::sweeper {

State start(const Rules& rules, const Setup& setup) {
  const Ref hero{.id = setup.hero, .at = rules.heroes.place_of(setup.hero)};
  const Health health = spec_of(rules.heroes, hero).health;
  State state{.seen = {.hp = health,
                       .max_hp = health,
                       .gold = rules.tuning.starting_gold,
                       .keystones = rules.tuning.starting_keystones,
                       .hero = hero,
                       .rank = setup.rank,
                       .locked = lockable(rules)},
              .key = Rng::stream(setup.seed, "floors").next()};
  std::erase_if(state.seen.locked, [&](const std::string& id) { return std::ranges::count(setup.unlocks, id) > 0; });
  Sink unheard;
  set_out({rules, state, unheard}, setup.tutorial);
  return state;
}

Status status(const State& state) {
  const bool is_over = state.seen.phase == Phase::over;
  return {.flow = is_over ? Flow::over : Flow::awaiting,
          .tick_length = usual_tick_length,
          .winners = is_over && state.seen.has_won ? 1U : 0U};
}

Verdict apply(const Rules& rules, State& state, Seat /*seat*/, const Command& command, Sink& out) {
  View& seen = state.seen;
  if (const std::string_view objection = objection_to(rules, seen, command); !objection.empty()) {
    return Verdict::refuse(std::string(objection));
  }
  const Play play{rules, state, out};
  const auto follow_up = [&](Outcome outcome) {
    if (outcome == Outcome::won || outcome == Outcome::lost) {
      leave_battle(play, outcome == Outcome::won);
    }
  };
  match(
      command, [&]<Deed Which>(command::Act<Which> act) { follow_up(take_action(play, Which, {act.x, act.y})); },
      [&](command::Pencil note) { pencil(seen, {note.x, note.y}); },
      [&](command::Target target) { seen.battle.target = target.enemy; },
      [&](command::EndRound) { follow_up(stop_round(play)); }, [&](command::Travel way) { travel(play, way.node); },
      [&](command::Pick pick) { take_pick(play, pick.offer); }, [&](command::Buy offer) { buy(play, offer.offer); },
      [&](command::Choose option) { choose(play, option.choice); }, [&](command::Proceed) { proceed(play); });
  return Verdict::accept();
}

State imagine(const Rules& /*rules*/, const View& seen, Rng& rng) {
  State state{.seen = seen, .key = rng.next()};
  for (Rng& stream : state.dice.items) {
    stream = {rng.next()};
  }
  if (!seen.board.empty()) {
    state.layout = rows_of(imagine_layout(position_in(seen), rng));
  }
  return state;
}

Verdict reload(const Rules& rules, State& state) {
  if (state.seen.phase == Phase::battle) {
    return Verdict::refuse("new tables wait for the end of the battle");
  }
  Verdict verdict = validate(rules, state);
  if (verdict.accepted()) {
    state.seen.stats = stats_of(rules, state.seen);
  }
  return verdict;
}

}  // namespace quarters::sweeper
