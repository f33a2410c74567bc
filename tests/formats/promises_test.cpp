// The two promises of docs/formats.md, held against the fixtures of every released version.
#include <fmt/core.h>
#include <hwy/targets.h>

#include "host/bot_seats.hpp"
#include "host/container.hpp"
#include "host/share_code.hpp"
#include "kernel/encode.hpp"
#include "store/sql.hpp"
#include "tests/app/arcade/visit.hpp"
#include "tests/formats/fixtures.hpp"
#include "tests/formats/keys.hpp"
#include "tests/support/console.hpp"
#include "tests/support/sessions.hpp"

namespace quarters::app {
namespace {

/// Where new tables or better bots may give other `values`, the keys and their types must still be there.
enum class Alike : std::uint8_t { values, shape };

/// The path of the first thing in `old` that `now` lacks; empty if it lacks nothing. It may have more keys.
std::string loss_in(const Value& now, const Value& old, Alike alike, const std::string& path = "$") {
  std::string loss;
  if (const auto* members = old.as<Value::Object>()) {
    for (const Member& member : *members) {
      const Value* kept = now.find(member.key);
      loss += kept != nullptr ? loss_in(*kept, member.value, alike, path + "." + member.key)
                              : path + "." + member.key + " ";
    }
    return alike == Alike::shape && now.is_null() ? "" : loss;
  }
  const auto* before = old.as<Value::Array>();
  const auto* after = now.as<Value::Array>();
  if (before != nullptr && after != nullptr && (alike == Alike::shape || before->size() == after->size())) {
    for (std::size_t at = 0; at < std::min(before->size(), after->size()) && loss.empty(); ++at) {
      const Value* type = (*before)[at].find("type");
      const Value* new_type = (*after)[at].find("type");
      const bool is_another = type != nullptr && new_type != nullptr && to_json(*type) != to_json(*new_type);
      if (alike == Alike::values || !is_another) {
        loss = loss_in((*after)[at], (*before)[at], alike, fmt::format("{}.{}", path, at));
      }
    }
    return loss;
  }
  const bool has_its_type =
      now.data().index() == old.data().index() || (now.number() && old.number()) || now.is_null() || old.is_null();
  const bool is_kept = alike == Alike::shape ? has_its_type : to_json(now) == to_json(old);
  return is_kept ? "" : path + " ";
}

/// Deeper down, what is null or empty may change with the tables. At the top of an answer it may not.
std::string emptied_in(const Value& now, const Value& old) {
  const auto is_empty = [](const Value& value) { return value.is_null() || to_json(value) == "[]"; };
  std::string emptied = is_empty(now) && !is_empty(old) ? "$ " : "";
  const auto* members = old.as<Value::Object>();
  for (const Member& member : members != nullptr ? std::span(*members) : std::span<const Member>()) {
    const Value* kept = now.find(member.key);
    emptied += kept != nullptr && kept->is_null() && !member.value.is_null() ? member.key + " " : "";
  }
  return emptied;
}

std::vector<std::string> lines_of(const std::string& text) {
  const std::vector<std::string_view> lines = split(trim(text), '\n');
  return {lines.begin(), lines.end()};
}

void play_out(host::Session& session) {
  testing::Monkey monkey;
  monkey.finish(session);
  EXPECT_EQ(testing::played_through(session.game(), session.replay()).first_difference(), std::nullopt);
}

class Release : public Visit, public ::testing::WithParamInterface<std::uint32_t> {
 protected:
  [[nodiscard]] std::string fixture(const std::string& name) const { return testing::contents_of(here / name); }

