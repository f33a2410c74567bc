// The fuzzer's targets without the fuzzer: their seeds, a few seeded changes to those, and all that it ever found.
#include <gmock/gmock.h>

#include "tests/fuzz/harness/mutator.hpp"
#include "tests/support/effort.hpp"
#include "tests/support/files.hpp"

namespace quarters::fuzz {
namespace {

class Fuzzing : public ::testing::TestWithParam<Target> {};

INSTANTIATE_TEST_SUITE_P(Readers, Fuzzing, ::testing::ValuesIn(targets().begin(), targets().end()),
                         [](const auto& named) { return std::string(named.param.name); });

TEST_P(Fuzzing, EverySeedIsAcceptedAndAChangedOneIsRefusedOrPlayed) {
  const std::vector<std::string> seeds = GetParam().seeds();
  ASSERT_FALSE(seeds.empty());
  for (const std::string& seed : seeds) {
    GetParam().read(seed);
  }
  const Mutator mutator(GetParam().syntax, seeds);
  Rng rng;
  for (int left = testing::effort("QUARTERS_MUTATIONS", 40); left > 0; --left) {
    const std::string& seed = rng.pick(seeds);
    const std::string input = mutator.mutate(seed, rng).value_or(std::string(seed).erase(rng.below(seed.size()), 1));
    EXPECT_NO_THROW(static_cast<void>(GetParam().accepts(input))) << input;
  }
}

/// Each is named TARGET/OUTCOME-WHAT, where the outcome is `refused` or `played`.
TEST(Findings, EachHasTheOutcomeInItsName) {
  int count = 0;
  for (const Target& target : targets()) {
    std::error_code none;
    for (const auto& file :
         std::filesystem::directory_iterator(testing::checkout() / "tests/fuzz/findings" / target.name, none)) {
      SCOPED_TRACE(file.path());
      EXPECT_EQ(target.accepts(testing::contents_of(file.path())),
                file.path().filename().string().starts_with("played"));
      ++count;
    }
  }
  EXPECT_GT(count, 0);
}

}  // namespace
}  // namespace quarters::fuzz
