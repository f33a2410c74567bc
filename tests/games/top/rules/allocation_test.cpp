// A steady tick allocates nothing.
#include "tests/games/top/rules/duel.hpp"
#include "tests/support/allocations/count.hpp"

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
  const std::size_t before = testing::allocations_so_far();
  brawl(30 * second);
  EXPECT_EQ(testing::allocations_so_far(), before);
  EXPECT_GT(before, 0);
  EXPECT_GT(blows, 10);
}

}  // namespace
}  // namespace quarters::top
