// A steady tick allocates nothing. This file counts every allocation of its test program.
#include <cstdlib>
#include <new>

#include "tests/games/top/rules/duel.hpp"

namespace {
std::size_t allocations = 0;
}  // namespace

void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(std::max<std::size_t>(size, 1))) {
    return memory;
  }
  throw std::bad_alloc();
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(std::max<std::size_t>(size, 1));
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace quarters::top {
namespace {

TEST(Tick, AllocatesNothingOnceItsListsHaveGrown) {
  Duel duel({"tuning.arena_radius=5", "tuning.sudden_death_at=600", "tuning.round_limit=600",
             "tops.plain.stats.damage_in.mul=0.001", "tuning.spin_drain_idle_per_sec=0.01"},
            "/blade//dash/venom", "/scatter//pulse/mine");
  duel.events.reserve(1000);
  std::size_t blows = 0;
  const auto brawl = [&](int ticks) {
    for (; ticks > 0; --ticks) {
      duel.events.clear();
      duel.state.intents[0] = Steer::towards(duel.top(1).position - duel.top(0).position);
      duel.state.intents[0].skill = true;
      duel.state.intents[1] = {.fire = true, .skill = true};
      duel.run();
      blows += static_cast<std::size_t>(std::ranges::count_if(
          duel.events, [](const Event& event) { return std::holds_alternative<event::Controlled>(event); }));
    }
  };
  brawl(200 * second);
  blows = 0;
  const std::size_t before = allocations;
  brawl(30 * second);
  EXPECT_EQ(allocations, before);
  EXPECT_GT(before, 0);
  EXPECT_GT(blows, 10);
}

}  // namespace
}  // namespace quarters::top
