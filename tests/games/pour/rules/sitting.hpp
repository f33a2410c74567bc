// A run on the frozen tables, with ways to rig it.
#pragma once

#include <gmock/gmock.h>

#include "games/pour/rules/layout.hpp"
#include "games/pour/rules/systems.hpp"
#include "games/pour/rules/tally.hpp"
#include "tests/games/pour/tables.hpp"

namespace quarters::pour {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// Equal only for states that will play alike.
inline auto fingerprint(const State& state) {
  return std::array{key_of(state.run),        state.deck_rng.counter, state.shop_rng.counter,
                    state.sample_rng.counter, state.sand_rng.counter, state.boss_rng.counter};
}

inline int cells_of(const sand::Rows& rows, char glyph) {
  int cells = 0;
  for (const std::string& row : rows) {
    cells += static_cast<int>(std::ranges::count(row, glyph));
  }
  return cells;
}

struct Sitting {
  Rules rules;
  State state;
  View& run = state.run;
  std::vector<Event> events;

  explicit Sitting(const Tunes& tunes = {}, const Options& chosen = {}) : Sitting(frozen_rules(tunes), "1", chosen) {}
  Sitting(Rules its_rules, const std::string& seed, const Options& chosen = {})
      : rules(std::move(its_rules)), state(start(rules, make_setup(rules, Seed{seed}, chosen))) {}
  Sitting(const Sitting&) = delete;
  Sitting& operator=(const Sitting&) = delete;
  ~Sitting() = default;

  /// It must be accepted. A pour is left under way.
  void begin(const Command& command) {
    Sink out(events);
    ASSERT_EQ(apply(rules, state, Seat{}, command, out).refusal, std::nullopt);
  }

  void advance(int ticks) {
    for (Sink out(events); ticks > 0 && run.phase == Phase::pouring; --ticks) {
      tick(rules, state, out);
    }
  }

  void act(const Command& command) {
    begin(command);
    advance(rules.tuning.tick_cap);
    EXPECT_NE(run.phase, Phase::pouring);
    EXPECT_EQ(validate(rules, state).refusal, std::nullopt);
  }

  /// The reason, having checked that it cost nothing.
  std::string refusal_of(const Command& command) {
    const auto before = fingerprint(state);
    events.clear();
    Sink out(events);
    const Verdict verdict = apply(rules, state, Seat{}, command, out);
    EXPECT_EQ(fingerprint(state), before);
    EXPECT_TRUE(events.empty());
    return verdict.refusal.value_or("accepted");
  }

  /// Fire on one row of oil: 48 Burns, which are tier 3, and so 30 chips.
  void burn_a_slick() {
    run.beaker = empty_rows(rules.tuning);
    run.beaker.back().assign(run.beaker.back().size(), 'o');
    run.hand.front() = "fire";
    act(command::Pour{0, 24});
  }

  void pour_in_vain() {
    run.beaker = empty_rows(rules.tuning);
    act(command::Pour{0, 24});
  }

  void win_round() {
    run.score = run.target;
    pour_in_vain();
  }

  /// Wins each round until that one has begun.
  void reach(int ante, int round) {
    while ((run.ante != ante || run.round != round) && !::testing::Test::HasFailure()) {
      win_round();
      act(command::NextRound{});
    }
  }

  void hold(const Ids& catalysts) {
    run.catalysts.clear();
    for (const std::string& id : catalysts) {
      run.catalysts.push_back({.id = id, .value = Money{2}});
    }
  }

  /// Wins the round, and has the shop show only this.
  void shop_for(Ware ware, const std::string& id, int price, int money) {
    if (run.is_in_round()) {
      win_round();
    }
    run.shop.offers = {{.ware = ware, .id = id, .price = Money{price}}};
    run.money = Money{money};
  }

  template <class Kind>
  [[nodiscard]] std::vector<Kind> all() const {
    std::vector<Kind> found;
    for (const Event& event : events) {
      if (const auto* wanted = std::get_if<Kind>(&event)) {
        found.push_back(*wanted);
      }
    }
    return found;
  }

  template <class Kind>
  [[nodiscard]] Kind last() const {
    const std::vector<Kind> found = all<Kind>();
    return found.at(found.size() - 1);
  }
};

}  // namespace quarters::pour
