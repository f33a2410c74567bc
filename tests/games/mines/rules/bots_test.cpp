// How the bots guess, and pins that show when behaviour changes.
#include <fmt/core.h>

#include "games/mines/bots/endgame.hpp"
#include "games/mines/bots/guessing.hpp"
#include "games/mines/bots/tosses.hpp"
#include "host/bot_seats.hpp"
#include "tests/games/mines/rules/table.hpp"

namespace quarters::mines {
namespace {

using minefield::position_of;

host::Session played_by(const std::string& bot, const std::string& seed, const Options& chosen,
                        std::string* story = nullptr) {
  host::Session session = host::Session::start(
      game_type(), frozen_tables(), game_type().make_setup(*frozen_tables(), {seed}, chosen), host::Recording::off);
  session.seat_players({Player{.bot = bot}});
  for (host::BotSeats bots(session); bots.step(session); session.clear_events()) {
    for (const std::string& line : story != nullptr ? session.match().story() : std::vector<std::string>()) {
      *story += line + "\n";
    }
  }
  return session;
}

TEST(MinesBots, NeverLoseANoGuessBoard) {
  for (int seed = 0; seed < 20; ++seed) {
    EXPECT_TRUE(played_by("greedy", std::to_string(seed), {{"board", "16x16n70"}}).status().won(Seat{0})) << seed;
  }
}

TEST(MinesBots, GreedyTakesTheSafestCellAndOfEqualsACorner) {
  EXPECT_EQ(safest_guess(analyse(position_of({"1HHH", "HHHH", "HHHH", "HHHH"}, 3))).x % 3, 0);
  EXPECT_EQ(distance(safest_guess(analyse(position_of({"1HHH", "HHHH", "HHHH", "HHHH"}, 9))), {0, 0}), 1);
}

TEST(MinesBots, TheEndgameSearchPrefersAGuessThatTellsToOneAsSafeThatDoesNot) {
  // One mine in three cells. The middle one always shows 1, and leaves a toss; an end settles everything.
  EXPECT_NE(search_endgame(position_of({"HHH"}, 1), Steps{10'000}).value_or(Spot{1, 0}).x, 1);
  EXPECT_EQ(search_endgame(position_of({"HHHHHHHHHHHH"}, 4), Steps{10}), std::nullopt);
}

TEST(MinesBots, ATossThatNothingCanSettleIsFound) {
  const minefield::Analysis analysis = analyse(position_of({"HH", "11", "00"}, 1));
  EXPECT_EQ(forced_toss(analysis), (Spot{0, 0}));
  EXPECT_EQ((relief_in(analysis, Steps{10'000})[{1, 0}]), 1.5);
  EXPECT_EQ(forced_toss(analyse(position_of({"HH", "HH", "11"}, 2))), (Spot{0, 1}));
  EXPECT_EQ(forced_toss(analyse(position_of({"1HH", "HHH", "HHH"}, 2))), std::nullopt);
}

TEST(MinesPins, ThePlaythroughIsUnchanged) {
  std::string story;
  played_by("greedy", "pinned", {}, &story);
  testing::expect_pinned("games/mines/rules/playthrough.txt", story);
}

TEST(MinesPins, TheSignatureIsUnchanged) {
  std::string signature;
  for (const char* bot : {"random", "greedy", "lookahead"}) {
    for (const char* kind : {"no_guess", "safe"}) {
      const host::Session session = played_by(bot, "pinned", {{"board", "expert"}, {"start", kind}});
      signature += fmt::format("{} {} {}\n", bot, kind, to_hex(session.match().hash()));
    }
  }
  testing::expect_pinned("games/mines/rules/signature.txt", signature);
}

}  // namespace
}  // namespace quarters::mines
