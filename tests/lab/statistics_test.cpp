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

}  // namespace
}  // namespace quarters::lab
