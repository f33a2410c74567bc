// Stop points, hidden state, reloads and recording, on a turn-based game.
#include <gmock/gmock.h>

#include "host/bot_seats.hpp"
#include "kernel/json.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/marbles.hpp"
#include "tests/support/sessions.hpp"

namespace quarters::testing {
namespace {

class MarblesSession : public ::testing::Test {
 protected:
  Verdict play_card(Seat seat = Seat{0}) { return session.act(seat, parse_json(R"({"type":"play","card":0})")); }

  void roll() {
    while (session.status().flow == Flow::running) {
      ASSERT_TRUE(session.tick().accepted());
    }
  }

  host::Session session = new_session(marbles(), "1");
  host::Tables lucky = tables_of(marbles(), {"tuning.most_luck=50"});
};

TEST_F(MarblesSession, DoesNotAdvancePastAStopPoint) {
  EXPECT_EQ(session.tick().refusal, "the game is awaiting a command");
  EXPECT_EQ(session.ticks(), Ticks{0});
}

TEST_F(MarblesSession, RecordsNoRefusedCommand) {
  EXPECT_EQ(play_card(Seat{1}).refusal, "it is not your turn");
  EXPECT_EQ(play_card(Seat{2}).refusal, "there is no seat 2; this game has 0 to 1");
  EXPECT_EQ(session.replay().length(), host::Step{0});
}

TEST_F(MarblesSession, ImaginesTheHiddenPartsAfreshFromTheViewAlone) {
  Rng rng;
  const auto imagined = session.match().imagine(Seat{0}, rng);
  EXPECT_NE(to_json(*imagined->state().find("deck")), to_json(*session.match().state().find("deck")));
  Rng one;
  Rng two;
  EXPECT_EQ(imagined->imagine(Seat{0}, one)->hash(), session.match().imagine(Seat{0}, two)->hash());
}

TEST_F(MarblesSession, HoldsAReloadUntilTheGameAllowsItAndRecordsItThen) {
  ASSERT_TRUE(play_card().accepted());
  session.reload(lucky);
  EXPECT_TRUE(session.is_holding_tables());
  EXPECT_NE(session.match().tables()->hash, lucky->hash);
  roll();
  EXPECT_FALSE(session.is_holding_tables());
  EXPECT_EQ(session.match().tables()->hash, lucky->hash);
  EXPECT_EQ(std::get<host::ReloadEntry>(session.replay().entries.back()).tick, session.ticks());
}

TEST_F(MarblesSession, ForgetsAHeldReloadThatIsUndone) {
  ASSERT_TRUE(play_card().accepted());
  session.reload(lucky);
  session.reload(tables_of(marbles(), {"tuning.most_luck=4.0"}));
  roll();
  EXPECT_EQ(session.replay().entries.size(), 1);
}

TEST_F(MarblesSession, WithAReloadVerifiesAndSeeksUnderTheTablesOfTheTime) {
  Monkey monkey;
  monkey.play(session, 100);
  session.reload(lucky);
  monkey.finish(session);
  host::Playback playback = played_through(marbles(), session.replay());
  playback.seek(host::Step{50});
  EXPECT_EQ(playback.match().tables()->hash, tables_of(marbles())->hash);
  playback.seek(playback.replay().length() - host::Step{1});
  EXPECT_EQ(playback.match().tables()->hash, lucky->hash);
  EXPECT_EQ(playback.first_difference(), std::nullopt);
}

TEST_F(MarblesSession, IsSavedWithTheTablesInForce) {
  session.reload(lucky);
  const host::Snapshot saved = host::unpack_snapshot(pack(session.snapshot()));
  EXPECT_EQ(host::Session::restore(marbles(), saved).match().tables()->hash, lucky->hash);
}

TEST_F(MarblesSession, StampsCommandsWithPlayTimeOutsideTheHash) {
  const Hash before = session.match().hash();
  session.add_play_time(host::Milliseconds{1500});
  EXPECT_EQ(session.match().hash(), before);
  ASSERT_TRUE(play_card().accepted());
  EXPECT_EQ(session.replay().time_played(), host::Milliseconds{1500});
}

TEST_F(MarblesSession, RestoredWithAnotherGamesReplayStartsANewOne) {
  const host::Session restored =
      host::Session::restore(marbles(), session.snapshot(), new_session(marbles(), "2").replay());
  EXPECT_FALSE(restored.replay().starts_at_setup);
  EXPECT_EQ(played_through(marbles(), restored.replay()).first_difference(), std::nullopt);
}

TEST_F(MarblesSession, BotsWaitForAPersonsTurn) {
  session.seat_players({{.name = "Ada"}, {.bot = "greedy"}});
  host::BotSeats bots(session);
  EXPECT_FALSE(bots.step(session));
  ASSERT_TRUE(play_card().accepted());
  roll();
  EXPECT_TRUE(bots.step(session));
  EXPECT_EQ(session.status().flow, Flow::running);
}

TEST(BotPlayers, TheLastNameFillsTheOtherSeatsAndTooManyIsBadUsage) {
  const std::vector<std::string> names{"random", "hard"};
  EXPECT_EQ(host::bot_players(names, 3)[2].bot, "hard");
  EXPECT_EQ(host::bot_players({}, 1)[0].bot, "greedy");
  EXPECT_EQ(error_of<UsageError>([&] { return host::bot_players(names, 1); }),
            "2 bots were named, but this game seats 1");
}

}  // namespace
}  // namespace quarters::testing
