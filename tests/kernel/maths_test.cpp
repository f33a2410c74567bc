// Portable trigonometry against the standard library's, and the unit types.
#include "kernel/maths.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace quarters::testing {
namespace {

TEST(Maths, SineAndCosineAgreeWithLibm) {
  for (int step = -20'000; step <= 20'000; ++step) {
    const float angle = static_cast<float>(step) / 1000;
    const Vec2 unit = unit_vector(Radians{angle});
    // Wrapping rounds the angle to a float below 2 pi, which costs up to 2.4e-7.
    ASSERT_NEAR(unit.x, std::cos(angle), 4e-7) << angle;
    ASSERT_NEAR(unit.y, std::sin(angle), 4e-7) << angle;
  }
}

TEST(Maths, TheAngleOfAVectorAgreesWithLibm) {
  for (int x = -60; x <= 60; ++x) {
    for (int y = -60; y <= 60; ++y) {
      const Vec2 vector{static_cast<float>(x) * 0.37F, static_cast<float>(y) * 0.41F};
      ASSERT_FLOAT_EQ(angle_of(vector).value, std::atan2(vector.y, vector.x)) << x << ", " << y;
    }
  }
}

TEST(Maths, AWrappedAngleIsBelowAFullTurn) {
  for (const float angle : {-1e-10F, full_turn.value, -full_turn.value, 1e30F, NAN, INFINITY}) {
    EXPECT_GE(wrap(Radians{angle}), Radians{0}) << angle;
    EXPECT_LT(wrap(Radians{angle}), full_turn) << angle;
  }
}

TEST(Maths, ATurnGoesTheShortWayRound) {
  EXPECT_NEAR(turn_between(to_radians(Degrees{350}), to_radians(Degrees{10})).value, 0.349066, 1e-5);
  EXPECT_NEAR(turn_between(to_radians(Degrees{10}), to_radians(Degrees{350})).value, -0.349066, 1e-5);
}

TEST(Maths, AVectorWithNoLengthTakesTheFallbackDirection) {
  EXPECT_EQ(direction_or({}, {0, 1}), (Vec2{0, 1}));
  EXPECT_EQ(clamp_length({}, 0), Vec2{});
  EXPECT_EQ(clamp_length({6, 8}, 5), (Vec2{3, 4}));
}

TEST(Units, TimersCountWholeTicksAndStopAtZero) {
  EXPECT_EQ(to_ticks(Seconds{60}, Seconds{0.0166667F}), Ticks{3600});
  EXPECT_EQ(to_ticks(Seconds{-1}, Seconds{0.1F}), Ticks{0});
  Ticks timer{1};
  count_down(timer);
  count_down(timer);
  EXPECT_EQ(timer, Ticks{0});
}

TEST(Units, AnAxisRoundsToTheNearestOf127Steps) {
  EXPECT_EQ(Axis::nearest(0.3F).step, 38);
  EXPECT_EQ(Axis::nearest(-0.5F).step, -64);
  EXPECT_EQ(Axis::nearest(5).step, 127);
  EXPECT_EQ(Axis::nearest(NAN).step, 0);
  for (int step = -127; step <= 127; ++step) {
    const Axis axis{.step = static_cast<std::int8_t>(step)};
    ASSERT_EQ(Axis::nearest(axis.position()), axis);
  }
}

TEST(Maths, TheLogarithmMatchesTheStandardOneAtEveryScale) {
  for (int power = -6'000; power <= 6'000; ++power) {
    const double number = std::pow(1.123, power);
    ASSERT_NEAR(natural_log(number), std::log(number), 1e-12) << number;
  }
}

}  // namespace
}  // namespace quarters::testing
