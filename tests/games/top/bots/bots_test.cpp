// How the bots behave, and the broad shape of the shipped game's balance. Fine balance needs the lab's many runs.
#include <gmock/gmock.h>

#include <numeric>

#include "tests/games/top/tables.hpp"

namespace quarters::top {
namespace {

/// Plays seat 0 and seat 1 to the end. An empty name leaves that seat idle.
State bot_duel(const Rules& rules, const Setup& setup, std::array<std::string_view, 2> names, Sink out = {}) {
  State state = start(rules, setup);
  std::array<std::unique_ptr<TopBot>, 2> bots;
  for (std::size_t at = 0; at < bots.size(); ++at) {
    bots[at] = names[at].empty() ? nullptr : make_bot(rules, names[at], Rng::stream(setup.seed, std::to_string(at)));
  }
  while (status(state).flow != Flow::over) {
    for (std::size_t at = 0; at < bots.size(); ++at) {
      if (const auto command = bots[at] ? bots[at]->decide(rules, view(rules, state, seat_at(at))) : std::nullopt) {
        EXPECT_TRUE(apply(rules, state, seat_at(at), *command, out).accepted());
      }
    }
    tick(rules, state, out);
  }
  return state;
}

Setup drawn(const Rules& rules, int seed) { return make_setup(rules, Seed{std::to_string(seed)}, Options{}); }

TEST(GreedyBot, KnocksOutAnIdleRivalWithAnyWeaponBeforeSuddenDeath) {
  const Rules rules = frozen_rules();
  for (const std::string weapon : {"gun", "scatter", "blade"}) {
    const Options builds{{"build0", "plain/" + weapon + "/plain/plain/plain"}, {"build1", "plain"}};
    const State end = bot_duel(rules, make_setup(rules, Seed{"1"}, builds), {"greedy", ""});
    EXPECT_TRUE(status(end).won(Seat{0})) << weapon;
    EXPECT_LT(value_of(facts(rules, end, Seat{0}), "round_seconds"), 60) << weapon;
  }
}

TEST(GreedyBot, OverheatsOnlyIfItsHeatLimitLetsIt) {
  const auto overheats = [](const std::string& limit) {
    const Rules rules = frozen_rules({"bots.greedy.heat_limit=" + limit});
    std::vector<Event> events;
    bot_duel(rules, make_setup(rules, Seed{"1"}, {{"build0", "plain"}}), {"greedy", ""}, Sink(events));
    return std::ranges::any_of(events, [](const Event& any) { return std::holds_alternative<event::Overheated>(any); });
  };
  EXPECT_FALSE(overheats("0.99"));
  EXPECT_TRUE(overheats("2"));
}

TEST(GreedyBot, CopesWithATopThatCannotMoveOrAim) {
  const Rules rules = frozen_rules({"tops.plain.stats.move_speed.mul=0", "weapons.gun.ranged.turn_rate=0",
                                    "bots.greedy={range_share=0,foresight=0,reaction=0}"});
  const auto setup = make_setup(rules, Seed{"1"}, {{"build0", "plain"}, {"build1", "plain/blade///"}});
  EXPECT_TRUE(validate(rules, bot_duel(rules, setup, {"greedy", "greedy"})).accepted());
}

/// Of 20 matches in which both have the same build, and which they play from each seat in turn.
int wins_of(std::string_view bot, std::string_view rival) {
  const Rules rules = shipped_rules();
  int wins = 0;
  for (int seed = 0; seed < 20; ++seed) {
    auto setup = drawn(rules, seed);
    setup.builds[1] = setup.builds[0];
    const bool is_first = seed % 2 == 0;
    const State end = bot_duel(rules, setup, {is_first ? bot : rival, is_first ? rival : bot});
    wins += status(end).won(seat_at(is_first ? 0 : 1)) ? 1 : 0;
  }
  return wins;
}

TEST(ShippedBalance, GreedyBeatsRandom) { EXPECT_GE(wins_of("greedy", "random"), 17); }
TEST(ShippedBalance, NormalBeatsEasy) { EXPECT_GE(wins_of("normal", "easy"), 14); }
TEST(ShippedBalance, HardBeatsNormal) { EXPECT_GE(wins_of("hard", "normal"), 14); }

TEST(ShippedBalance, LookaheadBeatsGreedy) { EXPECT_GE(wins_of("lookahead", "greedy"), 14); }

TEST(Wayfinding, BothBotsSoonStrikeAnIdleRivalInEveryArenaWithABladeOrAGun) {
  Rules rules = shipped_rules();
  rules.tuning.rounds_to_win = 1;
  rules.tuning.round_limit = Seconds{15};
  for (const std::string_view arena : rules.arenas.ids()) {
    for (const auto& [bot, build] : {std::pair{"greedy", "striker"}, {"greedy", "gunner"}, {"lookahead", "striker"}}) {
      const auto setup =
          make_setup(rules, Seed{"1"}, {{"arena", std::string(arena)}, {"build0", build}, {"build1", "gunner"}});
      const State end = bot_duel(rules, setup, {bot, ""});
      const EnumMap<DamageKind, Spin>& lost = end.world.rounds.front().seats[1].lost;
      EXPECT_GT((lost[DamageKind::collision] + lost[DamageKind::melee] + lost[DamageKind::projectile]).value, 2)
          << arena << " " << bot << " " << build;
    }
  }
}

TEST(ShippedBalance, ATypicalRoundLasts20To45SecondsAndRivalsTakeMostOfTheSpin) {
  const Rules rules = shipped_rules();
  std::vector<float> lengths;
  Spin lost;
  Spin worn;
  for (int seed = 0; seed < 20; ++seed) {
    const View end = bot_duel(rules, drawn(rules, seed), {"greedy", "greedy"}).world;
    for (const RoundLog& round : end.rounds) {
      lengths.push_back(end.seconds(round.length).value);
      for (const SeatLog& log : round.seats) {
        lost = std::accumulate(log.lost.items.begin(), log.lost.items.end(), lost);
        worn += log.lost[DamageKind::wall] + log.lost[DamageKind::drain] + log.lost[DamageKind::ring];
      }
    }
  }
  std::ranges::sort(lengths);
  EXPECT_THAT(lengths[lengths.size() / 2], ::testing::AllOf(::testing::Ge(20), ::testing::Le(45)));
  EXPECT_LT(worn / lost, 0.25);
}

}  // namespace
}  // namespace quarters::top
