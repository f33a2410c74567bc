// A world to set scenes in, and the chemistries to run them with.
#pragma once

#include <gmock/gmock.h>

#include "engines/sand/scene.hpp"
#include "games/pour/rules/chemistry.hpp"
#include "tests/games/pour/tables.hpp"

namespace quarters::sand {

inline const Chemistry& shipped() {
  static const Chemistry chemistry = chemistry_of(pour::shipped_rules());
  return chemistry;
}

/// The shipped materials, with no reactions.
inline const Chemistry& inert() {
  static const Chemistry chemistry = [] {
    pour::Rules rules = pour::shipped_rules();
    rules.reactions.entries.clear();
    return chemistry_of(rules);
  }();
  return chemistry;
}

/// With every dormant reaction too.
inline const Chemistry& woken() {
  static const Chemistry chemistry = [] {
    const pour::Rules& rules = pour::shipped_rules();
    pour::Twist twist;
    for (std::size_t at = 0; at < rules.reactions.entries.size(); ++at) {
      if (rules.reactions.entries[at].spec.dormant) {
        twist.woken.push_back(at);
      }
    }
    return chemistry_of(rules, twist);
  }();
  return chemistry;
}

inline Kind kind_named(std::string_view id) { return static_cast<Kind>(pour::shipped_rules().kinds.place_of(id)); }

/// Both ends are included.
inline int between(Rng& rng, int low, int high) {
  return low + static_cast<int>(rng.below(static_cast<std::uint64_t>(high - low) + 1));
}

/// Its right and bottom are one past its last cells.
struct Patch {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
};

inline void paint(Grid& grid, Patch patch, Cell cell) {
  for (int y = std::max(0, patch.top); y < std::min(patch.bottom, grid.height()); ++y) {
    for (int x = std::max(0, patch.left); x < std::min(patch.right, grid.width()); ++x) {
      grid.put(Spot{x, y}, cell);
    }
  }
}

inline Patch any_patch(Rng& rng, const Grid& grid, int longest) {
  Patch patch;
  patch.left = between(rng, -2, grid.width() - 1);
  patch.top = between(rng, -2, grid.height() - 1);
  patch.right = patch.left + between(rng, 1, longest);
  patch.bottom = patch.top + between(rng, 1, longest);
  return patch;
}

struct Tank {
  const Chemistry* chemistry;
  World world;

  Tank(const Chemistry& its_chemistry, int width, int height, std::uint64_t seed = 0) : chemistry(&its_chemistry) {
    world.grid.reset(width, height, chemistry->air);
    begin(world, *chemistry, seed);
  }

  Tank(const Chemistry& its_chemistry, const Rows& scene, std::uint64_t seed = 0) : chemistry(&its_chemistry) {
    fill(world.grid, scene, *chemistry);
    begin(world, *chemistry, seed);
  }

  [[nodiscard]] Cell cell(char glyph) const { return chemistry->cell_of(glyph).value_or(wall); }
  [[nodiscard]] Rows rows() const { return rows_of(world, *chemistry); }
  void put(Patch patch, char glyph) { paint(world.grid, patch, cell(glyph)); }

  void pour(char glyph, int grains, int column, float angle = 0) {
    world.streams.push_back(
        {.middle = launch(cell(glyph), column, Degrees{angle}, 380), .left = grains, .rate = 4, .spread = 5});
  }

  /// Fails the test if it does not.
  void settle() {
    while (step(world, *chemistry)) {
      ASSERT_LT(world.ticks, 10'000) << to_text(rows());
    }
  }

  [[nodiscard]] int count(char glyph, Patch patch = {0, 0, longest_side, longest_side}) const {
    const Cell wanted = cell(glyph);
    int found = 0;
    for (int y = patch.top; y < std::min(patch.bottom, world.grid.height()); ++y) {
      for (int x = patch.left; x < std::min(patch.right, world.grid.width()); ++x) {
        found += world.grid[Spot{x, y}] == wanted ? 1 : 0;
      }
    }
    return found;
  }

  [[nodiscard]] int in_column(char glyph, int x) const { return count(glyph, {x, 0, x + 1, longest_side}); }
  [[nodiscard]] int depth() const { return std::ranges::max(world.chain.links(), {}, &Link::depth).depth(); }
};

}  // namespace quarters::sand
