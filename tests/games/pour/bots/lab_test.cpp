// Fitting targets, and measuring the skill gap.
#include <gmock/gmock.h>

#include "games/pour/tools/fit.hpp"
#include "games/pour/tools/gap.hpp"
#include "tests/games/pour/tables.hpp"

namespace quarters::pour {
namespace {

/// One ante that should end half of all runs: an eighth, an eighth and a quarter.
Targets one_ante() {
  return {.rounds = {1, 1, 1}, .losses = {0.5}, .loss_weights = {1, 1, 2}, .median_shares = {0.5, 1}};
}

std::vector<double> column_of(const std::vector<FittedRound>& rounds, double FittedRound::* member) {
  std::vector<double> column(rounds.size());
  std::ranges::transform(rounds, column.begin(), member);
  return column;
}

TEST(Fit, EachTargetEndsItsShareOfTheRunsThatAreLeft) {
  // Run n of 8 scores 10n, 100n and 1,000n. Run 1 should end first, then run 2, then runs 3 and 4.
  std::vector<std::vector<double>> scores;
  for (const double run : {8, 1, 7, 2, 6, 3, 5, 4}) {
    scores.push_back({10 * run, 100 * run, 1'000 * run});
  }
  const std::vector<FittedRound> rounds = fit_rounds(one_ante(), scores);
  EXPECT_THAT(column_of(rounds, &FittedRound::target), ::testing::ElementsAre(20, 300, 5'000));
  EXPECT_THAT(column_of(rounds, &FittedRound::ended), ::testing::ElementsAre(0.125, 0.125, 0.25));
  EXPECT_THAT(column_of(rounds, &FittedRound::by_median), ::testing::ElementsAre(25, 380, 5'000));
}

TEST(Fit, SmoothingTakesAKinkOutAndEndsAsManyRuns) {
  // Run n of 100 scores 10n, 100n and 1,000n, so an even curve rises tenfold each round.
  std::vector<std::vector<double>> scores;
  for (int run = 1; run <= 100; ++run) {
    scores.push_back({10. * run, 100. * run, 1'000. * run});
  }
  std::vector<FittedRound> rounds{{.target = 100, .ended = 0.09}, {.target = 1'600, .ended = 0.06}, {.target = 10'000}};
  smooth_rounds(rounds, scores);
  EXPECT_NEAR(rounds[1].target / rounds[0].target, 10, 0.2);
  EXPECT_NEAR(rounds[2].target / rounds[1].target, 10, 0.2);
  EXPECT_NEAR(rounds[0].ended + rounds[1].ended + rounds[2].ended, 0.15, 0.011);
}

TEST(Fit, NoTargetIsLowerThanTheLastEvenOnceEveryRunHasEnded) {
  const std::vector<double> targets = column_of(fit_rounds(one_ante(), {{500, 0, 0}}), &FittedRound::target);
  EXPECT_EQ(targets[0], 500);
  EXPECT_GT(targets[1], targets[0]);
  EXPECT_GT(targets[2], targets[1]);
}

TEST(SkillGap, PositionMattersOnTheShippedTables) {
  const SkillGap gap = measure_gap(shipped_rules(), Seed{"0"}, 48);
  EXPECT_GE(gap.gap, 2);
  EXPECT_GT(gap.scoring_share, 0.5);
  EXPECT_GE(gap.breach_share, 0.5);
  EXPECT_GE(gap.settled_share, 0.95);
  EXPECT_NEAR(gap.median_best_seconds, 3, 1);
}

}  // namespace
}  // namespace quarters::pour
