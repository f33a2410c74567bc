// A warm trial allocates nothing.
#include "tests/games/pour/rules/sitting.hpp"
#include "tests/support/allocations/count.hpp"

namespace quarters::pour {
namespace {

TEST(Trial, AllocatesNothingOnceItsListsHaveGrown) {
  Sitting game(shipped_rules(), "1");
  game.hold({"powder_horn", "trellis", "flint"});
  game.reach(1, 2);
  Bench bench;
  bench.load(game.rules, build_of(game.rules, game.run), game.run.beaker, game.run.wells, 1);
  int reactions = 0;
  const auto sweep = [&] {
    for (const Entry<Item>& vial : game.rules.vials.entries) {
      for (const Well& well : game.run.wells) {
        reactions += bench.trial({&vial, well.left + 3}).depth;
      }
    }
  };
  sweep();
  sweep();
  const std::size_t before = testing::allocations_so_far();
  sweep();
  EXPECT_EQ(testing::allocations_so_far(), before);
  EXPECT_GT(before, 0);
  EXPECT_GT(reactions, 50);
}

}  // namespace
}  // namespace quarters::pour
