// How matter moves when nothing reacts.
#include <rapidcheck/gtest.h>

#include "tests/engines/sand/tank.hpp"

namespace quarters::sand {
namespace {

using ::testing::ElementsAre;

/// Of each cell but air, in the grid or in flight.
Chemistry::ByCell<int> census(const World& world, const Chemistry& chemistry) {
  Chemistry::ByCell<int> counts{};
  for (Address at = 0; at < world.grid.size(); ++at) {
    ++counts.at(index(world.grid[at]));
  }
  for (const Grain& grain : world.grains) {
    ++counts.at(index(grain.cell));
  }
  counts[index(chemistry.air)] = 0;
  return counts;
}

Tank jumble(const Chemistry& chemistry, std::uint64_t seed, std::size_t lightest) {
  Rng rng{.counter = seed};
  const int width = between(rng, 1, 70);
  Tank tank(chemistry, width, between(rng, 1, 40), seed);
  for (int patch = 0; patch < 25; ++patch) {
    const auto cell = static_cast<Cell>(lightest + rng.below(chemistry.size() - lightest));
    paint(tank.world.grid, any_patch(rng, tank.world.grid, 14), cell);
  }
  return tank;
}

RC_GTEST_PROP(Movement, ConservesEveryMaterialWhicheverWayGravityPoints, (std::uint64_t seed)) {
  Tank tank = jumble(inert(), seed, index(inert().air));
  const auto before = census(tank.world, inert());
  for (int turn = 0; turn < 2; ++turn) {
    tank.settle();
    RC_ASSERT(census(tank.world, inert()) == before);
    turn_over(tank.world);
  }
}

RC_GTEST_PROP(Settling, ComesToEverySceneAndThenNothingChanges, (std::uint64_t seed)) {
  const Chemistry& chemistry = seed % 2 == 0 ? shipped() : woken();
  Tank tank = jumble(chemistry, seed, 0);
  tank.settle();
  const Rows settled = tank.rows();
  begin(tank.world, chemistry, seed + 1);
  RC_ASSERT(!step(tank.world, chemistry));
  RC_ASSERT(tank.rows() == settled);
  RC_ASSERT(tank.count('f') + tank.count('~') == 0);
}

TEST(Movement, AStreamDeliversEveryGrainAtAnyAngle) {
  for (const char glyph : {'s', 'w'}) {
    for (int angle = -75; angle <= 75; angle += 15) {
      Tank tank(inert(), 48, 60);
      tank.pour(glyph, 300, (angle + 75) * 47 / 150, static_cast<float>(angle));
      tank.settle();
      EXPECT_EQ(tank.count(glyph), 300) << angle;
    }
  }
}

TEST(Movement, AGrainThatLandsInGasTakesItsPlace) {
  Tank tank(inert(), {"~", "~", "~", "~"});
  tank.world.grains.push_back({.x = fine / 2, .y = (4 * fine) - 1, .vy = fine, .cell = tank.cell('s')});
  tank.settle();
  EXPECT_THAT(tank.rows(), ElementsAre(".", ".", ".", "s"));
}

TEST(Movement, GrainsThatLandUnderAShelfAreNotLost) {
  for (const char glyph : {'s', 'w'}) {
    Tank tank(inert(), 40, 40);
    tank.put({22, 37, 40, 38}, '#');
    tank.pour(glyph, 300, 4, 25);
    tank.settle();
    EXPECT_EQ(tank.count(glyph), 300) << to_text(tank.rows());
  }
}

TEST(Movement, WhatFindsNoRoomInAFullGridIsCountedAsSpilled) {
  Tank tank(inert(), 6, 5);
  tank.pour('w', 100, 3);
  tank.settle();
  EXPECT_EQ(tank.count('w') + tank.world.spilled, 100);
  EXPECT_GE(tank.count('w'), 24);
}

TEST(Movement, HeavierSinksThroughLighterFluidsButNotThroughPowder) {
  Tank tank(inert(), {"s", "w", "o", ".", "#", "$", "*"});
  tank.settle();
  EXPECT_THAT(tank.rows(), ElementsAre(".", "o", "w", "s", "#", "$", "*"));
}

TEST(Movement, ABubbleRisesOneCellInATick) {
  Tank tank(inert(), {"w", "w", "w", "o"});
  step(tank.world, inert());
  EXPECT_THAT(tank.rows(), ElementsAre("w", "w", "o", "w"));
}

TEST(Movement, ReversedGravityLiftsWhatIsLoose) {
  Tank tank(inert(), {"..", ".#", "..", "sw"});
  tank.put({0, 0, 1, 4}, '#');
  turn_over(tank.world);
  tank.settle();
  EXPECT_THAT(tank.rows(), ElementsAre("#.", "##", "#w", "#."));
}

TEST(Movement, HaltingLandsEveryGrainAndClearsTheGas) {
  Tank tank(inert(), 30, 100);
  tank.put({0, 90, 30, 100}, '~');
  tank.pour('s', 20, 15);
  for (int tick = 0; tick < 8; ++tick) {
    step(tank.world, inert());
  }
  turn_over(tank.world);
  halt(tank.world, inert());
  EXPECT_EQ(tank.count('s', {0, 0, 30, 50}), 20);
  EXPECT_EQ(tank.count('~'), 0);
  EXPECT_FALSE(tank.world.is_upside_down);
}

/// A wall whose cells touch only at their corners, from one top corner of a square to the opposite one.
constexpr int square = 70;
int wall_column(int y, bool falls_right) { return falls_right ? y : square - 1 - y; }

int cells_under_the_wall(const Tank& tank, bool falls_right) {
  int cells = 0;
  for (int y = 0; y < square; ++y) {
    const int x = wall_column(y, falls_right);
    const Patch under = falls_right ? Patch{0, y, x, y + 1} : Patch{x + 1, y, square, y + 1};
    cells += under.right - under.left - tank.count('.', under);
  }
  return cells;
}

Tank with_a_diagonal_wall(bool falls_right) {
  Tank tank(inert(), square, square);
  for (int y = 0; y < square; ++y) {
    tank.put({wall_column(y, falls_right), y, wall_column(y, falls_right) + 1, y + 1}, '#');
  }
  return tank;
}

TEST(Walls, NothingSlidesOrLevelsThroughADiagonalOne) {
  for (const bool falls_right : {true, false}) {
    for (const char glyph : {'s', 'w'}) {
      Tank tank = with_a_diagonal_wall(falls_right);
      tank.put({20, 0, 50, 18}, glyph);
      tank.settle();
      EXPECT_EQ(cells_under_the_wall(tank, falls_right), 0) << to_text(tank.rows());
    }
  }
}

TEST(Walls, NoGrainFliesThroughADiagonalOne) {
  for (const bool falls_right : {true, false}) {
    for (int angle = -75; angle <= 75; angle += 5) {
      Tank tank = with_a_diagonal_wall(falls_right);
      tank.pour(angle % 2 == 0 ? 's' : 'w', 150, square / 2, static_cast<float>(angle));
      tank.settle();
      EXPECT_EQ(cells_under_the_wall(tank, falls_right), 0) << to_text(tank.rows());
    }
  }
}

TEST(Walls, NeitherDoesTheFastestGrainPassAFloorOneCellThick) {
  Tank tank(inert(), 20, 600);
  tank.put({0, 590, 20, 591}, '#');
  tank.pour('s', 200, 10);
  tank.settle();
  EXPECT_EQ(tank.count('s', {0, 0, 20, 590}), 200);
}

TEST(Walls, LiquidsDoNotSwapThroughOne) {
  const Rows scene{"www#", "ww#o", "w#oo", "#ooo"};
  Tank tank(inert(), scene);
  tank.settle();
  EXPECT_EQ(tank.rows(), scene);
}

TEST(Piles, LeanToNeitherSide) {
  for (const bool is_poured : {true, false}) {
    int left = 0;
    int right = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
      Tank tank(inert(), 81, 80, seed);
      if (is_poured) {
        tank.pour('s', 300, 40);
      } else {
        tank.put({38, 10, 43, 70}, 's');
      }
      tank.settle();
      left += tank.count('s', {0, 0, 40, 80});
      right += tank.count('s', {41, 0, 81, 80});
    }
    EXPECT_NEAR(left, right, 0.03 * (left + right)) << is_poured;
  }
}

TEST(Piles, AStreamBuildsNoSpikeEvenWhileItRuns) {
  // At rest, 600 grains make a heap about 25 high, the square root.
  Tank tank(inert(), 96, 120);
  tank.pour('s', 600, 48);
  while (step(tank.world, inert())) {
    ASSERT_EQ(tank.count('s', {40, 0, 56, 120 - 32}), 0) << to_text(tank.rows());
  }
  for (int x = 1; x < 96; ++x) {
    EXPECT_NEAR(tank.in_column('s', x), tank.in_column('s', x - 1), 1);
  }
}

TEST(Piles, NeitherDoesAStreamThatRunsDownAWall) {
  // In a corner, 320 grains make a heap about 25 high.
  for (const char glyph : {'s', 'w'}) {
    for (const auto& [column, angle] : {std::pair{0, 0.F}, {0, -60.F}, {10, -45.F}, {24, 30.F}}) {
      Tank tank(inert(), 48, 120);
      tank.pour(glyph, 320, column, angle);
      while (step(tank.world, inert())) {
        ASSERT_EQ(tank.count(glyph, {0, 0, 48, 120 - 32}), 0) << to_text(tank.rows());
      }
    }
  }
}

TEST(Liquids, EndFlatWithinOneCell) {
  for (const int width : {9, 64, 150, 400}) {
    Tank tank(inert(), width, 60);
    tank.put({0, 0, width / 3, 25}, 'w');
    tank.put({0, 25, width / 3, 50}, 'o');
    tank.settle();
    const int water = 25 * (width / 3);
    for (int x = 0; x < width; ++x) {
      EXPECT_THAT(tank.in_column('w', x) - (water / width), ::testing::AnyOf(0, 1));
      EXPECT_THAT(tank.in_column('w', x) + tank.in_column('o', x) - (2 * water / width), ::testing::AnyOf(0, 1));
    }
  }
}

TEST(Liquids, LevelThroughAUTube) {
  for (const int width : {11, 140}) {
    Tank tank(inert(), width, 60);
    tank.put({4, 0, width - 4, 59}, '#');
    tank.put({0, 0, 4, 60}, 'w');
    tank.settle();
    EXPECT_NEAR(tank.in_column('w', 0), tank.in_column('w', width - 1), 1);
    EXPECT_GT(tank.in_column('w', width - 1), 10);
  }
}

TEST(Flight, AGrainSpeedsUpAndOppositeAnglesMirrorEachOther) {
  const Tank tank(inert(), 201, 100);
  Grain left = launch(tank.cell('s'), 100, Degrees{-40}, 380);
  Grain right = launch(tank.cell('s'), 100, Degrees{40}, 380);
  const int first_speed = right.vy;
  for (int tick = 0; tick < 20; ++tick) {
    ASSERT_TRUE(fly(tank.world.grid, inert(), left) && fly(tank.world.grid, inert(), right));
  }
  EXPECT_EQ(right.vy, first_speed + (20 * inert().physics.gravity));
  EXPECT_GT(right.spot().x, 110);
  EXPECT_EQ(left.x + right.x, 201 * fine);
  EXPECT_EQ(left.y, right.y);
}

}  // namespace
}  // namespace quarters::sand
