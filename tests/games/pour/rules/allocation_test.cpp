// A warm trial allocates nothing. This file counts every allocation of its test program.
#include <cstdlib>
#include <new>

#include "tests/games/pour/rules/sitting.hpp"

namespace {
std::size_t allocations = 0;

void* counted(void* memory) {
  ++allocations;
  return memory != nullptr ? memory : throw std::bad_alloc();
}
}  // namespace

void* operator new(std::size_t size) { return counted(std::malloc(std::max<std::size_t>(size, 1))); }

void* operator new(std::size_t size, std::align_val_t alignment) {
  const auto unit = static_cast<std::size_t>(alignment);
  return counted(std::aligned_alloc(unit, ((size / unit) + 1) * unit));
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(std::max<std::size_t>(size, 1));
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { std::free(memory); }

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
  const std::size_t before = allocations;
  sweep();
  EXPECT_EQ(allocations, before);
  EXPECT_GT(before, 0);
  EXPECT_GT(reactions, 50);
}

}  // namespace
}  // namespace quarters::pour
