// Intervals, against values worked out by other means.
#include "lab/statistics.hpp"

#include <gmock/gmock.h>

namespace quarters::lab {
namespace {

auto is_about(double low, double high, double slack) {
  return ::testing::ElementsAre(::testing::DoubleNear(low, slack), ::testing::DoubleNear(high, slack));
}

// The ends are the roots of (rate - p)^2 = 1.96^2 p (1 - p) / trials.
TEST(Statistics, ARateHasWilsonsInterval) {
  EXPECT_THAT(wilson_interval(81, 263), is_about(0.2553, 0.3662, 1e-4));
  EXPECT_THAT(wilson_interval(0, 20), is_about(0, 0.1611, 1e-4));
  EXPECT_THAT(wilson_interval(1, 29), is_about(0.0061, 0.1718, 1e-4));
  EXPECT_EQ(wilson_interval(20, 20).back(), 1);
}

TEST(Statistics, AMeanHasStudentsInterval) {
  Mean mean;
  mean.add(1);
  EXPECT_FALSE(mean.interval());
  mean.add(3);
  EXPECT_THAT(mean.interval(), ::testing::Optional(is_about(2 - 12.706, 2 + 12.706, 1e-3)));
  for (const double sample : {2, 4, 5, 6, 7, 8, 9, 10, 11}) {
    mean.add(sample);
  }
  // 1 to 11 have a standard error of 1, and t is 2.228 at ten degrees of freedom.
  EXPECT_THAT(mean.interval(), ::testing::Optional(is_about(6 - 2.228, 6 + 2.228, 1e-3)));
}

TEST(Statistics, AQuotientOfLikeDenominatorsHasTheIntervalOfAMean) {
  Quotient quotient;
  EXPECT_FALSE(quotient.estimate());
  for (int sample = 1; sample <= 11; ++sample) {
    quotient.add(2 * sample, 2);
  }
  EXPECT_THAT(quotient.estimate().value_or(Estimate{}).interval,
              ::testing::Optional(is_about(6 - 2.228, 6 + 2.228, 1e-3)));
}

// Pooled, the treated win 74% and the others 26%. Within each stratum they are alike.
TEST(Statistics, AContrastIsNotFooledBySimpsonsParadox) {
  Contrast contrast;
  contrast.add_stratum({2, 10}, {18, 90});
  contrast.add_stratum({72, 90}, {8, 10});
  contrast.add_stratum({5, 5}, {});
  const Estimate difference = contrast.estimate().value_or(Estimate{1});
  EXPECT_NEAR(difference.mean, 0, 1e-12);
  EXPECT_THAT(difference.interval, ::testing::Optional(is_about(-0.187, 0.187, 1e-3)));
}

TEST(Statistics, APairedRateCountsOnlyThePairsThatDiffer) {
  PairedRate change;
  for (int pair = 0; pair < 98; ++pair) {
    change.add(pair < 40, pair >= 2 && pair < 52);
  }
  // 12 gained and 2 lost: 0.1, give or take 1.96 x sqrt(15 - 1) / 100.
  EXPECT_THAT(change.estimate().interval, ::testing::Optional(is_about(0.0267, 0.1733, 1e-4)));
}

TEST(Statistics, ASpreadOfOneNumberGivesThatVeryNumber) {
  Spread targets;
  targets.add(1000);
  targets.add(1000);
  EXPECT_EQ(targets.quantile(0.5), 1000);
}

TEST(Statistics, ASpreadGivesQuantilesToAboutOnePercent) {
  Spread spread;
  for (int sample = 1; sample <= 1000; ++sample) {
    spread.add(sample * 1e6);
  }
  EXPECT_NEAR(spread.quantile(0.5), 5e8, 6e6);
  EXPECT_NEAR(spread.quantile(0.9), 9e8, 1e7);
}

}  // namespace
}  // namespace quarters::lab
