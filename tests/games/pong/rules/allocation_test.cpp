// A tick leaves the heap alone.
#include "tests/games/pong/fixture.hpp"
#include "tests/support/allocations/count.hpp"

namespace quarters::pong {
namespace {

TEST(PongTick, AWholeMatchAndItsViewsAllocateNothing) {
  Bench bench(Format::match);
  const std::size_t before = testing::allocations_so_far();
  bench.events.reserve(16);
  while (!view(bench.rules, bench.state, left_seat).winner) {
    bench.events.clear();
    bench.run(1);
  }
  EXPECT_EQ(testing::allocations_so_far() - before, 1U)
      << "The one is the list of events, which shows that the count works.";
}

}  // namespace
}  // namespace quarters::pong
