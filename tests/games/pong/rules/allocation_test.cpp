// A tick leaves the heap alone.
#include <cstdlib>
#include <new>

#include "tests/games/pong/fixture.hpp"

namespace {
std::size_t allocations = 0;
}

void* operator new(std::size_t bytes) {
  ++allocations;
  if (void* memory = std::malloc(std::max<std::size_t>(bytes, 1))) {
    return memory;
  }
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }

namespace quarters::pong {
namespace {

TEST(PongTick, AWholeMatchAndItsViewsAllocateNothing) {
  Bench bench(Format::match);
  const std::size_t before = allocations;
  bench.events.reserve(16);
  while (!view(bench.rules, bench.state, left_seat).winner) {
    bench.events.clear();
    bench.run(1);
  }
  EXPECT_EQ(allocations - before, 1U) << "The one is the list of events, which shows that the count works.";
}

}  // namespace
}  // namespace quarters::pong
