// Generated boards, judged by a player that shares no code with the generator.
#include "engines/minefield/generator.hpp"

#include <gmock/gmock.h>

#include "engines/minefield/clues.hpp"
#include "engines/minefield/measures.hpp"
#include "engines/minefield/solver.hpp"
#include "tests/engines/minefield/judge.hpp"
#include "tests/support/errors.hpp"

namespace quarters::minefield {
namespace {

using ::testing::HasSubstr;

Spot click_of(const Board& board) { return board.first_click.value_or(Spot{}); }

bool passes_the_judge(const Board& board) {
  return judge::needs_no_guess(rows_of(board.layout), {click_of(board).y, click_of(board).x});
}

TEST(Generator, EveryBoardIsAsAskedAndNeedsNoGuess) {
  Rng rng;
  for (const Shape shape : {Shape{{6, 6}, 8}, {{7, 5}, 14}, {{5, 5}, 15}, {{1, 12}, 3}, {{4, 4}, 0}, {{67, 3}, 6}}) {
    for (const Logic logic : all_of<Logic>()) {
      for (int trial = 0; trial < (shape.size.width > 9 ? 1 : 5); ++trial) {
        const Board board = generate({.shape = shape, .demands = {.logic = logic}}, rng);
        EXPECT_EQ(board.shape(), shape);
        EXPECT_EQ(board.layout.count_around(click_of(board), Ground::mine), 0);
        EXPECT_TRUE(passes_the_judge(board)) << ::testing::PrintToString(rows_of(board.layout));
      }
    }
  }
}

TEST(Generator, ItsOwnJudgeAgreesWithThePlainOneOnRandomBoards) {
  Rng rng;
  int solvable = 0;
  for (int trial = 0; trial < 60; ++trial) {
    Board board{.layout = Layout({5, 4}), .first_click = Spot{0, 0}};
    for (const Spot at : board.layout.size()) {
      board.layout[at] = rng.chance(0.18F) ? Ground::mine : Ground::clear;
    }
    solvable += passes_the_judge(board) ? 1 : 0;
    EXPECT_EQ(is_solvable(board.layout, {0, 0}), passes_the_judge(board))
        << ::testing::PrintToString(rows_of(board.layout));
  }
  EXPECT_THAT(solvable, ::testing::AllOf(::testing::Gt(10), ::testing::Lt(50)));
}

/// By the solver, which the generator does not use below `counting`.
bool is_solved_by_deduction(const Board& board) {
  Position position = Position::covered(board.shape());
  for (std::vector<Spot> safe{click_of(board)}; !safe.empty();) {
    for (const Spot at : safe) {
      open(position, board.layout, at);
    }
    deduce(position);
    safe = Analysis{.known = position}.all(Face::safe);
  }
  const int mines_left = position.mines - position.faces.count(Face::mine);
  return mines_left == 0 || mines_left == position.faces.count(Face::covered);
}

TEST(Generator, LargeAndDenseBoardsAreSolvedByPairsAcrossEveryWordOfTheBitboard) {
  Rng rng;
  for (const Shape shape : {Shape{{30, 16}, 170}, {{64, 20}, 300}, {{65, 20}, 400}, {{255, 30}, 2'000}}) {
    const Board board = generate({.shape = shape}, rng);
    EXPECT_EQ(board.shape(), shape);
    EXPECT_TRUE(is_solved_by_deduction(board));
  }
}

TEST(Generator, BoardsStayCloseToRandomOnesInClicksAndClustering) {
  const Shape shape{{30, 16}, 170};
  Rng rng;
  std::array<double, 2> clicks{};
  std::array<double, 2> clustering{};
  for (int trial = 0; trial < 40; ++trial) {
    const Board board = generate({.shape = shape}, rng);
    const std::array layouts{board.layout, draw_layout(Position::covered(shape), rng).value_or(Layout{})};
    for (std::size_t kind = 0; kind < layouts.size(); ++kind) {
      clicks[kind] += clicks_for(layouts[kind]).bbbv;
      clustering[kind] += clustering_of(layouts[kind]);
    }
  }
  EXPECT_GT(clicks[0], 0.8 * clicks[1]);
  EXPECT_LT(clustering[0], 1.15 * clustering[1]);
}

TEST(Generator, MeetsABattlesDemandsInEveryPattern) {
  Rng rng;
  for (const Pattern pattern : all_of<Pattern>()) {
    const Board board = generate({.shape = {{9, 9}, 20},
                                  .demands = {.pattern = pattern,
                                              .fewest_hard_steps = 2,
                                              .smallest_opening = 12,
                                              .largest_opening = 35,
                                              .most_given_mines = 6,
                                              .most_easy_mines = 10}},
                                 rng);
    Position opened = Position::covered(board.shape());
    EXPECT_THAT(open(opened, board.layout, click_of(board)), ::testing::AllOf(::testing::Ge(12), ::testing::Le(35)));
    EXPECT_LE(analyse(opened).all(Face::mine).size(), 6);
    EXPECT_TRUE(is_solved_by_deduction(board)) << name_of(pattern);

    Sweep sweep(board.layout.size());
    Budget budget(usual_budget);
    sweep.start(bits_of(board.layout), click_of(board));
    EXPECT_FALSE(sweep.run(Logic::single, budget));
    EXPECT_GE(sweep.count_hidden(Ground::mine), 10);
  }
}

TEST(Generator, EachPatternShowsInItsBoards) {
  const auto mean = [](Pattern pattern, const auto& measure) {
    Rng rng;
    double sum = 0;
    for (int trial = 0; trial < 60; ++trial) {
      sum += measure(generate({.shape = {{12, 10}, 24}, .demands = {.pattern = pattern}}, rng).layout);
    }
    return sum / 60;
  };
  const auto share_where = [](const auto& holds) {
    return [holds](const Layout& layout) {
      return static_cast<double>(std::ranges::count_if(
                 layout.size(), [&](Spot at) { return layout[at] == Ground::mine && holds(layout, at); })) /
             24;
    };
  };
  const auto on_the_rim =
      share_where([](const Layout&, Spot at) { return at.x < 2 || at.x > 9 || at.y < 2 || at.y > 7; });
  const auto mirrored =
      share_where([](const Layout& layout, Spot at) { return layout[{11 - at.x, at.y}] == Ground::mine; });
  const double even = mean(Pattern::even, clustering_of);
  EXPECT_GT(mean(Pattern::clusters, clustering_of), 1.4 * even);
  EXPECT_GT(mean(Pattern::veins, clustering_of), 1.15 * even);
  EXPECT_GT(mean(Pattern::caverns, clustering_of), 1.05 * even);
  EXPECT_GT(mean(Pattern::rim, on_the_rim), 0.85);
  EXPECT_EQ(mean(Pattern::mirrored, mirrored), 1);
}

TEST(Generator, AnImpossibleRequestIsRefusedWithItsReason) {
  const auto refusal = [](const Request& request) {
    Rng rng;
    return testing::error_of([&] { return generate(request, rng); });
  };
  EXPECT_THAT(refusal({.shape = {{4, 4}, 8}}), HasSubstr("has room for 7"));
  // Two columns and one mine: whichever row it is in, no number tells its two cells apart.
  EXPECT_THAT(refusal({.shape = {{2, 9}, 1}, .budget = Steps{200'000}}), HasSubstr("work budget"));
  EXPECT_THAT(refusal({.shape = {{9, 9}, 20}, .demands = {.smallest_opening = 70}, .budget = Steps{200'000}}),
              HasSubstr("ask less"));
}

TEST(Measures, ThreeBeeVeeCountsOpeningsAndTheNumbersThatTouchNone) {
  const Clicks clicks = clicks_for(layout_of({"..*..", "..*..", "*****", ".*..."}));
  EXPECT_EQ(clicks.openings, 2);
  EXPECT_EQ(clicks.bbbv, 6);
}

}  // namespace
}  // namespace quarters::minefield
