// Countdown, knockouts, sudden death, the match, and reloading in the middle of it.
#include "tests/games/top/rules/duel.hpp"

namespace quarters::top {
namespace {

/// Leaves those seats too little spin for the next tick, and plays on to the next fight or the match's end.
void knock_out(Duel& duel, std::initializer_list<std::size_t> seats) {
  for (const std::size_t seat : seats) {
    duel.top(seat).spin = Spin{0.001F};
  }
  duel.run();
  duel.run_until(Phase::fight);
}

TEST(Round, StartsAtRestWithFullSpinAfterAThreeSecondCountdown) {
  Duel duel;
  duel.top(1).spin = Spin{0.001F};
  duel.hold(0, {.x = Axis::nearest(1), .fire = true});
  duel.run_until(Phase::countdown);
  duel.events.clear();
  EXPECT_EQ(duel.run_until(Phase::fight), 3 * second);
  const auto says = [](int seconds) { return ::testing::Field(&event::Countdown::seconds, seconds); };
  EXPECT_THAT(duel.all<event::Countdown>(), ::testing::ElementsAre(says(3), says(2), says(1)));
  EXPECT_TRUE(duel.all<event::Shot>().empty());
  for (const Top& top : duel.state.world.tops) {
    EXPECT_EQ(top.velocity, Vec2{});
    EXPECT_EQ(top.spin, Spin{100});
    EXPECT_FLOAT_EQ(length(top.position), 6);
  }
}

TEST(Round, SimultaneousKnockoutsBothCountAndDraw) {
  Duel duel;
  duel.place(0, {-1.02F, 0}, {8, 0});
  duel.place(1, {1.02F, 0}, {-8, 0});
  duel.top(0).spin = Spin{1};
  duel.top(1).spin = Spin{8};
  duel.run();
  EXPECT_EQ(duel.all<event::Knockout>().size(), 2);
  EXPECT_EQ(duel.all<event::RoundEnded>().at(0).winner, std::nullopt);
  EXPECT_EQ(duel.all<event::RoundEnded>().at(0).ending, Ending::double_knockout);
}

TEST(Round, NothingHurtsTheWinnerOnceItIsOver) {
  Duel duel;
  duel.run(second / 2);
  duel.tap(1, {.fire = true});
  duel.top(1).spin = Spin{0.001F};
  duel.run();
  const Spin kept = duel.top(0).spin;
  duel.run(second - 1);
  EXPECT_EQ(duel.top(0).spin, kept);
  EXPECT_TRUE(duel.state.world.projectiles.empty());
}

TEST(Match, GoesToTheFirstWithTwoRounds) {
  Duel duel;
  knock_out(duel, {0});
  knock_out(duel, {1});
  EXPECT_EQ(status(duel.state).flow, Flow::running);
  knock_out(duel, {0});
  EXPECT_EQ(status(duel.state).flow, Flow::over);
  EXPECT_EQ(status(duel.state).winning_seats(), std::vector{Seat{1}});
  const std::vector<Fact> losers = facts(duel.rules, duel.state, Seat{0});
  EXPECT_EQ(value_of(losers, "rounds_won"), 1);
  EXPECT_EQ(value_of(losers, "rounds_lost"), 2);
}

TEST(Match, EndsAfterFiveRoundsAndMayBeDrawn) {
  Duel duel;
  for (int round = 0; round < 5; ++round) {
    EXPECT_EQ(status(duel.state).flow, Flow::running);
    knock_out(duel, {0, 1});
  }
  EXPECT_EQ(status(duel.state).flow, Flow::over);
  EXPECT_EQ(status(duel.state).winners, 0);
}

TEST(SuddenDeath, FromSixtySecondsRaisesTheDrainAndClosesADrainingRing) {
  Duel duel;
  duel.place(0, {0, 0});
  duel.run((60 * second) - 1);
  EXPECT_TRUE(duel.all<event::SuddenDeath>().empty());
  duel.events.clear();
  duel.run(20 * second);
  EXPECT_EQ(duel.all<event::SuddenDeath>().size(), 1);
  EXPECT_NEAR(duel.lost(0, DamageKind::drain), 20 * 0.2 * 4, about);
  // The ring passes seat 1, halfway to the centre, after 15 of its 30 seconds.
  EXPECT_EQ(duel.lost(0, DamageKind::ring), 0);
  EXPECT_NEAR(duel.lost(1, DamageKind::ring), 5 * 6, 0.11);
}

TEST(SuddenDeath, NoRoundOutlasts120SecondsAndTheLargerShareOfSpinThenWins) {
  Duel duel({"tuning.ring_drain_per_sec=0", "tuning.spin_drain_idle_per_sec=0"}, "////", "large////");
  duel.top(1).spin = Spin{110};
  EXPECT_EQ(duel.run_until(Phase::round_over), 120 * second);
  EXPECT_EQ(duel.all<event::RoundEnded>().at(0).winner, Seat{0});
  EXPECT_EQ(duel.all<event::RoundEnded>().at(0).ending, Ending::time);
}

void reload_with(Duel& duel, const Rules& rules) {
  duel.rules = rules;
  ASSERT_TRUE(reload(duel.rules, duel.state).accepted());
  EXPECT_EQ(validate(duel.rules, duel.state).refusal, std::nullopt);
}

TEST(Reload, AppliesAtOnceExceptTheTickLengthAndTheArenaSize) {
  Duel duel;
  reload_with(duel, frozen_rules({"tuning.spin_drain_idle_per_sec=5", "tuning.dt=0.1", "tuning.arena_radius=5"}));
  duel.run(second);
  EXPECT_NEAR(duel.top(0).spin.value, 95, about);
  knock_out(duel, {0});
  EXPECT_EQ(duel.state.world.arena_radius, Metres{12});
}

TEST(Reload, KeepsAGrownTopInsideAndTakesExcessSpinByAnEvent) {
  Duel duel;
  duel.place(0, {-11, 0});
  reload_with(duel, frozen_rules({"tops.plain.base={radius=2,spin_hp_max=40}", "screws.plain.hooks.on_tick={}"}));
  EXPECT_FLOAT_EQ(duel.top(0).position.x, -10);
  duel.run();
  EXPECT_NEAR(duel.lost(0, DamageKind::drain), 60, about);
}

TEST(Reload, ThatTakesAPartAwayLeavesItOnTheTop) {
  Duel duel({"screws.modded={name='Modded',hooks={on_tick={damage=1}}}"}, "////modded");
  reload_with(duel, frozen_rules());
  duel.run(3);
  EXPECT_NEAR(duel.lost(0, DamageKind::trait), 3, about);
}

}  // namespace
}  // namespace quarters::top
