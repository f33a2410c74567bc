// What the game contract promises of play, for every game.
#include <set>

#include "host/bot_seats.hpp"
#include "host/pipe.hpp"
#include "kernel/limits.hpp"
#include "tests/conformance/every_game.hpp"
#include "tests/support/errors.hpp"

namespace quarters::testing {

INSTANTIATE_TEST_SUITE_P(Conformance, EveryGame, ::testing::ValuesIn(every_game().ids()),
                         [](const auto& named) { return std::string(named.param); });

TEST_P(EveryGame, TheSameSeedAndCommandsGiveTheSameHashAtEveryStep) {
  host::Session one = new_session(game(), "same");
  host::Session two = new_session(game(), "same");
  for (Monkey first, second; first.step(one);) {
    second.step(two);
    ASSERT_EQ(one.match().hash(), two.match().hash()) << "at tick " << one.ticks().value;
  }
}

TEST_P(EveryGame, RandomPlayEndsAndEachSeedIsAnotherGame) {
  std::set<Hash> endings;
  for (const char* seed : {"0", "18446744073709551615", "陀螺 and text"}) {
    const host::Session session = finished_game(seed);
    EXPECT_EQ(session.seed().text, seed);
    endings.insert(session.match().hash());
  }
  EXPECT_EQ(endings.size(), 3);
}

TEST_P(EveryGame, ARefusedCommandChangesNothing) {
  // What was legal at another time, or for another seat, is the best source of commands that the rules refuse.
  std::map<std::string, Value> commands{{"null", Value{}}, {"unknown", parse_json(R"({"type":"no such"})")}};
  along_a_game("refused", 211, [&](const host::Session& session) {
    for (const Seat seat : seats_of(session)) {
      for (const Value& choice : session.match().choices(seat)) {
        commands.emplace(to_json(choice), choice);
      }
    }
    const Value state = session.match().state();
    for (const Seat seat : seats_of(session)) {
      for (const auto& [text, command] : commands) {
        const auto copy = game().restore(session.match().tables(), state);
        if (!copy->apply(seat, command).accepted()) {
          EXPECT_EQ(copy->hash(), session.match().hash()) << text;
          EXPECT_TRUE(copy->events().empty()) << text;
        }
      }
    }
  });
}

TEST_P(EveryGame, EveryListedChoiceIsAccepted) {
  along_a_game("choices", 211, [&](const host::Session& session) {
    const Value state = session.match().state();
    for (const Seat seat : seats_of(session)) {
      for (const Value& choice : session.match().choices(seat)) {
        const auto copy = game().restore(session.match().tables(), state);
        EXPECT_EQ(copy->apply(seat, parse_json(to_json(choice))).refusal, std::nullopt) << to_json(choice);
      }
    }
  });
}

TEST_P(EveryGame, AFinishedGameTakesNoCommandOrTick) {
  const Value command = new_session(game(), "over").match().choices(Seat{0}).at(0);
  host::Session session = finished_game("over");
  const Hash end = session.match().hash();
  EXPECT_EQ(session.act(Seat{0}, command).refusal, "the game is over");
  EXPECT_EQ(session.tick().refusal, "the game is over");
  EXPECT_EQ(session.match().hash(), end);
  for (const Seat seat : seats_of(session)) {
    EXPECT_TRUE(session.match().choices(seat).empty());
  }
}

TEST_P(EveryGame, AnImaginedStateIsValidAndHasTheSameView) {
  Rng rng;
  along_a_game("imagine", 53, [&](const host::Session& session) {
    for (const Seat seat : seats_of(session)) {
      const auto imagined = session.match().imagine(seat, rng);
      EXPECT_EQ(to_json(imagined->view(seat)), to_json(session.match().view(seat)));
      EXPECT_EQ(imagined->status().flow, session.status().flow);
      EXPECT_EQ(imagined->validate().refusal, std::nullopt);
    }
  });
}

TEST_P(EveryGame, EveryReachableStateIsValid) {
  along_a_game("valid", 1, [](const host::Session& session) {
    EXPECT_EQ(session.match().validate().refusal, std::nullopt) << "at tick " << session.ticks().value;
    EXPECT_TRUE(session.status().flow == Flow::over || session.status().winners == 0);
  });
}

TEST_P(EveryGame, EachEventIsToldOnOneLine) {
  std::size_t lines = 0;
  along_a_game("story", 1, [&](const host::Session& session) {
    for (const std::string& line : session.match().story()) {
      EXPECT_EQ(line.find('\n'), std::string::npos) << line;
      ++lines;
    }
  });
  EXPECT_GT(lines, 0);
}

TEST_P(EveryGame, TheOptionsOfASetupGiveThatSetupAgain) {
  const host::Tables tables = tables_of(game());
  for (int number = 0; number < 20; ++number) {
    const Seed seed{std::to_string(number)};
    const Value setup = game().make_setup(*tables, seed, {});
    EXPECT_THAT(game().options_of(*tables, setup), ::testing::IsEmpty());

    // Under another seed, whatever the first one drew must be spelled out.
    Value moved = setup;
    *moved.find("seed") = parse_json(R"({"text":"moved"})");
    const Options spelled = game().options_of(*tables, moved);
    EXPECT_EQ(to_json(game().make_setup(*tables, Seed{"moved"}, spelled)), to_json(moved));
  }
}

TEST_P(EveryGame, AnUnknownOptionOrBotIsBadUsage) {
  const host::Tables tables = tables_of(game());
  EXPECT_THAT(error_of<UsageError>([&] { return game().make_setup(*tables, Seed{"1"}, {{"no such", "1"}}); }),
              ::testing::HasSubstr("no such"));
  EXPECT_THAT(error_of<UsageError>([&] { return game().make_bot(*tables, "no such", Seed{"1"}, Seat{0}); }),
              ::testing::HasSubstr("no such"));
}

TEST_P(EveryGame, FactsHaveTheSameNamesAtAllTimesForAllSeats) {
  std::set<std::vector<std::string>> lists;
  for (const char* seed : {"facts", "other facts"}) {
    along_a_game(seed, 499, [&](const host::Session& session) {
      for (const Seat seat : seats_of(session)) {
        std::vector<std::string> names;
        for (const Fact& fact : session.match().facts(seat)) {
          EXPECT_TRUE(std::isfinite(fact.value)) << fact.name;
          names.push_back(fact.name);
        }
        EXPECT_EQ(std::set(names.begin(), names.end()).size(), names.size());
        lists.insert(names);
      }
    });
  }
  EXPECT_EQ(lists.size(), 1);
}

TEST_P(EveryGame, EveryBotPlaysALegalGameToItsEnd) {
  const host::Tables tables = tables_of(game());
  const std::vector<std::string_view> names = game().bot_names(*tables);
  ASSERT_THAT(names, ::testing::IsSupersetOf({"random", "greedy"}));
  for (const std::string_view name : names) {
    host::Session session =
        host::Session::start(game(), tables, game().make_setup(*tables, Seed{"bots"}, {}), host::Recording::off);
    host::BotSeats bots;
    for (const Seat seat : seats_of(session)) {
      bots.seat(session, seat, seat == Seat{0} ? name : "random");
    }
    // A refused command throws.
    for (int step = 0; step < limits::steps_per_request && bots.step(session); ++step) {
      session.clear_events();
    }
    EXPECT_EQ(session.status().flow, Flow::over) << name;
  }
}

TEST_P(EveryGame, ThePipePlaysTheSameGameAsASessionHoweverItIsDivided) {
  host::Session session = new_session(game(), "7");
  session.seat_players(host::bot_players({}, session.status().seats));
  host::BotSeats bots(session);
  host::Pipe pipe(every_game(), sources_of(game()));
  pipe.answer(R"({"do":"start","seed":"7","game":")" + std::string(GetParam()) + R"("})");
  for (const int steps : {1, 250, 0, 349}) {
    for (int step = 0; step < steps; ++step) {
      bots.step(session);
    }
    EXPECT_THAT(pipe.answer(R"({"do":"bot","steps":)" + std::to_string(steps) + "}"),
                ::testing::HasSubstr(to_hex(session.match().hash())));
  }
}

}  // namespace quarters::testing
