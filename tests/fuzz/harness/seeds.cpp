#include "tests/fuzz/harness/seeds.hpp"

#include <fmt/core.h>

#include <set>

#include "app/cabinet/cabinet.hpp"
#include "app/registry.hpp"
#include "host/bot_seats.hpp"
#include "kernel/encode.hpp"
#include "kernel/json.hpp"
#include "kernel/toml.hpp"
#include "store/sqlite_repository.hpp"
#include "tests/fuzz/harness/mutator.hpp"
#include "tests/fuzz/harness/trial.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sessions.hpp"

namespace quarters::fuzz {
namespace {

using namespace std::string_literals;

host::Session bots_at(const host::GameType& game, const host::Tables& tables, const Options& options) {
  host::Session session = host::Session::start(game, tables, game.make_setup(*tables, Seed{"fuzz"}, options));
  session.seat_players(host::bot_players({}, session.status().seats));
  return session;
}

Value under_key(std::string_view key, Value value) {
  Value table = Value::object();
  table.add(key, std::move(value));
  return table;
}

/// One for each phase, and then for each kind of event as it first happens.
void add_saves(std::vector<std::string>& seeds, std::string_view id, const Options& options, int steps) {
  const host::GameType& game = app::registry().find(id);
  host::Session session = bots_at(game, shipped_tables(game), options);
  std::set<std::string> seen;
  for (host::BotSeats bots(session); steps > 0 && bots.step(session); --steps) {
    bool is_new = seen.insert(std::string(name_of(session.status().flow))).second;
    for (const Value& event : session.match().events()) {
      is_new = seen.insert(event.find("type")->describe()).second || is_new;
    }
    if (session.status().flow == Flow::awaiting) {
      is_new = seen.insert(session.match().view(Seat{0}).find("phase")->describe()).second || is_new;
    }
    if (is_new) {
      host::Snapshot snapshot = session.snapshot();
      snapshot.tables = {};
      seeds.push_back(to_json(encode(snapshot)));
    }
    session.clear_events();
  }
}

host::Session short_game(const host::GameType& game, int steps) {
  host::Session session = bots_at(game, testing::frozen_tables_of(game), {});
  for (host::BotSeats bots(session); steps > 0 && bots.step(session);) {
    --steps;
  }
  return session;
}

std::string without_checksum(const std::string& file) { return file.substr(0, file.size() - 8); }

}  // namespace

const std::filesystem::path& small_tables_folder() {
  static const testing::ScratchFolder folder;
  for (const std::string_view game : app::registry().ids()) {
    if (!std::filesystem::exists(folder / game)) {
      std::filesystem::create_symlink(testing::checkout() / "tests/games" / game / "tables" / game, folder / game);
    }
  }
  return folder.path();
}

std::vector<std::string> save_seeds() {
  std::vector<std::string> seeds;
  add_saves(seeds, "top", {{"mode", "teams"}, {"arena", "foundry"}}, 30'000);
  add_saves(seeds, "pong", {}, 60'000);
  add_saves(seeds, "pour", {}, 2'500);
  add_saves(seeds, "sweeper", {}, 3'000);
  add_saves(seeds, "sweeper", {{"tutorial", "yes"}}, 3);
  add_saves(seeds, "mines", {}, 100);
  for (const host::GameType* game : app::registry().games) {
    seeds.push_back(to_json(encode(short_game(*game, 5).snapshot())));
  }
  seeds.push_back(without_checksum(pack(short_game(app::registry().find("mines"), 2).snapshot())));
  return seeds;
}

std::vector<std::string> replay_seeds() {
  std::vector<std::string> seeds;
  for (const host::GameType* game : app::registry().games) {
    host::Session session = short_game(*game, game->info().is_real_time ? 610 : 12);
    seeds.push_back(to_json(encode(session.replay())));
    session = host::Session::restore(*game, session.snapshot());
    Value tuned = session.match().tables()->tree;
    if (game->info().is_real_time) {
      *tuned.find("tuning")->find("dt") = Value{0.02};
    }
    session.reload(game->load(tuned));
    host::BotSeats(session).step(session);
    seeds.push_back(to_json(encode(session.replay())));
  }
  seeds.push_back(without_checksum(pack(short_game(app::registry().find("mines"), 2).replay())));
  return seeds;
}

std::vector<std::string> table_seeds() {
  std::vector<std::string> seeds;
  for (const host::GameType* game : app::registry().games) {
    seeds.push_back(in_sections(under_key(game->info().id, testing::frozen_tables_of(*game)->tree)));
    seeds.push_back(in_sections(under_key(game->info().id, shipped_tables(*game)->tree)));
  }
  return seeds;
}

std::vector<std::string> pipe_seeds() {
  std::vector<std::string> seeds{"{\"do\":\"start\",\"game\":\"pong\",\"seed\":7}\r\n{\"do\":\"view\"}"};
  for (const auto& [game, options, tune] : std::vector<std::array<std::string_view, 3>>{
           {"top", R"("mode":"teams","seats":4,"build0":"brawler")", R"("tuning.arena_radius":10)"},
           {"pong", R"("format":"set")", R"("tuning.ball_speed":900)"},
           {"pour", R"("stake":1,"unlocks":"all","tutorial":"no")", R"("tuning.stats.starting_money":9)"},
           {"sweeper", R"("rank":0,"unlocks":"all","tutorial":"no")", ""},
           {"mines", R"("board":"9x9n10","start":"safe","first":"free")", R"("tuning.solver_steps":90000)"}}) {
    const host::Session session = short_game(app::registry().find(game), 0);
    const std::vector<Value> choices = session.match().choices(Seat{0});
    for (const Value& command : {choices.front(), choices.back()}) {
      seeds.push_back(
          fmt::format(R"([{{"do":"start","game":"{}","seed":"fuzz","options":{{{}}},"tune":{{{}}}}},)"
                      R"({{"do":"act","seat":0,"command":{}}},{{"do":"tick","count":9}},{{"do":"save","path":"a"}},)"
                      R"({{"do":"bot","name":"random","steps":20,"seats":[0]}},{{"do":"load","path":"a"}},)"
                      R"({{"do":"record","path":"bb"}}])",
                      game, options, tune, to_json(command)));
    }
  }
  return seeds;
}

std::vector<std::string> board_seeds() {
  return {"*....\n..*..\n.....\n",
          "*00\n00*\n",
          "3x2:1,0,u84",
          "9x9:0,6,mdec5dd5b3e6fc50f592e0",
          "RawVF_Version: Rev5\nWidth: 3\nHeight: 2\nMines: 2\nBoard:\n*00\n00*\nEvents:\n0.00 start\n",
          "\3\2\0\2\0\0\2\1"s,
          "\xFF\xFE*\0.\0\r\0\n\0.\0.\0"s,
          "5x3x3\n1FHHH\n12HHH\n01HHH\n"};
}

std::vector<std::string> scene_seeds() {
  std::string glyphs;
  for (const Member& material :
       *shipped_tables(app::registry().find("pour"))->tree.find("materials")->as<Value::Object>()) {
    glyphs += *material.value.find("glyph")->as<std::string>();
  }
  std::vector<std::string> seeds{"..f..\r\n.ooo.\r\n#www#\r\n#sss#\r\n"};
  Rng rng;
  for (const std::size_t width : {1U, 9U, 17U, 66U}) {
    std::string& scene = seeds.emplace_back();
    for (std::size_t cell = 1; cell <= width * 10; ++cell) {
      scene += rng.chance(0.3F) ? '.' : rng.pick(glyphs);
      scene += cell % width == 0 ? "\n" : "";
    }
  }
  return seeds;
}

std::vector<std::string> arena_seeds() {
  std::vector<std::string> seeds;
  for (const Member& arena : *shipped_tables(app::registry().find("top"))->tree.find("arenas")->as<Value::Object>()) {
    seeds.push_back(to_toml(arena.value));
  }
  return seeds;
}

std::vector<std::string> code_seeds() {
  std::vector<std::string> seeds{"pong:48392011:p+easy:format=set", "pour:a%20b:p:stake=3:unlocks=fresh:tutorial=yes",
                                 "sweeper:7:p:rank=2:unlocks=fresh", "mines:1:p:board=9x9n10:first=2,3:start=opening"};
  const std::string codes = testing::contents_of(testing::checkout() / "tests/formats/1/codes.txt");
  for (const std::string_view line : split(trim(codes), '\n')) {
    seeds.emplace_back(line.substr(0, line.rfind(':')));
  }
  return seeds;
}

std::vector<std::string> profile_seeds() {
  const auto repository = store::copy_sqlite_repository(testing::checkout() / "tests/formats/1/quarters.db");
  std::vector<std::string> seeds;
  for (const std::unique_ptr<app::Cabinet>& cabinet : app::make_cabinets()) {
    const std::string_view id = cabinet->game().info().id;
    const auto own_tables = cabinet->own_tables(*shipped_tables(cabinet->game()));
    seeds.push_back(
        to_json(under_key(id, repository->progress(store::ProfileId{1}, id, own_tables.get()).value_or(Value{}))));
  }
  return seeds;
}

}  // namespace quarters::fuzz
