// Seeds and random streams.
#include "kernel/rng.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "tests/support/errors.hpp"

namespace quarters::testing {
namespace {

TEST(Rng, MatchesThePublishedSplitMix64Sequences) {
  Rng rng{.counter = 1234567};
  for (const std::uint64_t expected : {6457827717110365317U, 3203168211198807973U, 9817491932198370423U,
                                       4593380528125082431U, 16408922859458223821U}) {
    EXPECT_EQ(rng.next(), expected);
  }
  EXPECT_EQ(Rng{}.next(), 0xE220A8397B1DCDAFU);
}

TEST(Rng, StreamsOfOtherNamesOrNeighbouringSeedsShareNoDraws) {
  std::set<std::uint64_t> draws;
  for (const char* seed : {"0", "1", "2", "one"}) {
    for (const char* name : {"deck", "shop"}) {
      Rng rng = Rng::stream(Seed{seed}, name);
      for (int drawn = 0; drawn < 100; ++drawn) {
        draws.insert(rng.next());
      }
    }
  }
  EXPECT_EQ(draws.size(), 800);
}

TEST(Rng, RangeReductionFavoursNoResult) {
  // A plain remainder would land in the lowest third of this range half of the time.
  constexpr std::uint64_t third = std::uint64_t{1} << 62U;
  Rng rng;
  int low = 0;
  for (int drawn = 0; drawn < 9000; ++drawn) {
    low += rng.below(3 * third) < third ? 1 : 0;
  }
  EXPECT_NEAR(low, 3000, 180);  // Four standard deviations.
  EXPECT_EQ(rng.below(1), 0);
}

TEST(Rng, EveryOrderOfAShuffleIsAsLikely) {
  Rng rng;
  std::map<std::array<int, 3>, int> counts;
  for (int shuffled = 0; shuffled < 12'000; ++shuffled) {
    std::array items{1, 2, 3};
    rng.shuffle<int>(items);
    ++counts[items];
  }
  EXPECT_EQ(counts.size(), 6);
  for (const auto& [order, count] : counts) {
    EXPECT_NEAR(count, 2000, 165);  // Four standard deviations.
  }
}

TEST(Rng, AChanceOfZeroNeverComesAndOneAlwaysDoes) {
  Rng rng;
  for (int drawn = 0; drawn < 1000; ++drawn) {
    ASSERT_FALSE(rng.chance(0));
    ASSERT_TRUE(rng.chance(1));
    ASSERT_LE(std::abs(rng.between(-2, 2)), 2);
  }
}

TEST(Seed, IsASixtyFourBitNumberOrAnyText) {
  EXPECT_EQ(Seed::parse(" 18446744073709551615\n").number(), UINT64_MAX);
  EXPECT_EQ(Seed::parse("\u3000陀螺 ").text, "陀螺");
  EXPECT_NE(Seed{"7a"}.number(), 7);
  EXPECT_NE(Seed{"18446744073709551616"}.number(), Seed{"18446744073709551617"}.number());
}

TEST(Seed, IsOnlyWhatAFriendCouldTypeAgain) {
  EXPECT_EQ(Seed::parse("red\u00A0fox").text, "red fox");
  EXPECT_THAT(error_of<UsageError>([] { return Seed::parse("red\nfox"); }), ::testing::HasSubstr("control character"));
  EXPECT_THAT(error_of<UsageError>([] { return Seed::parse("  "); }), ::testing::HasSubstr("empty"));
}

}  // namespace
}  // namespace quarters::testing
