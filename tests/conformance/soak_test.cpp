// Many games of random commands, under random options, with the invariants checked throughout.
#include <iostream>

#include "kernel/limits.hpp"
#include "tests/conformance/every_game.hpp"
#include "tests/support/effort.hpp"

namespace quarters::testing {
namespace {

/// For each option of a game, values to draw from.
Options draw_options(std::string_view game, Rng& rng) {
  static const std::multimap<std::string_view, std::pair<std::string, std::vector<std::string>>> all{
      {"top", {"mode", {"duel", "duel", "brawl", "teams"}}},
      {"top", {"arena", {"open", "pillars", "speedway", "whirlpool", "summit", "foundry", "pinball"}}},
      {"pong", {"format", {"quick", "quick", "set", "match"}}},
      {"pour", {"deck", {"starter_set", "arsonists_kit", "gardeners_shed", "assayers_case", "curiosity_cabinet"}}},
      {"pour", {"beaker", {"beaker", "flask", "tube_rack", "basin", "crucible", "still"}}},
      {"pour", {"tutorial", {"no", "no", "no", "yes"}}},
      {"pour", {"stake", {"1", "1", "5", "9"}}},
      {"pour", {"unlocks", {"all", "fresh"}}},
      {"sweeper", {"hero", {"sapper", "scout", "oracle", "bulwark"}}},
      {"sweeper", {"unlocks", {"all", "fresh"}}},
      {"sweeper", {"rank", {"0", "0", "3", "5"}}},
      {"sweeper", {"tutorial", {"no", "no", "yes"}}},
      {"mines", {"board", {"9x9n10", "16x16n40", "30x16n99", "5x40n20"}}},
      {"mines", {"first", {"free", "marked"}}},
      {"mines", {"start", {"no_guess", "opening", "safe"}}}};
  Options options;
  for (auto [entry, end] = all.equal_range(game); entry != end; ++entry) {
    options[entry->second.first] = rng.pick(entry->second.second);
  }
  if (const auto mode = options.find("mode"); mode != options.end() && mode->second != "duel") {
    options["seats"] = std::to_string(3 + rng.below(6));
  }
  return options;
}

/// Random play loses at once, so one game in twenty is made easy enough to reach the later rules.
Tunes easing_of(std::string_view game) {
  if (game == "pour") {
    return {"targets.rounds=[1,1,1,1,1,1,1,1,1]", "tuning.stats.starting_money=60"};
  }
  if (game == "sweeper") {
    return {"heroes.sapper.health=900", "heroes.scout.health=900", "heroes.oracle.health=900",
            "heroes.bulwark.health=900"};
  }
  return {};
}

}  // namespace

TEST_P(EveryGame, SoaksInRandomCommands) {
  const host::Tables usual = tables_of(game());
  const host::Tables eased = tables_of(game(), easing_of(GetParam()));
  std::int64_t steps = 0;
  Monkey monkey;
  for (int number = 0; number < effort("QUARTERS_SOAK_GAMES", 20) && !HasFailure(); ++number) {
    SCOPED_TRACE(number);
    const host::Tables& tables = number % 20 == 19 ? eased : usual;
    const Value setup = game().make_setup(*tables, Seed{std::to_string(number)}, draw_options(GetParam(), monkey.rng));
    host::Session session = host::Session::start(game(), tables, setup, host::Recording::off);
    const std::int64_t first = steps;
    for (; monkey.step(session) && steps - first < limits::steps_per_request; ++steps) {
      if (session.status().flow != Flow::running || steps % 16 == 0) {
        ASSERT_EQ(session.match().validate().refusal, std::nullopt) << "at tick " << session.ticks().value;
      }
      // Reading it back also holds each field to its range.
      if (steps % 997 == 0 || session.status().flow == Flow::over) {
        ASSERT_EQ(game().restore(tables, session.match().state())->hash(), session.match().hash());
      }
    }
    EXPECT_EQ(session.status().flow, Flow::over);
  }
  std::cout << steps << " steps\n";
}

}  // namespace quarters::testing
