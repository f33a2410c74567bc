// A round from its deal to its pay, and the run from one round to the next.
#include "games/pour/rules/sample.hpp"
#include "games/pour/rules/systems.hpp"
#include "games/pour/rules/tally.hpp"
#include "games/pour/rules/targets.hpp"
#include "kernel/lottery.hpp"

namespace quarters::pour {
namespace {

/// An empty pile is made again from what was spent, so a hand is never empty.
void draw_vial(State& state, std::size_t place) {
  View& run = state.run;
  if (run.pile.empty()) {
    std::swap(run.pile, run.spent);
    std::ranges::sort(run.pile);
  }
  const auto drawn = run.pile.begin() + static_cast<std::ptrdiff_t>(state.deck_rng.below(run.pile.size()));
  run.hand.insert(run.hand.begin() + static_cast<std::ptrdiff_t>(place), *drawn);
  run.pile.erase(drawn);
}

void fill_hand(const Build& build, State& state) {
  const View& run = state.run;
  while (std::ssize(run.hand) < build.whole(Stat::hand) && !(run.pile.empty() && run.spent.empty())) {
    draw_vial(state, run.hand.size());
  }
}

void gather_deck(View& run) {
  run.pile = run.deck();
  run.hand.clear();
  run.spent.clear();
}

/// The tutorial's vials are lent, and never join the deck.
void set_lesson(const Rules& rules, View& run, int lesson) {
  run.lesson = lesson;
  run.hand = {nth(rules.tutorial.lessons, lesson).vial.id};
  run.spent.clear();
  run.pours_left = static_cast<int>(rules.tutorial.lessons.size()) - lesson;
}

/// A round that plays out pays for the pours that it did not need.
int spare_pours(const View& run) {
  int spare = run.pours_left;
  double score = 0;
  for (const PourLog& pour : run.pours) {
    spare += score >= run.target ? 1 : 0;
    score += pour.score;
  }
  return spare;
}

void pay(const Rules& rules, View& run) {
  const Build build = build_of(rules, run);
  const Tuning& tuning = rules.tuning;
  const int spare = spare_pours(run);
  run.pay.clear();
  const auto add = [&](Origin origin, int count, int dollars) {
    if (dollars > 0) {
      run.pay.push_back(
          {.origin = origin, .count = count, .gain = Gain::money, .amount = static_cast<double>(dollars)});
    }
  };
  add(Origin::round, run.round,
      tuning.round_pay[static_cast<std::size_t>(run.round - 1)].value + build.whole(Stat::round_pay));
  add(Origin::spare_pours, spare, spare * build.whole(Stat::pour_pay));
  add(Origin::interest, run.money.value, std::min(run.money / tuning.interest_step, build.whole(Stat::interest_cap)));
  const std::vector<Step> more = steps_on(Trigger::round_won, rules, build, run);
  run.pay.insert(run.pay.end(), more.begin(), more.end());
  enact(rules, run, run.pay);
}

void win_round(const Rules& rules, State& state, Sink& out) {
  View& run = state.run;
  const Money before = run.money;
  pay(rules, run);
  gather_deck(run);
  run.lesson.reset();
  note_feat(run, Feat::rounds, run.round_index() + 1);
  note_feat(run, Feat::money, run.money.value);
  out.emit(event::RoundWon{run.ante, run.round, run.score, run.target, run.money - before});
  if (!run.has_won && run.round_index() + 1 >= std::ssize(rules.targets.rounds)) {
    run.has_won = true;
    run.phase = Phase::victory;
  } else {
    move_on(rules, state, out);
  }
}

}  // namespace

void announce_bosses(const Rules& rules, State& state) {
  View& run = state.run;
  run.bosses.clear();
  for (int count = build_of(rules, run, false).whole(Stat::boss_rules); count > 0; --count) {
    // One that has been met is all but ruled out, until every one has.
    const auto* boss = draw_lot(state.boss_rng, rules.bosses.entries, [&](const Entry<Item>& entry) {
      const bool is_due =
          entry.spec.from_ante <= run.ante && run.setup.has(entry.spec.archetype) && !contains(run.bosses, entry.id);
      return (is_due ? 1 : 0) * (contains(run.history.bosses, entry.id) ? 1 : 1'000'000);
    });
    if (boss != nullptr) {
      run.bosses.push_back(boss->id);
      add_once(run.history.bosses, boss->id);
    }
  }
}

void begin_round(const Rules& rules, State& state, Sink& out) {
  View& run = state.run;
  run.phase = Phase::aim;
  const Build build = build_of(rules, run);
  run.dt = rules.tuning.dt;
  run.score = 0;
  run.pours.clear();
  run.pay.clear();
  run.shop = {};
  run.sand_seed = state.sand_rng.next();
  Rng sample_rng{.counter = state.sample_rng.next()};
  gather_deck(run);
  std::optional<Sample> sample;
  if (run.lesson) {
    run.target = rules.tutorial.target;
    set_lesson(rules, run, 0);
    sample = tutorial_sample(rules);
  } else {
    run.target = target_of(rules, run, run.round);
    run.pours_left = build.whole(Stat::pours);
    run.discards_left = build.whole(Stat::discards);
    fill_hand(build, state);
    if (run.beaker.empty() || build.whole(Stat::keeps_beaker) == 0) {
      sample = make_sample(rules, build, run, sample_rng);
    }
  }
  if (sample) {
    run.beaker = std::move(sample->rows);
    run.wells = std::move(sample->wells);
  }
  out.emit(event::RoundBegan{run.ante, run.round, run.target});
}

void discard(const Rules& rules, State& state, int vial, Sink& out) {
  View& run = state.run;
  std::string thrown = nth(run.hand, vial);
  out.emit(event::Discarded{thrown});
  run.hand.erase(run.hand.begin() + vial);
  draw_vial(state, static_cast<std::size_t>(vial));
  run.spent.push_back(std::move(thrown));
  --run.discards_left;
  fire(Trigger::discard, rules, run, out);
}

void after_pour(const Rules& rules, State& state, Sink& out) {
  View& run = state.run;
  run.phase = Phase::aim;
  run.sand_seed = state.sand_rng.next();
  const bool is_met = run.score >= run.target;
  const bool ends_early = is_met && !rules.tuning.plays_out && !run.lesson;
  if (run.pours_left > 0 && !ends_early) {
    if (run.lesson) {
      set_lesson(rules, run, *run.lesson + 1);
    } else {
      fill_hand(build_of(rules, run), state);
    }
    return;
  }
  run.history.rounds.push_back({run.score, run.target, static_cast<int>(run.pours.size())});
  if (is_met || run.lesson || (rules.tuning.plays_out && !run.has_won)) {
    win_round(rules, state, out);
  } else {
    end_run(state, run.is_boss_round() ? event::Cause::short_of_boss : event::Cause::short_of_target, out);
  }
}

void move_on(const Rules& rules, State& state, Sink& out) {
  View& run = state.run;
  const bool was_boss = run.is_boss_round();
  if (was_boss && run.ante >= static_cast<int>(any_ante.high)) {
    end_run(state, event::Cause::last_ante, out);
    return;
  }
  run.phase = Phase::shop;
  run.round = was_boss ? 1 : run.round + 1;
  if (was_boss) {
    ++run.ante;
    announce_bosses(rules, state);
  }
  run.target = target_of(rules, run, run.round);
  open_shop(rules, state);
  if (was_boss && offer_bargain(rules, state)) {
    run.phase = Phase::bargain;
  }
}

void end_run(State& state, event::Cause cause, Sink& out) {
  View& run = state.run;
  run.phase = Phase::over;
  event::RunEnded ended{.won = run.has_won, .ante = run.ante, .cause = cause};
  for (const Catalyst& catalyst : run.catalysts) {
    ended.build.push_back(catalyst.id);
  }
  out.emit(ended);
}

void fire(Trigger trigger, const Rules& rules, View& run, Sink& out) {
  const std::vector<Step> steps = steps_on(trigger, rules, build_of(rules, run), run);
  enact(rules, run, steps);
  for (const Step& step : steps) {
    out.emit(event::Triggered{step});
  }
}

void note_feat(View& run, Feat feat, double value) {
  run.history.feats[feat] = std::max(run.history.feats[feat], value);
}

}  // namespace quarters::pour
