// Calls, games, sets, tiebreaks and who serves.
#include "games/pong/rules/tennis.hpp"

#include <set>

#include "kernel/error.hpp"
#include "tests/games/pong/fixture.hpp"

namespace quarters::pong {
namespace {

using ::testing::ElementsAre;

std::string call_at(int left, int right) {
  Bench bench;
  bench.share_points(std::min(left, right));
  bench.win_points(left > right ? left_seat : right_seat, std::abs(left - right));
  return bench.call();
}

TEST(PongCall, NamesSeatZerosPointsFirst) {
  EXPECT_EQ(call_at(1, 0), "Fifteen-Love");
  EXPECT_EQ(call_at(0, 2), "Love-Thirty");
  EXPECT_EQ(call_at(3, 1), "Forty-Fifteen");
  EXPECT_EQ(call_at(2, 3), "Thirty-Forty");
}

TEST(PongCall, LevelPointsAreAllUntilFortyAndThenDeuce) {
  EXPECT_EQ(call_at(0, 0), "Love-All");
  EXPECT_EQ(call_at(1, 1), "Fifteen-All");
  EXPECT_EQ(call_at(2, 2), "Thirty-All");
  EXPECT_EQ(call_at(3, 3), "Deuce");
  EXPECT_EQ(call_at(8, 8), "Deuce");
}

TEST(PongCall, OneAheadAfterDeuceIsAdvantage) {
  EXPECT_EQ(call_at(4, 3), "Advantage player1");
  EXPECT_EQ(call_at(11, 12), "Advantage player2");
}

TEST(PongGame, IsWonAtFourPointsTwoClearAndTheCallIsLoveAllAgain) {
  for (const int lost : {0, 2, 3, 7}) {
    Bench bench;
    bench.share_points(lost);
    bench.win_points(left_seat, std::max(4 - lost, 2) - 1);
    EXPECT_THAT(bench.world.games, ElementsAre(0, 0));
    bench.win_points(left_seat);
    EXPECT_THAT(bench.world.games, ElementsAre(1, 0));
    EXPECT_EQ(bench.call(), "Love-All");
  }
}

TEST(PongMatch, AQuickOneIsFirstToThreeGamesByAnyMargin) {
  Bench bench;
  bench.share_games(2);
  EXPECT_EQ(status(bench.state).flow, Flow::running);
  bench.win_games(right_seat);
  EXPECT_THAT(bench.event_types(), ElementsAre("point", "game_ended", "match_ended"));
  EXPECT_EQ(bench.call(), "Win for player2");
  EXPECT_THAT(status(bench.state).winning_seats(), ElementsAre(right_seat));
  EXPECT_THAT(bench.world.games, ElementsAre(2, 3));
  EXPECT_FALSE(bench.send(left_seat, Move{}).accepted());
  EXPECT_TRUE(choices(bench.rules, bench.world).empty());
}

TEST(PongSet, IsWonAtSixGamesTwoClear) {
  Bench bench(Format::set);
  bench.share_games(5);
  bench.win_games(left_seat);
  EXPECT_FALSE(bench.world.winner);
  bench.win_games(left_seat);
  EXPECT_THAT(bench.event_types(), ElementsAre("point", "game_ended", "set_ended", "match_ended"));
  EXPECT_THAT(bench.world.finished_sets()[0].games, ElementsAre(7, 5));
}

TEST(PongMatch, AFullOneIsTheBestOfThreeSets) {
  Bench bench(Format::match);
  bench.win_games(left_seat, 6);
  EXPECT_THAT(bench.event_types(), ElementsAre("point", "game_ended", "set_ended"));
  EXPECT_THAT(bench.world.games, ElementsAre(0, 0));
  bench.win_games(right_seat, 6);
  bench.share_games(4);
  EXPECT_FALSE(bench.world.winner);
  bench.win_games(right_seat, 2);
  EXPECT_EQ(bench.world.winner, right_seat);
  EXPECT_EQ(narrate(bench.rules, bench.state, bench.events.back()), "Win for player2, 6-0, 0-6, 4-6");
  const std::vector<Fact> told = facts(bench.rules, bench.state, right_seat);
  for (const auto& [name, value] : std::vector<Fact>{{"sets_won", 2},
                                                     {"sets_lost", 1},
                                                     {"games_won", 12},
                                                     {"games_lost", 10},
                                                     {"points_won", 48},
                                                     {"points_lost", 40}}) {
    EXPECT_EQ(value_of(told, name), value) << name;
  }
}

TEST(PongTiebreak, IsPlayedAtSixAllToSevenPoints) {
  Bench bench(Format::set);
  bench.share_games(6);
  EXPECT_TRUE(bench.world.is_tiebreak);
  EXPECT_EQ(bench.call(), "Love-All");
  bench.win_points(left_seat, 6);
  EXPECT_EQ(bench.call(), "6-0");
  bench.win_points(left_seat);
  EXPECT_EQ(bench.world.winner, left_seat);
}

TEST(PongTiebreak, NeedsTwoClearAndGivesTheSetSevenSix) {
  Bench bench(Format::match);
  bench.share_games(6);
  bench.share_points(6);
  bench.win_points(right_seat);
  EXPECT_EQ(bench.call(), "6-7");
  bench.win_points(right_seat);
  EXPECT_FALSE(bench.world.is_tiebreak);
  ASSERT_EQ(bench.world.finished_sets().size(), 1U);
  EXPECT_THAT(bench.world.finished_sets()[0].games, ElementsAre(6, 7));
  EXPECT_THAT(bench.world.finished_sets()[0].tiebreak, ElementsAre(6, 8));
}

TEST(PongTiebreak, IsServedOnceAndThenTwiceEachAndItsReceiverOpensTheNextSet) {
  Bench bench(Format::match);
  const Seat opener = bench.world.server;
  bench.share_games(6);
  std::string order;
  for (int point = 0; point < 7; ++point) {
    order += bench.world.server == opener ? 'A' : 'B';
    bench.win_points(left_seat);
  }
  EXPECT_EQ(order, "ABBAABB");
  EXPECT_EQ(bench.world.server, rival_of(opener));
}

TEST(PongServer, ChangesAfterEachGameAndNotWithinOne) {
  Bench bench(Format::match);
  for (int game = 0; game < 8; ++game) {
    const Seat server = bench.world.server;
    bench.win_points(left_seat, 3);
    EXPECT_EQ(bench.world.server, server);
    bench.win_points(left_seat);
    EXPECT_EQ(bench.world.server, rival_of(server));
  }
}

TEST(PongServer, IsFirstPickedByTheSeed) {
  std::set<Seat> servers;
  for (int seed = 0; seed < 20; ++seed) {
    servers.insert(Bench(Format::quick, frozen_rules(), std::to_string(seed)).world.server);
  }
  EXPECT_THAT(servers, ElementsAre(left_seat, right_seat));
}

TEST(PongStake, IsTheMostThatTheNextPointCanDecide) {
  Bench bench(Format::match);
  const auto stake = [&] { return stake_of(bench.rules.tuning, bench.world); };
  bench.share_points(3);
  EXPECT_EQ(stake(), std::nullopt);
  bench.win_points(right_seat);
  EXPECT_EQ(stake(), (Stake{Prize::game, right_seat}));
  bench.win_points(right_seat, 5 * 4);
  EXPECT_EQ(stake(), (Stake{Prize::set, right_seat}));
  bench.win_points(right_seat, 6 * 4);
  EXPECT_EQ(stake(), (Stake{Prize::match, right_seat}));
  bench.win_points(right_seat);
  EXPECT_EQ(stake(), std::nullopt);
}

TEST(PongSetup, TheFormatIsAnOptionAndQuickByDefault) {
  const Rules& rules = frozen_rules();
  const Options full{{"format", "match"}};
  EXPECT_EQ(make_setup(rules, {"1"}, Options{}).format, Format::quick);
  EXPECT_EQ(make_setup(rules, {"1"}, full).format, Format::match);
  EXPECT_EQ(options_of(rules, make_setup(rules, {"1"}, full)), full);
  EXPECT_THROW(make_setup(rules, {"1"}, Options{{"format", "long"}}), UsageError);
}

}  // namespace
}  // namespace quarters::pong
