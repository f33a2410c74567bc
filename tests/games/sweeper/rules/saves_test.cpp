// Saves, and new tables in mid-adventure.
#include "kernel/encode.hpp"
#include "kernel/json.hpp"
#include "tests/games/sweeper/delve.hpp"

namespace quarters::sweeper {
namespace {

host::Session session_of(const host::Tables& tables, const std::string& seed) {
  return host::Session::start(game_type(), tables, game_type().make_setup(*tables, Seed{seed}, {{"hero", "giant"}}));
}

TEST(Saves, ReloadingAtEveryStepOfAWholeAdventureRerollsAndRepaysNothing) {
  Delve straight(frozen_rules(), "saves", {{"hero", "giant"}});
  host::Session resumed = session_of(frozen_tables(), "saves");
  for (Rng rng; straight.seen.phase != Phase::over;) {
    const Command command = informed_choice(straight, rng);
    straight.act(command);
    resumed = host::Session::restore(game_type(), resumed.snapshot());
    ASSERT_TRUE(resumed.act(Seat{}, encode(command)).accepted());
    ASSERT_EQ(resumed.match().hash(), hash_of(straight.state));
  }
  EXPECT_TRUE(straight.seen.has_won);
}

TEST(Saves, AnImpossibleStateIsRefused) {
  const std::vector<std::function<void(State&)>> damages{
      [](State& state) { state.layout[0][0] = '*'; },
      [](State& state) { state.layout.pop_back(); },
      [](State& state) { state.seen.board[0][0] = '7'; },
      [](State& state) { state.seen.battle.field.hero = {9, 0}; },
      [](State& state) { state.seen.battle.field.sensed = {{8, 0}}; },
      [](State& state) { state.seen.battle.target = 2; },
      [](State& state) { state.seen.enemies.front().id.id = "nobody"; },
      [](State& state) { state.seen.relics = {{.id = "nothing"}}; },
      [](State& state) { state.seen.hp = Health{51}; },
      [](State& state) { state.seen.stats[Stat::points] = 0; },
      [](State& state) { state.seen.journey.path = {99}; },
      [](State& state) { state.seen.journey.map.front().next = {0}; },
      [](State& state) {
        std::vector<int>& next = state.seen.journey.map[1].next;
        next.assign(4, next.front());
      },
      [](State& state) { state.seen.phase = Phase::event; }};
  const Skirmish game;
  EXPECT_EQ(validate(game.rules, game.state).refusal, std::nullopt);
  for (std::size_t at = 0; at < damages.size(); ++at) {
    State state = game.state;
    damages[at](state);
    EXPECT_FALSE(validate(game.rules, state).accepted()) << at;
  }
}

TEST(Saves, OneBetweenBattlesHoldsNothingThatWouldSpoilTheNext) {
  Delve game;
  game.win();
  ASSERT_EQ(validate(game.rules, game.state).refusal, std::nullopt);
  for (const Battle& left_over : {Battle{.target = 2}, Battle{.lesson = 0}}) {
    game.seen.battle = left_over;
    EXPECT_FALSE(validate(game.rules, game.state).accepted());
  }
}

TEST(Saves, OneWhoseLessonCannotBeDoneIsRefused) {
  Delve game(shipped_rules(), "lesson", {{"tutorial", "yes"}});
  game.act(lesson_command(game.rules, game.seen).value_or(Command{}));
  ASSERT_EQ(validate(game.rules, game.state).refusal, std::nullopt);
  game.seen.battle.lesson = 0;
  EXPECT_FALSE(validate(game.rules, game.state).accepted());
}

TEST(Reload, NewTablesWaitForTheEndOfTheBattle) {
  Delve twin(frozen_rules(), "reload", {{"hero", "giant"}});
  host::Session session = session_of(frozen_tables(), "reload");
  session.reload(frozen_tables({"tuning.stats.points=9"}));
  const auto points = [&] { return to_json(*session.match().view(Seat{}).find("stats")->find("points")); };
  for (Rng rng; twin.seen.phase == Phase::battle;) {
    ASSERT_TRUE(session.is_holding_tables());
    ASSERT_EQ(points(), "6");
    const Command command = informed_choice(twin, rng);
    twin.act(command);
    ASSERT_TRUE(session.act(Seat{}, encode(command)).accepted());
  }
  EXPECT_FALSE(session.is_holding_tables());
  EXPECT_EQ(points(), "9");
}

TEST(Reload, TablesThatLackAHeldRelicAreNotTaken) {
  Delve game;
  game.take(Shelf::relics, "edge");
  game.win();
  Rules poorer = game.rules;
  poorer.relics.entries.erase(poorer.relics.entries.begin());
  EXPECT_THAT(reload(poorer, game.state).refusal.value_or(""), HasSubstr("lack something"));
}

}  // namespace
}  // namespace quarters::sweeper
