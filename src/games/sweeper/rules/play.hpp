// What the parts that may draw dice, or look under the board, work on.
#pragma once

#include "games/sweeper/rules/ledger.hpp"
#include "games/sweeper/rules/state.hpp"

namespace quarters::sweeper {

struct Play {
  const Rules& rules;
  State& state;
  Sink& out;

  [[nodiscard]] Rng& dice(Stream stream) const { return state.dice[stream]; }

  /// Runs something outside a settlement, and tells of its steps.
  void transact(const auto& write_steps) const {
    Steps steps;
    write_steps(Ledger{rules, state.seen, &steps});
    state.seen.stats = stats_of(rules, state.seen);
    for (const Step& step : steps) {
      out.emit(event::Gained{step});
      if (state.seen.phase != Phase::battle) {
        state.seen.news.push_back(step);
      }
    }
  }

  void trigger(Trigger when) const {
    transact([&](const Ledger& ledger) { fire(ledger, when); });
  }
};

}  // namespace quarters::sweeper
