// Names, formats and opponents between matches.
#include "tests/games/pong/fixture.hpp"

namespace quarters::pong {
namespace {

using ::testing::ElementsAre;

class PongProfile : public ::testing::Test {
 protected:
  bool accepts(const MetaCommand& command) { return apply(rules, profile, command).accepted(); }

  const Rules& rules = frozen_rules();
  Profile profile = new_profile(rules);
};

TEST_F(PongProfile, ANewOnePlaysAQuickMatchAgainstEasy) {
  EXPECT_EQ(make_setup(rules, profile, {"1"}).format, Format::quick);
  EXPECT_TRUE(players(rules, profile)[0].is_person());
  EXPECT_EQ(players(rules, profile)[1].bot, "easy");
}

TEST_F(PongProfile, OnlyThePresetsAreOffered) {
  EXPECT_THAT(offered_bots(rules), ElementsAre("easy", "normal", "hard"));
  EXPECT_TRUE(accepts(meta::PickOpponent{"hard"}));
  EXPECT_FALSE(accepts(meta::PickOpponent{"random"}));
  EXPECT_EQ(opponent_of(rules, profile)->id, "hard");
}

TEST_F(PongProfile, AnOpponentThatIsGoneIsReplacedByTheEasiest) {
  profile.opponent = "from_a_mod";
  EXPECT_EQ(players(rules, profile)[1].bot, "easy");
}

TEST_F(PongProfile, ThePickedFormatIsPlayed) {
  ASSERT_TRUE(accepts(meta::PickFormat{Format::match}));
  EXPECT_EQ(make_setup(rules, profile, {"1"}).format, Format::match);
}

TEST_F(PongProfile, NamesReachThePlayersAsTyped) {
  ASSERT_TRUE(accepts(meta::PickOpponent{}));
  for (const char* name : {"O'Neil \"Ace\"", "<b>&amp; {0} %s", "小明🏓", "Ann ", ""}) {
    ASSERT_TRUE(accepts(meta::SetName{right_seat, name}));
    EXPECT_EQ(players(rules, profile)[1].name, name);
    EXPECT_TRUE(players(rules, profile)[1].is_person());
  }
}

TEST_F(PongProfile, ABotDoesNotTakeTheSecondPersonsName) {
  ASSERT_TRUE(accepts(meta::SetName{right_seat, "Ann"}));
  EXPECT_EQ(players(rules, profile)[1].name, "");
}

TEST_F(PongProfile, ANameIsOneLineOfUpTo24Characters) {
  std::string longest;
  for (int count = 0; count < 24; ++count) {
    longest += "球";
  }
  EXPECT_TRUE(accepts(meta::SetName{left_seat, longest}));
  EXPECT_FALSE(accepts(meta::SetName{left_seat, longest + "a"}));
  EXPECT_FALSE(accepts(meta::SetName{left_seat, "two\nlines"}));
  EXPECT_FALSE(accepts(meta::SetName{left_seat, "\xFF"}));
  EXPECT_FALSE(accepts(meta::SetName{Seat{2}, "Ann"}));
  EXPECT_THAT(profile.names, ElementsAre(longest, ""));
}

TEST_F(PongProfile, ABlankNameLetsTheGameChoose) {
  ASSERT_TRUE(accepts(meta::SetName{left_seat, "   "}));
  EXPECT_EQ(profile.names[0], "");
}

TEST_F(PongProfile, OnlyAWinMarksTheBotBeaten) {
  for (const Seat winner : {right_seat, left_seat}) {
    EXPECT_TRUE(profile.beaten.empty());
    Bench bench;
    bench.win_games(winner, 3);
    absorb(rules, profile, bench.state, players(rules, profile));
  }
  EXPECT_THAT(profile.beaten, ElementsAre("easy"));
}

TEST_F(PongProfile, TheNextMatchStartsAtTheBaseSpeedAgain) {
  Bench bench;
  bench.win_games(left_seat, 3);
  ASSERT_EQ(bench.world.speed_multiplier.value, 2);
  absorb(rules, profile, bench.state, players(rules, profile));
  EXPECT_EQ(start(rules, make_setup(rules, profile, {"2"})).world.speed_multiplier.value, 1);
}

}  // namespace
}  // namespace quarters::pong
