// Bot matches on the frozen tables: what any bot must do, and pins that show when behaviour changes.
#include <fmt/core.h>

#include "games/pong/bots/shots.hpp"
#include "host/bot_seats.hpp"
#include "tests/games/pong/fixture.hpp"

namespace quarters::pong {
namespace {

struct Playthrough {
  std::string story;
  std::string signature;
};

Playthrough play_through(const std::string& format, const std::vector<std::string>& names) {
  const host::GameType& game = app::registry().find("pong");
  const host::Tables tables = frozen_tables();
  host::Session session = host::Session::start(game, tables, game.make_setup(*tables, {"pinned"}, {{"format", format}}),
                                               host::Recording::off);
  session.seat_players(host::bot_players(names, 2));
  Playthrough played;
  for (host::BotSeats bots(session); bots.step(session); session.clear_events()) {
    for (const std::string& line : session.match().story()) {
      played.story += fmt::format("{:>6}  {}\n", session.ticks().value, line);
    }
  }
  played.signature = fmt::format("{} {} {} {}\n", format, names[0], names[1], to_hex(session.match().hash()));
  return played;
}

TEST(PongPins, ThePlaythroughIsUnchanged) {
  testing::expect_pinned("games/pong/rules/playthrough.txt", play_through("quick", {"greedy", "greedy"}).story);
}

TEST(PongPins, TheSignatureIsUnchanged) {
  testing::expect_pinned("games/pong/rules/signature.txt", play_through("quick", {"lookahead", "hard"}).signature +
                                                               play_through("set", {"normal", "greedy"}).signature +
                                                               play_through("match", {"random", "easy"}).signature);
}

TEST(PongBot, ForeseesOnlyAsManyBouncesAsItsTableSays) {
  const Bench bench;
  const Ball ball{.position = {664, 410}, .velocity = {-420, -560}, .radius = Length{10}};
  EXPECT_NEAR(read_flight(bench.world, ball, 0).y, 10, 0.01);
  EXPECT_NEAR(read_flight(bench.world, ball, 1).y, 410, 0.01);
}

TEST(PongBot, StaysStillUntilItsReactionTimeHasPassed) {
  Bench bench;
  bench.place_ball({1500, 100}, {-700, 0});
  const std::unique_ptr<PongBot> greedy = make_bot(bench.rules, "greedy", {});
  int ticks = 0;
  for (; std::get<Move>(greedy->decide(bench.rules, bench.world).value_or(Move{})) == Move{} && ticks < 60; ++ticks) {
    bench.run(1);
  }
  EXPECT_EQ(ticks, 15);  // 0.25 s
}

TEST(PongBot, LookaheadHitsAwayFromItsRival) {
  for (const float side : {-1.F, 1.F}) {
    Bench bench;
    bench.world.paddles[1].position.y = 450 + (side * 350);
    bench.place_ball({800, 450}, {-700, 0});
    Rng rng;
    // So little daring that no return reaches a wall.
    EXPECT_EQ(search_offset(bench.rules, bench.world, {.daring = 0.25F}, rng), -side / 4);
  }
}

}  // namespace
}  // namespace quarters::pong
