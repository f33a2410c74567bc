// The bots see only the view, and the planning ones earn their name.
#include <gmock/gmock.h>

#include "games/pour/rules/systems.hpp"
#include "tests/games/pour/tables.hpp"

namespace quarters::pour {
namespace {

void carry_out(const Rules& rules, State& state, const std::optional<Command>& command) {
  Sink unheard;
  ASSERT_TRUE(command.has_value());
  ASSERT_EQ(apply(rules, state, Seat{}, command.value_or(Command{}), unheard).refusal, std::nullopt);
  while (state.run.phase == Phase::pouring) {
    tick(rules, state, unheard);
  }
}

/// Stops once it has cleared the most that is asked.
int rounds_cleared(const Rules& rules, std::string_view name, int seed, int most, const Options& chosen = {}) {
  State state = start(rules, make_setup(rules, Seed{std::to_string(seed)}, chosen));
  const auto bot = make_bot(rules, name, Rng{.counter = static_cast<std::uint64_t>(seed)});
  while (state.run.phase != Phase::over && state.run.round_index() < most && !::testing::Test::HasFailure()) {
    carry_out(rules, state, bot->decide(rules, view(rules, state, Seat{})));
  }
  return static_cast<int>(state.run.history.feats[Feat::rounds]);
}

TEST(Bots, EqualViewsGiveEqualDecisionsWhateverIsHidden) {
  const Rules rules = frozen_rules({"tuning.plays_out=true", "tuning.bargain_chance=1"});
  for (const std::string_view name : bot_names(rules)) {
    State state = start(rules, make_setup(rules, Seed{"1"}, {}));
    const auto one = make_bot(rules, name, {});
    const auto other = make_bot(rules, name, {});
    for (Rng rng; state.run.phase != Phase::over && !HasFailure();) {
      const View seen = view(rules, state, Seat{});
      State twin = state;
      carry_out(rules, twin, other->decide(rules, view(rules, imagine(rules, seen, rng), Seat{})));
      carry_out(rules, state, one->decide(rules, seen));
      ASSERT_EQ(key_of(twin.run), key_of(state.run)) << name;
    }
  }
}

TEST(Bots, GreedyGetsFurtherThanRandom) {
  int greedy = 0;
  int random = 0;
  for (int seed = 0; seed < 8; ++seed) {
    greedy += rounds_cleared(shipped_rules(), "greedy", seed, 6);
    random += rounds_cleared(shipped_rules(), "random", seed, 6);
  }
  EXPECT_GE(greedy, random + 8);
}

TEST(Bots, EachFinishesTheTutorialAndCopesWithOneVialAndANarrowNeck) {
  const Rules rules = frozen_rules();
  for (const std::string_view name : bot_names(rules)) {
    EXPECT_GE(rounds_cleared(rules, name, 1, 3, {{"tutorial", "yes"}, {"deck", "lone"}, {"beaker", "flask"}}), 1);
  }
}

}  // namespace
}  // namespace quarters::pour
