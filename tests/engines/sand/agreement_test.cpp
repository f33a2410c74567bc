// The vector engine agrees with the reference on every tick, on each instruction set that this machine has.
//
// QUARTERS_SOAK=N in the environment runs N times as many scenes.
#define HWY_WANT_AVX3_DL
#include <hwy/targets.h>

#include <cstdlib>
#include <cstring>

#include "tests/engines/sand/tank.hpp"
#include "tests/support/effort.hpp"

namespace quarters::sand {
namespace {

int scenes(int usual) { return usual * testing::effort("QUARTERS_SOAK", 1); }

/// Empty if there is none.
std::string_view difference(const World& one, const World& other) {
  const auto size = static_cast<std::size_t>(one.grid.size());
  if (std::memcmp(one.grid.cells(), other.grid.cells(), size) != 0) {
    return "cells";
  }
  if (std::memcmp(one.grid.tags(), other.grid.tags(), size) != 0) {
    return "tags";
  }
  if (one.chain.links() != other.chain.links() || one.chain.broken() != other.chain.broken() ||
      one.reacted != other.reacted) {
    return "chain";
  }
  if (one.grains != other.grains || one.spilled != other.spilled) {
    return "grains";
  }
  return one.blasts.size() == other.blasts.size() && one.grown == other.grown ? "" : "bursts";
}

/// One reference world and one for each target, all used again from scene to scene.
class Engines : public ::testing::Test {
 protected:
  Engines() {
    worlds_.emplace_back(EngineKind::reference);
    for (const std::int64_t target : targets_) {
      hwy::SetSupportedTargetsForTest(target);
      worlds_.emplace_back(EngineKind::vector);
    }
    hwy::SetSupportedTargetsForTest(0);
  }

  [[nodiscard]] const World& reference() const { return worlds_.front(); }

  void open(const Chemistry& chemistry, int width, int height, int seed) {
    chemistry_ = &chemistry;
    rng = {.counter = static_cast<std::uint64_t>(seed)};
    for (World& world : worlds_) {
      world.grid.reset(width, height, chemistry.air);
      begin(world, chemistry, rng.counter);
    }
  }

  /// Near the edges of tiles and of vectors.
  void open_any(const Chemistry& chemistry, int seed) {
    static constexpr std::array widths{1, 2, 7, 15, 16, 17, 31, 33, 62, 63, 64, 65, 66, 96, 127, 128, 129, 191, 193};
    static constexpr std::array heights{1, 2, 7, 8, 9, 15, 16, 17, 23, 24, 25, 40, 65};
    const auto number = static_cast<std::size_t>(seed);
    open(chemistry, widths[number % widths.size()], heights[number % heights.size()], seed);
  }

  Cell any_cell() { return static_cast<Cell>(rng.below(chemistry_->size())); }
  Cell one_of(std::string_view glyphs) { return chemistry_->cell_of(rng.pick(glyphs)).value_or(wall); }

  void put(Patch patch, Cell cell) {
    for (World& world : worlds_) {
      paint(world.grid, patch, cell);
    }
  }

  void put_any(int longest, Cell cell) { put(any_patch(rng, reference().grid, longest), cell); }

  /// One cell beside a tile's edge, where a change must wake another tile.
  void poke_an_edge(Cell cell) {
    const Grid& grid = reference().grid;
    Patch patch = any_patch(rng, grid, 1);
    if (rng.chance(0.6F)) {
      patch.left = tile_width * between(rng, 0, grid.strips());
      patch.left += between(rng, -2, 1);
    }
    if (rng.chance(0.6F)) {
      patch.top = tile_height * between(rng, 0, grid.bands());
      patch.top += between(rng, -2, 1);
    }
    put({patch.left, patch.top, patch.left + 1, patch.top + 1}, cell);
  }

  void pour_any(Cell cell) {
    const int column = between(rng, 0, reference().grid.width() - 1);
    const Stream stream{.middle = launch(cell, column, Degrees{rng.between(-75, 75)}, 500),
                        .left = between(rng, 1, 120),
                        .rate = between(rng, 1, 8),
                        .spread = between(rng, 1, 15)};
    for (World& world : worlds_) {
      world.streams.push_back(stream);
    }
  }

  void turn() { std::ranges::for_each(worlds_, turn_over); }

  /// Stops early once it has settled.
  void run(int ticks) {
    for (bool is_busy = true; is_busy && ticks > 0 && !HasFailure(); --ticks) {
      is_busy = step(worlds_.front(), *chemistry_);
      for (std::size_t at = 1; at < worlds_.size(); ++at) {
        const bool agrees = step(worlds_[at], *chemistry_) == is_busy;
        if (const std::string_view what = agrees ? difference(reference(), worlds_[at]) : "settling"; !what.empty()) {
          FAIL() << hwy::TargetName(targets_[at - 1]) << " differs in " << what << " at tick " << reference().ticks
                 << " of seed " << reference().seed << ":\n"
                 << to_text(rows_of(reference(), *chemistry_)) << '\n'
                 << to_text(rows_of(worlds_[at], *chemistry_));
        }
      }
    }
  }

