// Classic minesweeper, played through its real screens.
#include "app/cabinet/standing.hpp"
#include "games/mines/screens/viewport.hpp"
#include "tests/app/arcade/visit.hpp"

namespace quarters::app {
namespace {

using ui::PointerButton;

class Classic : public Visit {
 protected:
  /// The first click is at the top left, and opens the three columns on that side.
  static constexpr const char* small_board = "...*.\n.....\n...*.";

  void paste(const std::string& text) {
    desk.clipboard = text;
    hands->send(ui::input::KeyChanged{Key::left_control});
    hands->press(Key::v);
    hands->send(ui::input::KeyChanged{Key::left_control, false});
  }

  /// On a board whose cells are at their largest.
  static Vec2 place_of(minefield::Spot at, minefield::Size size = {5, 3}) {
    return mines::Viewport::whole(size, {32, 82, 1216, 602}).rect_of(at).centre();
  }

  void hold(PointerButton button, Vec2 place, bool is_down = true) {
    hands->send(ui::input::PointerChanged{place, is_down, button});
  }

  void tap(minefield::Spot at, PointerButton button = PointerButton::primary) {
    hold(button, place_of(at));
    hold(button, place_of(at), false);
  }

  void begin() {
    paste(small_board);
    tap({0, 0});
  }

  /// As it was last saved.
  std::string board() {
    return to_json(*shell().keeper.resume(shell().machine("mines")).match().view(Seat{0}).find("board"));
  }
};

TEST_F(Classic, AClickIsDrawnAndSavedInTheFrameThatBringsIt) {
  begin();
  EXPECT_THAT(screen(), HasSubstr("1\n2\n1\n"));
  EXPECT_EQ(board(), R"(["001HH","002HH","001HH"])");
}

TEST_F(Classic, EachHabitOfChordingWorks) {
  const std::array<std::function<void()>, 3> habits{[&] { tap({2, 0}); }, [&] { tap({2, 0}, PointerButton::middle); },
                                                    [&] {
                                                      hold(PointerButton::secondary, place_of({2, 0}));
                                                      tap({2, 0});
                                                      hold(PointerButton::secondary, place_of({2, 0}), false);
                                                    }};
  begin();
  for (const std::function<void()>& chord : habits) {
    tap({3, 0}, PointerButton::secondary);
    chord();
    EXPECT_EQ(board(), R"(["001FH","0022H","001HH"])");
    hands->press(Key::r);
    tap({0, 0});
  }
}

TEST_F(Classic, APressThatIsDraggedOffTheBoardDigsNothing) {
  begin();
  hold(PointerButton::primary, place_of({3, 0}));
  hold(PointerButton::primary, {5, 400}, false);
  EXPECT_EQ(board(), R"(["001HH","002HH","001HH"])");
}

TEST_F(Classic, TheKeyboardAndAGamepadEachDigFlagAndChord) {
  paste(small_board);
  for (const Key key : {Key::space, Key::right, Key::d, Key::right, Key::f, Key::left, Key::enter}) {
    hands->press(key);
  }
  EXPECT_EQ(board(), R"(["001FH","0022H","001HH"])");
  hands->press(Key::f2);
  using ui::PadButton;
  for (const PadButton button : {PadButton::south, PadButton::right, PadButton::right, PadButton::right,
                                 PadButton::west, PadButton::left, PadButton::south}) {
    hands->press(button);
  }
  EXPECT_EQ(board(), R"(["001FH","0022H","001HH"])");
}

TEST_F(Classic, TheClockRunsFromTheFirstDigAndAPauseHidesTheBoard) {
  paste(small_board);
  hands->wait(Seconds{5});
  tap({0, 0});
  hands->wait(Seconds{2});
  EXPECT_NEAR(paused("mines").length().value, 2, 0.1);
  EXPECT_THAT(screen(), Not(HasSubstr("1\n2\n1\n")));
}

TEST_F(Classic, AHintExplainsACountOfMines) {
  paste("7x1:0,0,u20");
  hands->press(Key::space);
  hands->press(Key::h);
  EXPECT_THAT(screen(), HasSubstr("This 1 needs 1 more mine"));
  for (const Key key : {Key::right, Key::right, Key::f, Key::h}) {
    hands->press(key);
  }
  EXPECT_THAT(screen(), HasSubstr("0 mines are left to find. Suppose that this cell were a mine."));
}

TEST_F(Classic, AWinSetsABestTimeUnlessHelpWasTakenEvenBeforeARestart) {
  click({"play.mines", "start"});
  hands->press(Key::space);
  hands->press(Key::p);
  restart();
  let_a_bot_stand_in("greedy");
  click({"play.mines"});
  EXPECT_THAT(play_to_the_end().result.marks, ::testing::ElementsAre("helped"));
  click({"setup"});
  EXPECT_THAT(screen(), Not(HasSubstr("Best ")));
  click({"start"});
  EXPECT_TRUE(counts(play_to_the_end().result));
  EXPECT_THAT(screen(), HasSubstr("New best · Beginner"));
  click({"setup"});
  EXPECT_THAT(screen(), HasSubstr("Best "));
}

TEST_F(Classic, AfterALossTheReviewGivesTheOddsAndTheBoardCanBeKept) {
  begin();
  tap({3, 0});
  EXPECT_THAT(play_to_the_end().result.marks, ::testing::ElementsAre("prearranged"));
  EXPECT_THAT(screen(), HasSubstr("The numbers proved that cell a mine. 4 cells were certainly safe."));
  click({"copy_board"});
  const std::string id = desk.clipboard;
  click({"save_board"});
  hands->send(ui::input::FileDropped{desk.clipboard});
  tap({0, 0});
  EXPECT_EQ(board(), R"(["001HH","002HH","001HH"])");
  paste(" " + id + "\r\n");
  click({"replace"});
  tap({0, 0});
  EXPECT_EQ(board(), R"(["001HH","002HH","001HH"])");
}

TEST_F(Classic, ACodeCarriesTheFirstClickAndSoTheBoard) {
  click({"play.mines", "start"});
  hands->press(Key::left);
  hands->press(Key::space);
  const std::string mine = board();
  hands->press(Key::escape);
  click({"copy"});
  paste(std::string(desk.clipboard));
  click({"replace"});
  hands->press(Key::space);
  EXPECT_EQ(board(), mine);
}

TEST_F(Classic, WhatIsNoBoardIsRefusedWithItsCause) {
  paste("9x9n10#123");
  EXPECT_THAT(screen(), HasSubstr("no layout"));
}

TEST(ClassicViewport, ZoomingKeepsTheCellUnderThePointerAndPanningStaysOnTheBoard) {
  mines::Viewport viewport({255, 255});
  viewport.fit({0, 0, 900, 600});
  const Vec2 place = viewport.rect_of({120, 125}).centre();
  for (const int steps : {1, 1, -1, -1, -1}) {
    viewport.zoom(steps, {120, 125});
    EXPECT_LT(length(viewport.rect_of({120, 125}).centre() - place), 56);
  }
  viewport.pan({-1e6F, 1e6F});
  EXPECT_TRUE(viewport.shows({254, 0}));
  for (int step = 0; step < 10; ++step) {
    viewport.zoom(-1, {254, 0});
  }
  EXPECT_TRUE(viewport.shows_all());
}

}  // namespace
}  // namespace quarters::app
