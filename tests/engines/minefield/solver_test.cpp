// The solver and its proofs, against brute force and on the largest boards.
#include "engines/minefield/solver.hpp"

#include <gmock/gmock.h>

#include <map>

#include "engines/minefield/census.hpp"
#include "engines/minefield/proof.hpp"
#include "engines/minefield/scatter.hpp"
#include "tests/engines/minefield/judge.hpp"

namespace quarters::minefield {
namespace {

/// A random layout with some of its safe cells open.
Rows random_position(Shape shape, float open_share, Rng& rng) {
  const Rows layout = rows_of(layout_of(
      shape.size, scatter(shape, Pattern::even, {}, 0, rng).value_or(Scatter{Bitboard({}), Bitboard({})}).mines));
  Rows rows = filled_rows(shape.size, 'H');
  for (const Spot at : shape.size) {
    if (rng.chance(open_share) && cell(layout, at) != '*') {
      cell(rows, at) = glyph::of(count_around(layout, at, '*'));
    }
  }
  return rows;
}

Shape small_shape(Rng& rng) {
  const int width = 1 + static_cast<int>(rng.below(6));
  const Size size{width, width > 3 ? 3 : 5};
  return {.size = size, .mines = static_cast<int>(rng.below(static_cast<std::uint64_t>(size.area() / 2) + 1))};
}

double share_with_a_mine(const std::vector<Rows>& layouts, Spot at) {
  return static_cast<double>(std::ranges::count(layouts, '*', [&](const Rows& rows) { return cell(rows, at); })) /
         static_cast<double>(layouts.size());
}

TEST(Solver, AgreesWithBruteForceOnSmallBoards) {
  Rng rng;
  int contradictions = 0;
  for (int trial = 0; trial < 300 && !HasFailure(); ++trial) {
    Shape shape = small_shape(rng);
    Rows rows = random_position(shape, 0.55F, rng);
    if (trial % 4 == 0) {
      cell(rows, any_spot(shape.size, rng)) = '2';
      shape.mines += trial % 8 == 0 ? 1 : 0;
    }
    SCOPED_TRACE(::testing::PrintToString(rows) + std::to_string(shape.mines));
    const std::vector<Rows> layouts = judge::all_layouts(rows, shape.mines);
    const Analysis analysis = analyse(position_of(rows, shape.mines));
    ASSERT_EQ(analysis.finding, layouts.empty() ? Finding::contradictory : Finding::exact);
    if (layouts.empty()) {
      ++contradictions;
      continue;
    }
    EXPECT_NEAR(analysis.layouts.approximately(), static_cast<double>(layouts.size()), 1e-6);
    for (const Spot at : shape.size) {
      const double chance = share_with_a_mine(layouts, at);
      EXPECT_NEAR(analysis.chance[at], chance, 1e-12);
      EXPECT_EQ(analysis.known.faces[at] == Face::safe, chance == 0 && cell(rows, at) == 'H');
      EXPECT_EQ(analysis.known.faces[at] == Face::mine, chance == 1);
    }
  }
  EXPECT_GT(contradictions, 20);
}

/// Whether these numbers alone, with or without the total, rule out the opposite of the proof's claim.
bool forces(const Rows& rows, int mines, const Proof& proof, const std::vector<Clue>& clues) {
  Rows only = rows;
  for (const Spot at : size_of(rows)) {
    if (cell(rows, at) != 'H' && std::ranges::count(clues, at, &Clue::at) == 0) {
      cell(only, at) = '.';
    }
  }
  const judge::Cell target{proof.cell.y, proof.cell.x};
  for (int total = proof.count ? mines : 0; total <= (proof.count ? mines : size_of(rows).area()); ++total) {
    if (judge::could_be(only, total, target, proof.is_mine ? '.' : '*')) {
      return false;
    }
  }
  return true;
}

TEST(Proofs, EachCertainCellHasOneFromWhichNoNumberCanBeSpared) {
  Rng rng;
  std::map<std::string, int> kinds;
  for (int trial = 0; trial < 150 && !HasFailure(); ++trial) {
    const Shape shape = small_shape(rng);
    const Rows rows = random_position(shape, 0.5F, rng);
    SCOPED_TRACE(::testing::PrintToString(rows) + std::to_string(shape.mines));
    const Position position = position_of(rows, shape.mines);
    const Analysis analysis = analyse(position);
    for (const auto& [y, x] : judge::cells_holding(rows, "H")) {
      const Spot at{static_cast<int>(x), static_cast<int>(y)};
      const std::optional<Proof> proof = prove(position, at, analysis.known.faces[at] == Face::mine);
      ASSERT_EQ(proof.has_value(), analysis.known.faces[at] != Face::covered);
      if (!proof) {
        continue;
      }
      ++kinds[proof->count ? "count" : std::to_string(std::min<std::size_t>(proof->clues.size(), 3))];
      EXPECT_TRUE(forces(rows, shape.mines, *proof, proof->clues));
      for (std::ptrdiff_t spared = 0; spared < std::ssize(proof->clues); ++spared) {
        std::vector<Clue> fewer = proof->clues;
        fewer.erase(fewer.begin() + spared);
        EXPECT_FALSE(forces(rows, shape.mines, *proof, fewer));
      }
    }
  }
  EXPECT_EQ(kinds.size(), 4);
}

TEST(Proofs, ACountArgumentGivesItsFigures) {
  // The 1 takes the only mine, so the last cell has none.
  const Proof proof = prove(position_of({"H1HH"}, 1), {3, 0}, false).value_or(Proof{});
  EXPECT_EQ(proof.clues.size(), 1);
  EXPECT_EQ(proof.count.value_or(CountArgument{}).left, 1);
  EXPECT_EQ(proof.count.value_or(CountArgument{}).fewest, 2);
}

TEST(Solver, AWrongFlagNeverMakesAMineLookSafe) {
  const Analysis analysis = analyse(position_of({"F1H"}, 1));
  EXPECT_EQ((analysis.chance[{0, 0}]), 0.5);
  EXPECT_EQ((analysis.chance[{2, 0}]), 0.5);
}

TEST(Solver, CountsTheLargestBoardWithoutOverflow) {
  Rows rows = filled_rows({255, 255}, 'H');
  rows[100][100] = '3';
  const Analysis analysis = analyse(position_of(rows, 30'000));
  EXPECT_EQ(analysis.finding, Finding::exact);
  EXPECT_NEAR((analysis.chance[{99, 99}]), 3.0 / 8, 1e-12);
  EXPECT_NEAR((analysis.chance[{0, 0}]), 29'997.0 / (65'025 - 9), 1e-12);
}

TEST(Solver, AChanceTooSmallForADoubleIsStillNotCalledSafe) {
  // The two 1s share a mine, or far more rarely have one each.
  Rows rows = filled_rows({255, 255}, 'H');
  rows[1].replace(1, 3, "1H1");
  const Analysis analysis = analyse(position_of(rows, 2));
  EXPECT_EQ(analysis.all(Face::safe).size(), 0);
  Ways vast{1};
  for (int page = 0; page < 20; ++page) {
    vast = vast * Ways{0x1p200};
  }
  EXPECT_GT((Odds{.mine = Ways{1}, .safe = vast}.chance()), 0);
  EXPECT_LT((Odds{.mine = vast, .safe = Ways{1}}.chance()), 1);
}

TEST(Solver, WithTooSmallABudgetSaysSoAndCallsNothingCertainThatIsNot) {
  Rng rng;
  int estimated = 0;
  for (int trial = 0; trial < 30; ++trial) {
    const Position position = position_of(random_position({{12, 12}, 30}, 0.3F, rng), 30);
    const Analysis exact = analyse(position);
    const Analysis rough = analyse(position, Steps{300});
    ASSERT_EQ(exact.finding, Finding::exact);
    estimated += rough.finding == Finding::estimated ? 1 : 0;
    for (const Spot at : position.size()) {
      EXPECT_THAT(rough.known.faces[at], ::testing::AnyOf(Face::covered, exact.known.faces[at]));
    }
  }
  EXPECT_GT(estimated, 20);
}

TEST(Solver, ALatticeOfNumbersOverTheLargestBoardIsGivenUpRatherThanCountedForEver) {
  Rows rows = filled_rows({255, 255}, 'H');
  for (const Spot at : size_of(rows)) {
    cell(rows, at) = at.x % 2 == 1 && at.y % 2 == 1 ? '2' : 'H';
  }
  EXPECT_EQ(analyse(position_of(rows, 16'000)).finding, Finding::estimated);
}

TEST(Solver, DrawsEachFittingLayoutEquallyOften) {
  const Rows rows{"H1HHH", "HHH2H"};
  const std::vector<Rows> layouts = judge::all_layouts(rows, 3);
  std::map<Rows, int> drawn;
  Rng rng;
  for (std::size_t draw = 0; draw < 400 * layouts.size(); ++draw) {
    ++drawn[rows_of(draw_layout(position_of(rows, 3), rng).value_or(Layout{}))];
  }
  ASSERT_EQ(drawn.size(), layouts.size());
  for (const auto& [layout, times] : drawn) {
    EXPECT_NEAR(times, 400, 80);
  }
}

}  // namespace
}  // namespace quarters::minefield
