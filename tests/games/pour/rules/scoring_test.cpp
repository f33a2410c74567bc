// The formula, its order, and the preview. On the frozen tables Burn is worth 10 chips, Boil 20 and Mix 15.
#include <rapidcheck/gtest.h>

#include <numeric>

#include "games/pour/rules/gauges.hpp"
#include "tests/games/pour/rules/sitting.hpp"

namespace quarters::pour {
namespace {

Tally tally_in(const Sitting& game, const Outcome& outcome) {
  return tally_of(game.rules, build_of(game.rules, game.run), game.run, outcome);
}

/// 10 chips.
constexpr Outcome one_burn{.counts = {1}, .depth = 1};

TEST(Tiers, GrowLikeTheSquareRootOfTheCount) {
  const Sitting game;
  const Build build = build_of(game.rules, game.run);
  EXPECT_EQ(tier_of(build, 0), 0);
  for (int tier = 1; tier < 300; ++tier) {
    const int first = 1 + (6 * (tier - 1) * (tier - 1));
    EXPECT_EQ(tier_start(build, tier), first);
    EXPECT_EQ(tier_of(build, first), tier);
    EXPECT_EQ(tier_of(build, first - 1), tier - 1);
  }
}

TEST(Formula, AKindsChipsAreBaseTimesLevelTimesTier) {
  Sitting game;
  game.run.studied = {"burn", "boil", "burn"};
  EXPECT_EQ(tally_in(game, {.counts = {55}, .depth = 1}).score, 10 * 3 * 4);
}

TEST(Formula, MultGainsForEachFurtherKindAndEachFurtherStepOfTheChain) {
  const Sitting game;
  EXPECT_EQ(tally_in(game, one_burn).mult, 1);
  EXPECT_EQ(tally_in(game, {.counts = {1, 1, 1}, .depth = 1}).mult, 3);
  EXPECT_EQ(tally_in(game, {.counts = {1, 1, 1}, .depth = 2}).score, (10 + 20 + 15) * (1 + 2 + 1));
}

TEST(Formula, EverySumComesBeforeAnyProductWhateverTheSlots) {
  Sitting game;
  Ids order{"booster", "chipper", "doubler"};
  do {
    game.hold(order);
    const Tally tally = tally_in(game, one_burn);
    EXPECT_EQ(tally.score, (10 + 10) * (1 + 2) * 2);
    EXPECT_EQ(tally.steps.back().gain, Gain::times);
  } while (std::ranges::next_permutation(order).found);
}

TEST(Formula, EachStepCarriesTheTotalsSoFar) {
  Sitting game;
  game.hold({"doubler", "chipper"});
  std::vector<std::tuple<Origin, double, double>> steps;
  for (const Step& step : tally_in(game, {.counts = {7, 1}, .depth = 2}).steps) {
    steps.emplace_back(step.origin, step.chips, step.mult);
  }
  EXPECT_EQ(steps, (decltype(steps){{Origin::kind, 20, 1},
                                    {Origin::kind, 40, 1},
                                    {Origin::kinds, 40, 2},
                                    {Origin::chain, 40, 3},
                                    {Origin::item, 50, 3},
                                    {Origin::item, 50, 6}}));
}

TEST(Formula, APourWithNoReactionScoresNothingAndTriggersNothing) {
  Sitting game;
  game.hold({"chipper", "grower"});
  game.pour_in_vain();
  EXPECT_EQ(game.run.score, 0);
  EXPECT_TRUE(game.last<event::Scored>().steps.empty());
  EXPECT_EQ(game.run.catalysts[1].charge, 0);
}

TEST(Catalysts, GrowBeforeTheyScoreAndKeepTheirCharge) {
  Sitting game;
  game.hold({"grower", "mirror"});
  game.burn_a_slick();
  game.burn_a_slick();
  EXPECT_EQ(game.run.score, (30 + 5 + 5) + (30 + 10 + 10));
  EXPECT_EQ(game.run.catalysts[0].charge, 2);
}

TEST(Catalysts, ReorderingChangesWhatANeighbourRepeats) {
  Sitting game;
  game.hold({"mirror", "chipper", "doubler"});
  EXPECT_EQ(tally_in(game, one_burn).score, 20 * 2);
  game.act(command::Reorder{0, 2});
  EXPECT_EQ(tally_in(game, one_burn).score, 20 * 2 * 2);
  game.act(command::Reorder{2, 1});
  EXPECT_EQ(tally_in(game, one_burn).score, 30 * 2);
}

TEST(Catalysts, TwoThatRepeatEachOtherDoNotLoop) {
  Sitting game({R"(catalysts.doubler={blurb="Repeats",abilities=[{do={type="repeat",side="right"}}]})"});
  game.hold({"doubler", "mirror"});
  EXPECT_EQ(tally_in(game, one_burn).score, 10);
}

TEST(Catalysts, AChargeStopsAtItsLimitWithinATally) {
  Sitting game({"catalysts.grower.abilities.1={per={of=\"reactions\"},do={amount=1e6}}"});
  game.hold({"grower"});
  // 5,000 Burns are tier 29.
  EXPECT_EQ(tally_in(game, {.counts = {5'000}, .depth = 1}).chips, 290 + (5 * any_tally.high));
}

TEST(Pour, ReportsItsReactionsAsTheyHappenAndThenItsTally) {
  Sitting game;
  game.burn_a_slick();
  const auto reacted = game.last<event::Reacted>();
  EXPECT_EQ(std::tuple(reacted.kind.view(), reacted.total, reacted.tier, reacted.chips), std::tuple("burn", 48, 3, 30));
  EXPECT_FLOAT_EQ(reacted.progress, (48.F - 25) / (55 - 25));
  EXPECT_EQ(game.last<event::Scored>().score, 30);
  EXPECT_EQ(cells_of(game.run.beaker, 'o'), 0);
  game.burn_a_slick();
  EXPECT_EQ(game.all<event::Found>().size(), 1);
}

TEST(Pour, CountsAKindAsAnotherWhileItRunsAsItsTallyWill) {
  Sitting game({R"(catalysts.chipper.changes=[{type="count_as",kind="burn",also="boil"}])"});
  game.hold({"chipper"});
  game.burn_a_slick();
  const auto reacted = game.last<event::Reacted>();
  EXPECT_EQ(std::tuple(reacted.kind.view(), reacted.total, reacted.chips), std::tuple("boil", 48, 60));
  EXPECT_GT(reacted.mult, 1);
  EXPECT_EQ(reacted.mult, game.last<event::Scored>().mult);
}

TEST(Measures, OfTheBeakerTakeAVariantForItsMaterialAndLeaveOutTheGlass) {
  const Sitting game(shipped_rules(), "1");
  const Catalogue<MaterialSpec>& materials = game.rules.materials;
  const Ref water{"water", materials.place_of("water")};
  Outcome outcome;
  for (std::size_t at = 0; at < materials.entries.size(); ++at) {
    outcome.cells[at] = game.rules.family_of(at) == water.at || materials.entries[at].id == "glass" ? 10 : 0;
  }
  const Build build = build_of(game.rules, game.run);
  const Gauges gauges(game.rules, build, game.run, outcome);
  EXPECT_EQ(gauges.read({.of = Measure::materials}, 0), 1);
  EXPECT_EQ(gauges.read({.of = Measure::in_beaker, .material = water}, 0),
            std::accumulate(outcome.cells.begin(), outcome.cells.end(), -10));
}

TEST(Pour, ThatOutlastsTheCapIsScoredAsItStands) {
  Sitting game({"tuning.tick_cap=50", "vials.fire.holds.grains=5000"});
  game.burn_a_slick();
  EXPECT_FALSE(game.last<event::Scored>().settled);
  EXPECT_GT(game.run.score, 0);
  EXPECT_EQ(game.run.pours.back().ticks, 50);
  EXPECT_EQ(cells_of(game.run.beaker, 'f'), 0);
}

TEST(Pour, ACopyTakenMidwayEndsAlike) {
  Sitting game;
  game.begin(command::Pour{0, 8});
  game.advance(40);
  State copy = game.state;
  EXPECT_EQ(key_of(view(game.rules, copy, Seat{})), key_of(view(game.rules, game.state, Seat{})));
  game.advance(600);
  for (Sink unheard; copy.run.phase == Phase::pouring;) {
    tick(game.rules, copy, unheard);
  }
  EXPECT_EQ(fingerprint(copy), fingerprint(game.state));
}

RC_GTEST_PROP(Preview, EqualsTheScoreUnderAnyBuildAndBoss, (std::uint64_t seed)) {
  Rng rng{.counter = seed};
  Sitting game(shipped_rules(), std::to_string(seed));
  View& run = game.run;
  for (int slot = 0; slot < 5; ++slot) {
    run.catalysts.push_back({.id = rng.pick(game.rules.catalysts.entries).id, .charge = 1. * slot, .value = Money{2}});
  }
  run.upgrades = {rng.pick(game.rules.upgrades.entries).id};
  run.bosses = {rng.pick(game.rules.bosses.entries).id};
  run.round = rounds_an_ante;
  run.target = highest_score;
  for (int pour = 0; pour < 2; ++pour) {
    run.hand.front() = rng.pick(game.rules.vials.entries).id;
    const auto [first, last] = build_of(game.rules, run).mouth(run.width());
    const int x = first + static_cast<int>(rng.below(static_cast<std::uint64_t>(last - first)));
    const command::Pour command{0, x, Degrees{rng.between(-45, 45)}};
    const Tally foreseen = preview(game.rules, view(game.rules, game.state, Seat{}), command);
    game.act(command);
    RC_ASSERT(game.last<event::Scored>().score == foreseen.score);
    RC_ASSERT(game.last<event::Scored>().steps.size() == foreseen.steps.size());
  }
}

TEST(Aiming, ShowsTheTrajectoryAndWhatItWouldTouch) {
  Sitting game;
  sand::Rows rows = empty_rows(game.rules.tuning);
  paint(rows, {0, 70, 48, 75}, 'o');
  paint(rows, {0, 75, 48, 80}, 'w');
  Bench bench;
  bench.load(game.rules, build_of(game.rules, game.run), rows, {}, 0);
  game.run.hand = {"sand", "fire"};
  const Aim sand = aim_of(game.rules, game.run, {0, 10});
  EXPECT_EQ(bench.trajectory(sand).front(), (sand::Spot{10, 0}));
  EXPECT_EQ(bench.trajectory(sand).back(), (sand::Spot{10, 69}));
  EXPECT_GT(bench.trajectory(aim_of(game.rules, game.run, {0, 10, Degrees{20}})).back().x, 20);
  const std::size_t oil = game.rules.materials.place_of("oil");
  EXPECT_THAT(bench.touched(sand), ElementsAre(oil, game.rules.materials.place_of("water")));
  EXPECT_THAT(bench.touched(aim_of(game.rules, game.run, {1, 10})), ElementsAre(oil));
}

TEST(Outcome, ABreachIsAChainThatBreaksABarrierAndGoesOnBeyondIt) {
  Sitting game;
  game.run.hand = {"fire"};
  for (const char barrier : {'=', '#'}) {
    sand::Rows rows = empty_rows(game.rules.tuning);
    paint(rows, {0, 76, 48, 80}, 'o');
    paint(rows, {23, 0, 25, 76}, '#');
    paint(rows, {23, 76, 25, 80}, barrier);
    Bench bench;
    bench.load(game.rules, build_of(game.rules, game.run), rows, std::array{Well{0, 23}, Well{25, 48}}, 0);
    const Outcome outcome = bench.trial(aim_of(game.rules, game.run, {0, 10}));
    EXPECT_EQ(outcome.is_breach, barrier == '=');
    EXPECT_EQ(outcome.wells, barrier == '=' ? 2 : 1);
    EXPECT_EQ(outcome.broken, barrier == '=' ? 8 : 0);
  }
}

TEST(Outcome, CountsTheLayersTheHeadroomAndEachMaterial) {
  Sitting game;
  game.run.hand = {"oil"};
  sand::Rows rows = empty_rows(game.rules.tuning);
  paint(rows, {0, 70, 48, 75}, 'w');
  paint(rows, {0, 75, 48, 80}, 'm');
  Bench bench;
  bench.load(game.rules, build_of(game.rules, game.run), rows, {}, 0);
  const Outcome outcome = bench.trial(aim_of(game.rules, game.run, {0, 10}));
  EXPECT_EQ(outcome.layers, 3);
  EXPECT_EQ(outcome.headroom, 70 - 3);  // 120 grains fill two rows and a half.
  EXPECT_EQ(outcome.cells[game.rules.materials.place_of("oil")], 120);
}

}  // namespace
}  // namespace quarters::pour
