// The story of a match, and the pinned signature and playthrough that show any change in the rules.
#include <fmt/core.h>

#include "host/bot_seats.hpp"
#include "tests/games/top/rules/duel.hpp"

namespace quarters::top {
namespace {

host::Session bot_match(const std::string& seed, const std::vector<std::string>& bots, const Options& chosen = {}) {
  const host::Tables tables = frozen_tables();
  host::Session session = host::Session::start(game_type(), tables, game_type().make_setup(*tables, Seed{seed}, chosen),
                                               host::Recording::off);
  session.seat_players(host::bot_players(bots, 2));
  return session;
}

TEST(Pinned, TheSignatureOfSeededBotGamesIsUnchanged) {
  std::string signature;
  for (int seed = 1; seed <= 8; ++seed) {
    host::Session session = bot_match(std::to_string(seed), {"greedy", seed % 2 == 0 ? "greedy" : "random"});
    for (host::BotSeats bots(session); bots.step(session);) {
      session.clear_events();
    }
    signature += fmt::format("seed {}: {} ticks, {}\n", seed, session.ticks().value, to_hex(session.match().hash()));
  }
  testing::expect_pinned("games/top/rules/signature.txt", signature);
}

TEST(Pinned, ThePlaythroughIsUnchanged) {
  host::Session session = bot_match("1", {}, {{"build0", "brawler"}, {"build1", "plain/gun/plain/pulse/mine"}});
  std::string text;
  for (host::BotSeats bots(session); bots.step(session); session.clear_events()) {
    for (const std::string& line : session.match().story()) {
      text += fmt::format("{:>5}  {}\n", session.ticks().value, line);
    }
  }
  testing::expect_pinned("games/top/rules/playthrough.txt", text);
}

std::vector<std::string> told(const Duel& duel) {
  std::vector<std::string> lines;
  for (const Event& event : duel.events) {
    if (std::string line = narrate(duel.rules, duel.state, event); !line.empty()) {
      lines.push_back(std::move(line));
    }
  }
  return lines;
}

TEST(Story, TellsALightShotOnlyWhenItPassesAnEighthOfTheSpin) {
  Duel duel({"weapons.gun.ranged={projectile_damage=2,heat_per_shot=0}", "tuning.spin_drain_idle_per_sec=0"});
  duel.hold(0, {.fire = true});
  duel.run(2 * second);
  EXPECT_THAT(told(duel), ::testing::ElementsAre("Plain 0's Gun shoots Plain 1 down to 86"));
}

TEST(Story, GivesTheWinnersScoreFirst) {
  Duel duel({}, "////", "large////");
  while (!duel.state.world.is_over) {
    duel.top(0).spin = std::min(duel.top(0).spin, Spin{0.001F});
    duel.events.clear();
    duel.run();
  }
  EXPECT_THAT(told(duel), ::testing::ElementsAre("Large wins the match 2-0"));
}

}  // namespace
}  // namespace quarters::top