  std::filesystem::path here = testing::fixtures_of(GetParam());
  /// Those that the first release had.
  static constexpr std::array games{"top", "pour", "sweeper", "pong", "mines"};
};

INSTANTIATE_TEST_SUITE_P(Format, Release, ::testing::Range(1U, host::format_version + 1),
                         ::testing::PrintToStringParamName());

TEST(Losses, AreAMissingKeyOrAnotherValueButNotANewKey) {
  const Value old = parse_json(R"({"a":[1,{"b":2}]})");
  EXPECT_EQ(loss_in(parse_json(R"({"a":[1,{"b":2,"c":3}]})"), old, Alike::values), "");
  EXPECT_EQ(loss_in(parse_json(R"({"a":[1,{"b":3}]})"), old, Alike::values), "$.a.1.b ");
  EXPECT_EQ(loss_in(parse_json(R"({"a":[1]})"), old, Alike::values), "$.a ");
  EXPECT_EQ(loss_in(parse_json(R"({"a":[1,{"b":3.5}]})"), old, Alike::shape), "");
  EXPECT_EQ(loss_in(parse_json(R"({"a":["1",{}]})"), old, Alike::shape), "$.a.0 ");
  EXPECT_EQ(loss_in(parse_json(R"({"a":[1,{"c":2}]})"), old, Alike::shape), "$.a.1.b ");
}

TEST(KeyBreaks, AreAKeyLostNarrowedOrGivenAnotherDefaultOrANewOneWithNone) {
  const auto breaks = [](const std::string& now) {
    return breaks_between(testing::read_keys("t\ttable\nt.n\twhole\t0 9\t1\nt.s\tname\ta b\ta"),
                          testing::read_keys("t\ttable\n" + now));
  };
  EXPECT_EQ(breaks("t.n\twhole\t-1 99\t1\nt.s\tname\tc b a\ta\nt.new\tflag\t\tfalse"), "");
  EXPECT_EQ(breaks("t.n\twhole\t>0 9\t1\nt.s\tname\ta b\ta"), "t.n allows less\n");
  EXPECT_EQ(breaks("t.n\twhole\t0 8\t1\nt.s\tname\ta\ta"), "t.n allows less\nt.s allows less\n");
  EXPECT_EQ(breaks("t.n\twhole\t0 9\t2\nt.z\tname\ta b\trequired"),
            "t.n has another default\nt.s is no longer a name\nt.z is new, and has no default\n");
}

TEST_P(Release, EveryKeyIsStillThereAndMeansWhatItDid) {
  EXPECT_EQ(breaks_between(testing::read_keys(fixture("keys.tsv")), testing::todays_keys()), "");
}

TEST_P(Release, TheDatabaseOpensWhole) {
  close();
  folder.write("quarters.db", fixture("quarters.db"));
  SQLite::Database original(folder.write("original.db", fixture("quarters.db")));
  restart();
  ASSERT_EQ(scope(), "launcher") << screen();
  const Keeper& keeper = shell().keeper;
  EXPECT_EQ(keeper.profiles().front().name, "Quarter 硬幣");
  const auto expect_kept = [](const Value& now, const std::string& stored) {
    EXPECT_EQ(loss_in(now, parse_json(stored), Alike::values), "") << stored;
  };
  using Row = SQLite::Statement;
  store::for_each_row(
      original,
      [&](Row& row) { expect_kept(*encode(keeper.settings()).find(store::text_at(row, 0)), store::text_at(row, 1)); },
      "SELECT key, value_json FROM settings");
  // Cyber Top's builds and parts are rows of their own.
  store::for_each_row(
      original,
      [&](Row& row) {
        expect_kept(shell().machine(store::text_at(row, 0)).cabinet->profile(), store::text_at(row, 1));
      },
      "SELECT game, json_remove(value_json, '$.builds', '$.own_parts') FROM progress");
  const Value garage = shell().machine("top").cabinet->profile();
  EXPECT_EQ(garage.find("builds")->as<Value::Array>()->size(),
            original.execAndGet("SELECT count(*) FROM builds").getUInt());
  EXPECT_THAT(to_json(*garage.find("own_parts")), HasSubstr("Own flail"));
  std::size_t at = 0;
  store::for_each_row(
      original, [&](Row& row) { expect_kept(encode(keeper.records().at(at++).result), store::text_at(row, 0)); },
      "SELECT result_json FROM records ORDER BY id");
  ASSERT_EQ(at, games.size());
  for (const store::Record& record : keeper.records()) {
    EXPECT_TRUE(record.starred);
    EXPECT_EQ(shell().keeper.replay(record.id), fixture(record.result.game + ".replay"));
  }
  EXPECT_TRUE(keeper.has_tried_daily(shell().machine("pong"), "2026-06-21"));
}

TEST_P(Release, EachUnfinishedGameInTheDatabasePlaysOnToOneReplayFromItsFirstMove) {
  close();
  folder.write("quarters.db", fixture("quarters.db"));
  restart();
  let_a_bot_stand_in("random");
  for (const char* game : games) {
    ASSERT_TRUE(shell().keeper.has_unfinished(shell().machine(game))) << game;
    shell().resume(shell().machine(game));
    hands->wait(Seconds{0.1F});
    EXPECT_TRUE(verified(play_to_the_end()).starts_at_setup) << game;
  }
  EXPECT_THAT(shell().keeper.last_problems(), ::testing::IsEmpty());
}

TEST_P(Release, EachSaveOpensWholeAndPlaysOn) {
  for (const std::string game : games) {
    SCOPED_TRACE(game);
    host::Session session = host::load_save(registry(), here / (game + ".save"));
    EXPECT_EQ(loss_in(encode(session.snapshot()), unpack(host::FileKind::save, fixture(game + ".save")), Alike::values),
              "");
    play_out(session);
  }
}

TEST_P(Release, EachReplayVerifiesAndShowsTheSameEventsAndViews) {
  for (const std::string game : games) {
    SCOPED_TRACE(game);
    host::Playback playback = host::load_replay(registry(), here / (game + ".replay"));
    EXPECT_EQ(loss_in(testing::first_sights_in(playback), parse_json(fixture(game + ".sights.json")), Alike::values),
              "");
    EXPECT_EQ(playback.first_difference(), std::nullopt);
  }
}

TEST_P(Release, PoursReplayVerifiesOnEachVectorTarget) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    // A thread of its own has no engine left over from the last target.
    std::jthread([&] {
      EXPECT_EQ(testing::played_through(registry().find("pour"), host::unpack_replay(fixture("pour.replay")))
                    .first_difference(),
                std::nullopt)
          << hwy::TargetName(target);
    }).join();
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST_P(Release, TheModLoadsOverTodaysTablesAndPlays) {
  for (const char* id : games) {
    const host::GameType& game = registry().find(id);
    host::TableSources sources = testing::sources_of(game);
    sources.mods = {here / "mod"};
    const host::Tables tables = host::load_tables(game, sources);
    EXPECT_NE(tables->hash, testing::tables_of(game)->hash) << id;
    host::Session session = host::Session::start(game, tables, game.make_setup(*tables, Seed{"mod"}, {}));
    play_out(session);
  }
}

TEST_P(Release, TheArenaAndTheCodesStartGames) {
  const host::GameType& top = registry().find("top");
  const host::Tables tables = testing::tables_of(top);
  const Options arena = with_files_read(top, *tables, {{"arena", here / "arena.toml"}});
  host::Session session = host::Session::start(top, tables, top.make_setup(*tables, Seed{"arena"}, arena));
  EXPECT_THAT(to_json(session.match().view(Seat{0})), HasSubstr("Old Post"));
  play_out(session);

  for (const std::string& code : lines_of(fixture("codes.txt"))) {
    const host::Invitation invitation = host::read_code(registry(), code).value_or(host::Invitation{});
    const host::Session invited =
        shell()
            .machine(invitation.game)
            .start({.seed = invitation.seed, .options = invitation.options, .players = invitation.players});
    EXPECT_EQ(invited.seed().text, invitation.seed.text);
  }
}

TEST_P(Release, EveryCommandAndFlagIsStillThere) {
  for (const std::string& line : lines_of(fixture("words.txt"))) {
    const std::string command = line.substr(0, line.find(':'));
    const std::string offered = testing::run_quarters({"complete", command + " "}).out +
                                testing::run_quarters({"complete", command + " --"}).out;
    const std::vector<std::string_view> words = split(std::string_view(line).substr(command.size() + 2), ' ');
    EXPECT_THAT(lines_of(offered), ::testing::IsSupersetOf(words)) << command;
  }
}

TEST_P(Release, EachCommandsJsonHasTheFieldsThatItHad) {
  const std::vector<std::string> commands = lines_of(fixture("commands.txt"));
  const std::vector<std::string> answers = lines_of(fixture("commands.jsonl"));
  const std::vector<std::string> now = lines_of(testing::answers_to(fixture("commands.txt"), here));
  ASSERT_EQ(now.size(), answers.size());
  for (std::size_t at = 0; at < commands.size(); ++at) {
    const Value answer = parse_json(now[at]);
    const Value old = parse_json(answers[at]);
    EXPECT_EQ(answer.find("exit")->number(), old.find("exit")->number()) << commands[at];
    EXPECT_EQ(loss_in(answer, old, Alike::shape) + emptied_in(*answer.find("json"), *old.find("json")), "")
        << commands[at];
  }
}

TEST_P(Release, ThePipeAnswersAsItDid) {
  const std::vector<std::string> requests = lines_of(fixture("requests.jsonl"));
  const std::vector<std::string> old = lines_of(fixture("replies.jsonl"));
  const std::vector<std::string> now = lines_of(testing::replies_to(fixture("requests.jsonl"), here));
  ASSERT_EQ(now.size(), old.size());
  // A save carries its tables, so what follows from one is exact until a bot plays or another game starts.
  Alike alike = Alike::shape;
  for (std::size_t at = 0; at < old.size(); ++at) {
    const std::string verb = *parse_json(requests[at]).find("do")->as<std::string>();
    if (verb == "load" || verb == "start" || verb == "bot") {
      alike = verb == "load" ? Alike::values : Alike::shape;
    }
    const Value reply = parse_json(now[at]);
    EXPECT_EQ(to_json(*reply.find("ok")), to_json(*parse_json(old[at]).find("ok"))) << requests[at];
    EXPECT_EQ(loss_in(reply, parse_json(old[at]), reply.find("error") != nullptr ? Alike::shape : alike), "")
        << requests[at];
  }
}

}  // namespace
}  // namespace quarters::app
