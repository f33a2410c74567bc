// Every key of what is stored, at the ends of what it may hold. QUARTERS_KEY_STRIDE=1 leaves none out.
#include "tests/fuzz/harness/extremes.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <iostream>

#include "tests/support/effort.hpp"

namespace quarters::fuzz {
namespace {

class Extremes : public ::testing::TestWithParam<const char*> {};

INSTANTIATE_TEST_SUITE_P(Keys, Extremes, ::testing::Values("save", "tables", "arena", "profile"),
                         [](const auto& named) { return std::string(named.param); });

TEST_P(Extremes, AreRefusedOrPlayed) {
  const Target& target = *std::ranges::find(targets(), std::string_view(GetParam()), &Target::name);
  const SweepCounts counts = sweep_extremes(target, testing::effort("QUARTERS_KEY_STRIDE", 60),
                                            [](const std::string& change) { std::cerr << change << '\n'; });
  std::cout << counts.keys << " keys, " << counts.inputs << " inputs, " << counts.accepted << " accepted\n";
  EXPECT_GT(counts.accepted, 0);
}

}  // namespace
}  // namespace quarters::fuzz
