// Dungeon Sweeper, through the real screens.
#include "games/sweeper/screens/floorplan.hpp"
#include "tests/app/arcade/visit.hpp"

namespace quarters::app {
namespace {

using ui::PointerButton;

class Delving : public Visit {
 protected:
  std::string saved(std::string_view key) {
    return to_json(*shell().keeper.resume(shell().machine("sweeper")).match().view(Seat{0}).find(key));
  }

  /// On the tutorial's board.
  void tap(sweeper::Spot at, PointerButton button = PointerButton::primary) {
    const sweeper::View seen{.board = minefield::filled_rows({8, 6}, 'H')};
    const Vec2 place = sweeper::Floorplan::of({0, 0, 1280, 752}, seen).lattice(seen).rect_of(at).centre();
    hands->send(ui::input::PointerMoved{place});
    hands->send(ui::input::PointerChanged{place, true, button});
    hands->send(ui::input::PointerChanged{place, false, button});
    hands->wait(Seconds{0.1F});
  }

  void seal(sweeper::Spot at) { tap(at, PointerButton::secondary); }

  void play_the_first_round() {
    click({"play.sweeper", "start"});
    seal({3, 3});
    tap({3, 2});
    seal({3, 1});
    hands->press(Key::e);
  }

  void follow_the_lessons() {
    play_the_first_round();
    hands->wait(Seconds{6});
    tap({3, 2});
    tap({4, 1});
  }
};

TEST_F(Delving, ASettlementIsPlayedLineByLineAndAKeySkipsIt) {
  play_the_first_round();
  hands->wait(Seconds{0.6F});
  EXPECT_THAT(screen(), ::testing::AllOf(HasSubstr("2 mines sealed"), Not(HasSubstr("Hit Straw Dummy"))));
  hands->wait(Seconds{0.5F});
  EXPECT_THAT(screen(), ::testing::AllOf(HasSubstr("Hit Straw Dummy"), HasSubstr("ROUND 1")));
  hands->press(Key::space);
  EXPECT_THAT(screen(), ::testing::AllOf(HasSubstr("IF YOU STOP NOW"), HasSubstr("ROUND 2")));
}

TEST_F(Delving, AMistakeIsExplained) {
  follow_the_lessons();
  tap({3, 0});
  hands->wait(Seconds{0.2F});
  EXPECT_THAT(screen(), ::testing::AnyOf(HasSubstr("the numbers showed that it was a mine"), HasSubstr("a guess")));
}

TEST_F(Delving, ACellNotedAsAMineIsNotDugByASlipOfTheHand) {
  follow_the_lessons();
  tap({3, 0}, PointerButton::middle);
  const std::string board = saved("board");
  tap({3, 0});
  EXPECT_EQ(saved("board"), board);
  EXPECT_THAT(screen(), HasSubstr("marked as a mine"));
}

TEST_F(Delving, AClosedWindowResumesInMidRound) {
  follow_the_lessons();
  const std::array before{saved("board"), saved("ap"), saved("battle"), saved("enemies")};
  restart();
  click({"play.sweeper"});
  EXPECT_EQ((std::array{saved("board"), saved("ap"), saved("battle"), saved("enemies")}), before);
  EXPECT_THAT(screen(), HasSubstr("Now finish the dummy"));
}

TEST_F(Delving, QuittingAtEachStopPointResumesThereWithTheSameOnOffer) {
  for (const std::string stop : {"victory", "pick", "route", "rest"}) {
    restart();
    let_a_bot_stand_in("greedy");
    shell().start(shell().machine("sweeper"), {}, Asking::never);
    hands->play_until("match." + stop);
    const std::array before{saved("phase"), saved("stop"), saved("gold")};
    restart();
    click({"play.sweeper"});
    EXPECT_EQ(scope(), "match." + stop);
    EXPECT_EQ((std::array{saved("phase"), saved("stop"), saved("gold")}), before);
  }
}

TEST_F(Delving, TheMapHoldsTheInputWhileItIsOpenAndDisturbsNothing) {
  follow_the_lessons();
  const std::string board = saved("board");
  hands->press(Key::m);
  seal({3, 0});
  hands->press(Key::e);
  hands->press(Key::m);
  EXPECT_EQ(saved("board"), board);
  EXPECT_THAT(screen(), HasSubstr("ROUND 2"));
  seal({3, 0});
  EXPECT_NE(saved("board"), board);
}

TEST_F(Delving, ADeathSaysWhyAndEarnsAKeystoneAndTheNextAdventureStartsClean) {
  click({"play.sweeper", "tutorial", "start"});
  for (int press = 0; press < 200 && scope() != "result"; ++press) {
    hands->press(Key::e);
    hands->wait(Seconds{1});
  }
  EXPECT_THAT(screen(), ::testing::AllOf(HasSubstr("THE FINAL ROUND"), HasSubstr("1 keystone"), HasSubstr("floor 1")));
  EXPECT_FALSE(shell().keeper.has_unfinished(shell().machine("sweeper")));
  restart();
  click({"play.sweeper", "start"});
  EXPECT_THAT(screen(), ::testing::AllOf(HasSubstr("50/50"), HasSubstr("ROUND 1")));
}

}  // namespace
}  // namespace quarters::app
