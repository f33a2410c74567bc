// A round from its deal to its pay, the run, Endless and the tutorial.
#include <cmath>

#include "games/pour/rules/targets.hpp"
#include "tests/games/pour/rules/sitting.hpp"

namespace quarters::pour {
namespace {

std::vector<std::pair<Origin, double>> pay_of(const View& run) {
  std::vector<std::pair<Origin, double>> lines;
  lines.reserve(run.pay.size());
  for (const Step& step : run.pay) {
    lines.emplace_back(step.origin, step.amount);
  }
  return lines;
}

TEST(Round, DealsAHandAndDrawsAgainAfterEachPourAndDiscard) {
  Sitting game;
  const Ids deck = game.run.deck();
  EXPECT_EQ(std::tuple(game.run.hand.size(), game.run.pours_left, game.run.discards_left), std::tuple(5, 4, 2));
  game.pour_in_vain();
  game.act(command::Discard{4});
  EXPECT_EQ(std::tuple(game.run.hand.size(), game.run.pours_left, game.run.discards_left), std::tuple(5, 3, 1));
  EXPECT_EQ(game.run.spent.size(), 2);
  EXPECT_EQ(game.run.deck(), deck);
}

TEST(Round, EndsAtOnceOnReachingTheTargetExactly) {
  for (const int target : {30, 31}) {
    Sitting game({"targets.rounds.0=" + std::to_string(target)});
    game.burn_a_slick();
    EXPECT_EQ(game.run.phase, target == 30 ? Phase::shop : Phase::aim);
  }
}

TEST(Round, IsWonByItsLastPourOrEndsTheRun) {
  for (const int target : {120, 121}) {
    Sitting game({"targets.rounds.0=" + std::to_string(target)});
    for (int pour = 0; pour < 4; ++pour) {
      game.burn_a_slick();
    }
    EXPECT_EQ(game.run.phase, target == 120 ? Phase::shop : Phase::over);
    EXPECT_EQ(status(game.state).winners, 0);
  }
}

TEST(Round, PaysForItselfItsSparePoursInterestAndItems) {
  Sitting game({"targets.rounds.0=60"});
  game.hold({"tipper"});
  game.run.money = Money{14};
  game.burn_a_slick();
  game.burn_a_slick();
  EXPECT_THAT(pay_of(game.run), ElementsAre(std::pair(Origin::round, 3), std::pair(Origin::spare_pours, 2),
                                            std::pair(Origin::interest, 2), std::pair(Origin::item, 2)));
  EXPECT_EQ(game.run.money, Money{14 + 9});
  EXPECT_EQ(game.last<event::RoundWon>().pay, Money{9});
}

TEST(Round, InterestHasACapAndMoneyALimit) {
  Sitting game;
  game.run.money = Money{999'999};
  game.win_round();
  EXPECT_THAT(pay_of(game.run), Contains(std::pair(Origin::interest, 5)));
  EXPECT_EQ(game.run.money, Money{1'000'000});
}

TEST(Round, KeepsTheBeakerBetweenPoursAndBetweenRoundsOnlyIfTheTablesSaySo) {
  for (const int keeps : {0, 1}) {
    Sitting game({"tuning.stats.keeps_beaker=" + std::to_string(keeps)});
    game.run.hand.assign(5, "oil");
    game.pour_in_vain();
    game.run.score = game.run.target;
    game.act(command::Pour{0, 24});
    const sand::Rows left = game.run.beaker;
    EXPECT_EQ(cells_of(left, 'o'), 240);
    game.act(command::NextRound{});
    EXPECT_EQ(game.run.beaker == left, keeps == 1);
  }
}

TEST(Round, ADeckOfOneVialStillLeavesAMoveAndAnEnding) {
  Sitting game({"targets.rounds.0=1e9"}, {{"deck", "lone"}});
  EXPECT_EQ(game.refusal_of(command::Discard{0}), "there is no other vial to draw");
  for (int pour = 0; pour < 4; ++pour) {
    EXPECT_THAT(game.run.hand, ElementsAre("fire"));
    game.act(choices(game.rules, game.run).at(0));
  }
  EXPECT_EQ(game.last<event::RunEnded>().cause, event::Cause::short_of_target);
}

TEST(Round, AFullBeakerStillLeavesAMoveAndAnEnding) {
  for (const char glyph : {'#', 'm'}) {
    Sitting game;
    paint(game.run.beaker, {0, 0, 48, 80}, glyph);
    Bench bench;
    bench.load(game.rules, build_of(game.rules, game.run), game.run.beaker, {}, 0);
    EXPECT_LE(bench.touched(aim_of(game.rules, game.run, {0, 0})).size(), 1);
    for (int pour = 0; pour < 4; ++pour) {
      game.act(choices(game.rules, game.run).at(0));
    }
    EXPECT_EQ(game.run.phase, Phase::over);
    EXPECT_EQ(cells_of(game.run.beaker, glyph), 48 * 80);
  }
}

TEST(Bosses, AreAnnouncedAsTheAnteBeginsAndRuleOnlyItsThirdRound) {
  Sitting game;
  const Ids announced = game.run.bosses;
  ASSERT_EQ(announced.size(), 1);
  game.reach(1, 2);
  EXPECT_EQ(game.run.discards_left, 2);
  game.reach(1, 3);
  EXPECT_EQ(game.run.bosses, announced);
  EXPECT_EQ(game.run.discards_left, announced[0] == "miser" ? 0 : 1);
  game.win_round();
  EXPECT_THAT(game.run.bosses, ElementsAre(announced[0] == "miser" ? "tyrant" : "miser"));
  EXPECT_EQ(std::tuple(game.run.ante, game.run.round, game.run.target), std::tuple(2, 1, 1000));
}

TEST(Bosses, AreNamedAsTheCauseOfALoss) {
  Sitting game;
  game.reach(1, 3);
  game.run.pours_left = 1;
  game.pour_in_vain();
  EXPECT_EQ(game.last<event::RunEnded>().cause, event::Cause::short_of_boss);
}

TEST(Stakes, AreCumulative) {
  const Sitting game({}, {{"stake", "3"}});
  EXPECT_EQ(game.run.target, 600);
  EXPECT_EQ(game.run.hand.size(), 4);
}

TEST(Targets, AreRoundedToTwoFiguresOrThreeAfterAOne) {
  EXPECT_EQ(rounded_target(0.2), 1);
  EXPECT_EQ(rounded_target(1'234), 1'230);
  EXPECT_EQ(rounded_target(2'345), 2'300);
  EXPECT_EQ(rounded_target(9'960), 10'000);
}

TEST(Victory, ComesAfterTheLastBossAndStandsThoughEndlessIsLost) {
  for (const bool retires : {true, false}) {
    Sitting game;
    game.reach(2, 3);
    game.win_round();
    EXPECT_EQ(choices(game.rules, game.run).size(), 2);
    if (retires) {
      game.act(command::Retire{});
    } else {
      game.act(command::Endless{});
      EXPECT_EQ(game.run.target, 2'000 * 2);
      EXPECT_EQ(target_of(game.rules, game.run, 2), 2'000 * 2 * 3);
      game.act(command::NextRound{});
      game.run.pours_left = 1;
      game.pour_in_vain();
    }
    EXPECT_TRUE(status(game.state).won(Seat{}));
  }
}

TEST(Endless, EnormousScoresStayFiniteUntilTheLastAnteEndsTheRun) {
  Sitting game({"catalysts.doubler.abilities.0.do.amount=1e300"});
  game.hold({"legend", "mirror", "doubler"});
  while (game.run.phase != Phase::over && !HasFailure()) {
    game.events.clear();
    if (game.run.phase == Phase::aim) {
      EXPECT_LE(game.run.target, highest_score);
      game.burn_a_slick();
      EXPECT_EQ(game.run.score, highest_score);
      EXPECT_TRUE(std::isfinite(game.last<event::Scored>().mult));
    } else {
      game.act(game.run.phase == Phase::victory ? Command{command::Endless{}} : command::NextRound{});
    }
  }
  EXPECT_EQ(game.run.ante, 99);
  EXPECT_EQ(game.last<event::RunEnded>().cause, event::Cause::last_ante);
}

TEST(Endless, NoChipsTimesAnEnormousMultIsZero) {
  Sitting game({R"(bosses.miser.changes=[{type="worth",kind="burn",mul=0}])"});
  game.hold({"legend", "mirror"});
  game.run.bosses = {"miser"};
  game.run.round = 3;
  game.burn_a_slick();
  EXPECT_EQ(game.run.score, 0);
}

TEST(Run, NothingCarriesIntoTheNext) {
  Sitting game;
  const auto fresh = fingerprint(game.state);
  game.hold({"grower"});
  game.burn_a_slick();
  game.reach(2, 1);
  game.begin(command::Pour{0, 5});
  game.advance(30);
  game.state = start(game.rules, make_setup(game.rules, Seed{"1"}, {}));
  EXPECT_EQ(fingerprint(game.state), fresh);
  Sitting other;
  game.act(command::Pour{0, 5});
  other.act(command::Pour{0, 5});
  EXPECT_EQ(fingerprint(game.state), fingerprint(other.state));
}

TEST(Run, HowARoundIsPlayedNeverChangesTheShopOrTheNextSample) {
  Sitting quick;
  Sitting slow;
  slow.act(command::Discard{0});
  slow.burn_a_slick();
  for (Sitting* game : {&quick, &slow}) {
    game->win_round();
  }
  EXPECT_EQ(quick.run.shop.offered, slow.run.shop.offered);
  for (Sitting* game : {&quick, &slow}) {
    game->act(command::NextRound{});
  }
  EXPECT_EQ(quick.run.beaker, slow.run.beaker);
}

TEST(Run, TheViewHidesTheSeedAndTheOrderOfThePile) {
  const Sitting game;
  const View seen = view(game.rules, game.state, Seat{});
  EXPECT_EQ(seen.setup.seed.text, "");
  EXPECT_TRUE(std::ranges::is_sorted(seen.pile));
}

TEST(Reload, WaitsUntilTheRoundEnds) {
  Sitting game;
  const Rules harder = frozen_rules({"targets.rounds.1=770"});
  EXPECT_EQ(reload(harder, game.state).refusal, "new tables wait until the round ends");
  game.begin(command::Pour{0, 5});
  EXPECT_FALSE(reload(harder, game.state).accepted());
  game.run.score = game.run.target;
  game.advance(600);
  EXPECT_TRUE(reload(harder, game.state).accepted());
  EXPECT_EQ(game.run.target, 770);
}

TEST(Reload, RefusesTablesThatLackWhatTheRunHolds) {
  Sitting game;
  game.win_round();
  game.hold({"chipper"});
  Rules poorer = game.rules;
  poorer.catalysts.entries.clear();
  EXPECT_FALSE(reload(poorer, game.state).accepted());
}

TEST(Reload, LeavesTheTargetOfAFinishedRun) {
  Sitting game;
  game.run.pours_left = 1;
  game.pour_in_vain();
  EXPECT_TRUE(reload(frozen_rules({"targets.rounds.0=770"}), game.state).accepted());
  EXPECT_EQ(game.run.target, 300);
}

TEST(Tutorial, TakesBackAPourThatMissesItsPoint) {
  Sitting game({}, {{"tutorial", "yes"}});
  game.act(command::Pour{0, 10});
  const sand::Rows before = game.run.beaker;
  game.act(command::Pour{0, 10});
  EXPECT_EQ(game.all<event::TakenBack>().size(), 1);
  EXPECT_EQ(game.run.beaker, before);
  EXPECT_THAT(game.run.hand, ElementsAre("fire"));
  EXPECT_EQ(game.run.pours_left, 1);
}

TEST(Tutorial, CannotBeLostAndLendsItsVials) {
  Sitting game({"tutorial.target=1e6"}, {{"tutorial", "yes"}});
  const Ids deck = Sitting().run.deck();
  EXPECT_EQ(game.refusal_of(command::Discard{0}), "no discards are left");
  game.begin(command::Pour{0, 10});
  EXPECT_EQ(game.run.deck(), deck);
  game.advance(600);
  game.act(command::Pour{0, 36});
  EXPECT_EQ(game.run.phase, Phase::shop);
  EXPECT_EQ(game.run.deck(), deck);
  game.act(command::NextRound{});
  EXPECT_EQ(game.run.hand.size(), 5);
}

TEST(Tutorial, AsShippedIsThreePoursThatEndInAChainAndReachTheTarget) {
  for (int seed = 0; seed < 20; ++seed) {
    Sitting game(shipped_rules(), std::to_string(seed), {{"tutorial", "yes"}, {"unlocks", "fresh"}});
    for (const Lesson& lesson : game.rules.tutorial.lessons) {
      game.act(command::Pour{0, lesson.column});
    }
    ASSERT_EQ(game.run.pours.size(), 3);
    EXPECT_GE(game.run.pours.back().depth, 2);
    EXPECT_GE(game.run.score, game.rules.tutorial.target) << seed;
  }
}

}  // namespace
}  // namespace quarters::pour
