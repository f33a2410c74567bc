// Digging, flagging and chording, the kinds of start, and hints.
#include <set>

#include "engines/minefield/sweep.hpp"
#include "games/mines/rules/hint.hpp"
#include "tests/games/mines/rules/table.hpp"
#include "tests/support/errors.hpp"

namespace quarters::mines {
namespace {

using command::Chord;
using command::Dig;
using command::Flag;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

Table opened() {
  Table table(Options{{"board", "...*.\n.....\n...*."}});
  table.play(Dig{0, 0});
  return table;
}

TEST(Digging, ZerosCascadeBreadthFirstInRowOrder) {
  const Table table = opened();
  EXPECT_THAT(table.seen().board, ElementsAre("001HH", "002HH", "001HH"));
  std::string order;
  for (const Event& event : table.events) {
    if (const auto* cell = std::get_if<event::CellRevealed>(&event)) {
      order += std::to_string(cell->x) + std::to_string(cell->y) + " ";
    }
  }
  EXPECT_EQ(order, "00 10 01 11 20 21 02 12 22 ");
}

TEST(Digging, AMineLosesAndOnlyThenIsTheLayoutSeen) {
  Table table = opened();
  EXPECT_TRUE(table.seen().layout.empty());
  table.play(Dig{3, 0});
  EXPECT_EQ(table.seen().phase, Phase::lost);
  EXPECT_THAT(table.seen().layout, ElementsAre("...*.", ".....", "...*."));
}

TEST(Digging, TheLastSafeCellWinsWithNoFlagsNeeded) {
  Table table = opened();
  for (const Dig dig : {Dig{3, 1}, Dig{4, 0}, Dig{4, 1}, Dig{4, 2}}) {
    EXPECT_EQ(status(table.state).flow, Flow::awaiting);
    table.play(dig);
  }
  EXPECT_TRUE(status(table.state).won(Seat{0}));
}

TEST(Flags, GuardACellUntilTheyAreTakenAway) {
  Table table = opened();
  table.play(Flag{3, 0});
  EXPECT_EQ(table.play(Dig{3, 0}), "that cell is flagged");
  EXPECT_EQ(table.play(Flag{0, 0}), "that cell is already open");
  EXPECT_EQ(table.play(Flag{5, 0}), "that cell is off the board");
  table.play(Flag{3, 0});
  EXPECT_EQ(table.seen().flags, 0);
}

TEST(Chords, NeedAsManyFlagsAsTheNumberAndTrustThem) {
  Table right = opened();
  EXPECT_THAT(right.play(Chord{2, 0}), HasSubstr("as many flags"));
  Table wrong = right;
  right.play(Flag{3, 0});
  right.play(Chord{2, 0});
  EXPECT_THAT(right.seen().board, ElementsAre("001FH", "0022H", "001HH"));
  wrong.play(Flag{3, 1});
  wrong.play(Chord{2, 0});
  EXPECT_EQ(wrong.seen().blast, (Spot{3, 0}));
}

TEST(Starts, EachKeepsItsPromise) {
  std::set<char> safe_numbers;
  std::set<Rows> layouts;
  for (int seed = 0; seed < 40; ++seed) {
    for (const char* kind : {"safe", "opening", "no_guess"}) {
      Table table({{"board", "9x9n25"}, {"start", kind}}, std::to_string(seed));
      table.play(Dig{4, 4});
      layouts.insert(table.state.layout);
      ASSERT_NE(table.seen().phase, Phase::lost);
      safe_numbers.insert(table.seen().at({4, 4}));
      EXPECT_TRUE(table.seen().start == Start::safe || table.seen().at({4, 4}) == '0');
      EXPECT_TRUE(table.seen().start != Start::no_guess ||
                  is_solvable(minefield::layout_of(table.state.layout), {4, 4}) == true);
    }
  }
  EXPECT_GT(safe_numbers.size(), 3);
  EXPECT_GT(layouts.size(), 100);
}

TEST(Starts, ASafeStartSpreadsTheMinesEvenlyOverEveryOtherCell) {
  std::array<int, 4> times{};
  for (int seed = 0; seed < 900; ++seed) {
    Table table({{"board", "4x1n1"}, {"start", "safe"}}, std::to_string(seed));
    table.play(Dig{0, 0});
    ++times.at(table.state.layout[0].find('*'));
  }
  const auto about_a_third = ::testing::AllOf(::testing::Gt(255), ::testing::Lt(345));
  EXPECT_THAT(times, ElementsAre(0, about_a_third, about_a_third, about_a_third));
}

TEST(Starts, AMarkedBoardBeginsOnItsMarkAndIsTheBoardOfThatFirstClick) {
  Table free({});
  free.play(Dig{2, 7});
  Table marked(settled_options(free.state));
  EXPECT_EQ(marked.play(Dig{0, 0}), "this board starts on its marked cell");
  marked.play(Dig{2, 7});
  EXPECT_EQ(marked.state.layout, free.state.layout);
}

TEST(Starts, AnImpossibleBoardIsRefusedBeforeTheFirstClick) {
  const auto refusal = [](const Options& chosen) {
    return testing::error_of([&] {
      return game_type().start(frozen_tables(), game_type().make_setup(*frozen_tables(), Seed{"1"}, chosen));
    });
  };
  EXPECT_THAT(refusal({{"board", "9x9n73"}}), HasSubstr("room for 72"));
  EXPECT_EQ(refusal({{"board", "9x9n80"}, {"start", "safe"}}), "no error");
  EXPECT_THAT(refusal({{"board", "2x9n1"}}), HasSubstr("needs no guess"));
  EXPECT_THAT(refusal({{"board", "256x9n1"}}), HasSubstr("255 by 255"));
  EXPECT_THAT(refusal({{"board", "3x2:0,0,u84"}}), HasSubstr("on a mine"));
  EXPECT_THAT(refusal({{"first", "9,0"}}), HasSubstr("off the board"));
  EXPECT_THAT(refusal({{"start", "noguess"}}), HasSubstr("no_guess"));
}

TEST(Starts, AMarkedBoardThatIsAcceptedCanBeBegunHoweverSmallTheBudget) {
  std::set<bool> verdicts;
  for (int seed = 0; seed < 40; ++seed) {
    const Options chosen{{"board", "9x9n35"}, {"first", "marked"}};
    Table table(chosen, std::to_string(seed));
    table.rules.tuning.generator_steps = minefield::Steps{20'000};
    const bool is_accepted =
        validate(table.rules, make_setup(table.rules, Seed{std::to_string(seed)}, chosen)).accepted();
    const Spot mark = table.seen().first_click.value_or(Spot{});
    EXPECT_EQ(table.play(Dig{mark.x, mark.y}).empty(), is_accepted) << seed;
    verdicts.insert(is_accepted);
  }
  EXPECT_EQ(verdicts.size(), 2) << "The budget must be enough for only some of the boards.";
}

TEST(Saves, OneWithNoRoomForAFirstClickIsRefused) {
  Table table(Options{{"board", "9x9n10"}});
  table.state.seen.mines = 80;
  EXPECT_THAT(validate(table.rules, table.state).refusal.value_or(""), HasSubstr("no room"));
}

TEST(Saves, OneWhoseNumbersLieIsRefused) {
  Table table = opened();
  table.state.seen.board[0][2] = '2';
  EXPECT_THAT(validate(table.rules, table.state).refusal.value_or(""), HasSubstr("do not fit"));
}

TEST(Hints, FollowingThemAloneWinsANoGuessBoard) {
  std::set<std::size_t> difficulties;
  for (int seed = 0; seed < 12; ++seed) {
    Table table({{"board", "9x9n25"}}, std::to_string(seed));
    table.play(Dig{4, 4});
    for (Spot at{4, 4}; !table.seen().is_over();) {
      const minefield::Proof step =
          advise(table.rules, table.seen(), at).step.value_or(minefield::Proof{.cell = {-1, -1}});
      at = step.cell;
      difficulties.insert(step.difficulty());
      ASSERT_EQ(table.play(step.is_mine ? Command{Flag{at.x, at.y}} : Command{Dig{at.x, at.y}}), "");
    }
    EXPECT_EQ(table.seen().phase, Phase::won);
  }
  EXPECT_THAT(difficulties, ::testing::IsSupersetOf({1U, 2U, 3U}));
}

TEST(Hints, NeedOneNumberWhileSingleNumbersCanOpenACell) {
  for (int seed = 0; seed < 40; ++seed) {
    Table table({{"board", "9x9n10"}}, std::to_string(seed));
    table.play(Dig{4, 4});
    const View seen = table.seen();
    const auto covered = [&](Spot at) { return minefield::count_around(seen.board, at, glyph::covered); };
    const auto is_plain_mine = [&](Spot cell) {
      return seen.at(cell) == glyph::covered &&
             std::ranges::any_of(seen.size.neighbours(cell), [&](Spot at) { return seen.at(at) == '0' + covered(at); });
    };
    const bool can_open = std::ranges::any_of(seen.size, [&](Spot at) {
      const auto mines = std::ranges::count_if(seen.size.neighbours(at), is_plain_mine);
      return seen.at(at) == '0' + mines && covered(at) > mines;
    });
    if (can_open && !seen.is_over()) {
      EXPECT_EQ(advise(table.rules, seen, Spot{4, 4}).step.value_or(minefield::Proof{}).difficulty(), 1U) << seed;
    }
  }
}

TEST(Hints, AfterALossProveTheMineThatWasDug) {
  const Table table = opened();
  const Advice advice = advise(table.rules, table.seen(), Spot{3, 0}, Asking::about_a_loss);
  EXPECT_EQ(advice.target(), (Spot{3, 0}));
  EXPECT_TRUE(advice.step && advice.step->is_mine);
}

TEST(Hints, PointAtAWrongFlagAndNeverTrustIt) {
  Table table = opened();
  table.play(Flag{3, 1});
  const Advice advice = advise(table.rules, table.seen(), Spot{3, 1}, Asking::about_a_loss);
  EXPECT_EQ(advice.target(), (Spot{3, 1}));
  EXPECT_EQ((advice.analysis.chance[{3, 0}]), 1);
}

}  // namespace
}  // namespace quarters::mines
