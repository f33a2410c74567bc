#include "games/pour/rules/state.hpp"

#include "games/pour/rules/systems.hpp"
#include "games/pour/rules/targets.hpp"
#include "kernel/overloaded.hpp"

namespace quarters::pour {
namespace {

void reorder(View& run, const command::Reorder& move) {
  const Catalyst moved = run.catalysts[static_cast<std::size_t>(move.from)];
  run.catalysts.erase(run.catalysts.begin() + move.from);
  run.catalysts.insert(run.catalysts.begin() + move.to, moved);
}

}  // namespace

State start(const Rules& rules, const Setup& setup) {
  State state{.run = {.setup = setup, .dt = rules.tuning.dt},
              .deck_rng = Rng::stream(setup.seed, "deck"),
              .shop_rng = Rng::stream(setup.seed, "shop"),
              .sample_rng = Rng::stream(setup.seed, "samples"),
              .sand_rng = Rng::stream(setup.seed, "sand"),
              .boss_rng = Rng::stream(setup.seed, "bosses")};
  View& run = state.run;
  run.setup.seed = {};
  for (const Ref& vial : rules.item(Shelf::decks, setup.deck).vials) {
    run.pile.push_back(vial.id);
  }
  run.money = Money{build_of(rules, run).whole(Stat::starting_money)};
  if (setup.tutorial) {
    run.lesson = 0;
  }
  announce_bosses(rules, state);
  Sink unheard;
  begin_round(rules, state, unheard);
  return state;
}

Status status(const State& state) {
  const View& run = state.run;
  const Flow unfinished = run.phase == Phase::pouring ? Flow::running : Flow::awaiting;
  return {.flow = run.phase == Phase::over ? Flow::over : unfinished,
          .tick_length = run.dt,
          .winners = run.phase == Phase::over && run.has_won ? 1U : 0U};
}

Verdict apply(const Rules& rules, State& state, Seat /*seat*/, const Command& command, Sink& out) {
  View& run = state.run;
  if (Verdict verdict = allows(rules, run, command); !verdict.accepted()) {
    return verdict;
  }
  if (!std::exchange(run.has_begun, true)) {
    out.emit(event::RunStarted{run.setup.deck, run.setup.beaker, run.setup.stake});
  }
  match(
      command, [&](const command::Pour& pour) { begin_pour(rules, state, pour, out); },
      [&](const command::Discard& thrown) { discard(rules, state, thrown.vial, out); },
      [&](const command::Buy& wanted) { buy(rules, state, wanted.offer, out); },
      [&](const command::Sell& sale) { sell(rules, run, sale.catalyst, out); },
      [&](const command::Reorder& move) { reorder(run, move); },
      [&](const command::Reroll&) { reroll(rules, state, out); },
      [&](const command::Pick& wanted) { pick(rules, state, wanted.offer, out); },
      [&](const command::Skip&) { pick(rules, state, std::nullopt, out); },
      [&](const command::NextRound&) {
        out.emit(event::ShopLeft{run.shop.offered, run.shop.bought, run.shop.rerolls});
        begin_round(rules, state, out);
      },
      [&](const command::Endless&) { move_on(rules, state, out); },
      [&](const command::Retire&) { end_run(state, event::Cause::retired, out); });
  if (run.is_shopping()) {
    run.target = target_of(rules, run, run.round);
  }
  return Verdict::accept();
}

void tick(const Rules& rules, State& state, Sink& out) { step_pour(rules, state, out); }

View view(const Rules& rules, const State& state, Seat /*seat*/) {
  View seen = state.run;
  show_sand(rules, state, seen);
  return seen;
}

State imagine(const Rules& /*rules*/, const View& seen, Rng& rng) {
  State state{.run = seen};
  for (Rng* stream : {&state.deck_rng, &state.shop_rng, &state.sample_rng, &state.sand_rng, &state.boss_rng}) {
    stream->counter = rng.next();
  }
  if (seen.pouring) {
    state.run.beaker.clear();
    state.run.grains.clear();
    state.pour_key = key_of(state.run);
  }
  return state;
}

Verdict reload(const Rules& rules, State& state) {
  if (state.run.is_in_round()) {
    return Verdict::refuse("new tables wait until the round ends");
  }
  Verdict verdict = validate(rules, state);
  if (verdict.accepted() && state.run.is_shopping()) {
    state.run.target = target_of(rules, state.run, state.run.round);
  }
  return verdict;
}

}  // namespace quarters::pour