  void run_a_jumble(const Chemistry& chemistry, int seed) {
    open_any(chemistry, seed);
    for (int patch = 0; patch < 30; ++patch) {
      put_any(18, any_cell());
    }
    pour_any(any_cell());
    run(40);
    if (seed % 3 == 0) {
      turn();
      run(15);
      turn();
    }
    pour_any(any_cell());
    run(200);
  }

  Rng rng;

 private:
  std::vector<std::int64_t> targets_ = hwy::SupportedAndGeneratedTargets();
  std::vector<World> worlds_;
  const Chemistry* chemistry_ = nullptr;
};

TEST_F(Engines, AgreeOnJumblesOfEveryMaterialAtEverySize) {
  std::size_t blasts = 0;
  int grown = 0;
  for (int seed = 0; seed < scenes(60) && !HasFailure(); ++seed) {
    run_a_jumble(seed % 2 == 0 ? shipped() : woken(), seed);
    blasts += reference().blasts.size();
    grown += reference().grown;
  }
  EXPECT_GT(blasts, 0);
  EXPECT_GT(grown, 0);
}

TEST_F(Engines, AgreeWhenSingleCellsDisturbASceneAtRest) {
  for (int seed = 0; seed < scenes(20) && !HasFailure(); ++seed) {
    open(shipped(), 126 + (seed % 8), 23 + (seed % 11), seed);
    for (int patch = 0; patch < 24; ++patch) {
      put_any(26, one_of("##..=xi%wosplae"));
    }
    run(300);
    for (int poke = 0; poke < 60; ++poke) {
      poke_an_edge(rng.chance(0.5F) ? one_of("..#f") : any_cell());
      run(between(rng, 1, 30));
    }
  }
}

TEST_F(Engines, AgreeWhenPoolsInAMazeAreJoinedAndParted) {
  for (int seed = 0; seed < scenes(20) && !HasFailure(); ++seed) {
    open(inert(), seed % 2 == 0 ? 63 + (seed % 7) : 127 + (seed % 5), 16 + (seed % 19), seed);
    for (int patch = 0; patch < 16; ++patch) {
      put_any(30, one_of("wwwwoobs~"));
    }
    for (int line = 0; line < 24; ++line) {
      const Patch patch = any_patch(rng, reference().grid, 40);
      put(line % 2 == 0 ? Patch{patch.left, patch.top, patch.right, patch.top + 1}
                        : Patch{patch.left, patch.top, patch.left + 1, patch.bottom},
          one_of("#"));
    }
    run(300);
    for (int poke = 0; poke < 80; ++poke) {
      poke_an_edge(one_of("...##wos~"));
      put_any(2, one_of("..#w"));
      run(between(rng, 1, 16));
    }
  }
}

TEST_F(Engines, AgreeOnTheWidestAndTheTallestGrids) {
  for (const Spot size : {Spot{longest_side, 9}, Spot{5, longest_side}}) {
    open(shipped(), size.x, size.y, 1);
    for (int patch = 0; patch < 80; ++patch) {
      put_any(30, any_cell());
    }
    put({size.x - 3, 0, size.x, 3}, one_of("w"));
    run(80);
  }
}

/// Materials of every form, where each reaction makes two that come earlier in the table, so that reacting ends.
Chemistry invented(int count, Rng& rng) {
  std::vector<Material> materials{{.glyph = '.', .form = Form::air}};
  while (std::ssize(materials) < count) {
    static constexpr std::array forms{Form::gas, Form::liquid, Form::liquid, Form::powder, Form::solid};
    materials.push_back({.glyph = static_cast<char>('0' + materials.size()),
                         .form = rng.pick(forms),
                         .density = between(rng, 0, 9),
                         .fade_chance = 0.05F});
  }
  std::vector<Reaction> reactions;
  for (std::size_t id = 0; id < 300; ++id) {
    const int one = between(rng, 1, count - 1);
    const int other = between(rng, 1, count - 1);
    const auto earlier = [&](int than) { return static_cast<MaterialId>(between(rng, 0, than - 1)); };
    reactions.push_back({.id = id,
                         .kind = static_cast<Kind>(id % most_kinds),
                         .from = {static_cast<MaterialId>(one), static_cast<MaterialId>(other)},
                         .into = {earlier(one), earlier(other)},
                         .chance = 0.4F,
                         .burst = {.every = id % 20 == 0 ? 9 : 0, .size = 5}});
  }
  return {materials, reactions, shipped().physics};
}

TEST_F(Engines, AgreeWithAsManyMaterialsAndKindsAsThereMayBe) {
  for (int seed = 0; seed < scenes(3); ++seed) {
    for (const int count : {16, 17, 47, 48, 49, static_cast<int>(most_materials)}) {
      run_a_jumble(invented(count, rng), (seed * 100) + count);
    }
  }
}

}  // namespace
}  // namespace quarters::sand
