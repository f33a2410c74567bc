#include "tests/fuzz/harness/targets.hpp"

#include <fmt/core.h>

#include <sstream>

#include "app/registry.hpp"
#include "engines/minefield/formats.hpp"
#include "engines/minefield/measures.hpp"
#include "engines/minefield/solver.hpp"
#include "engines/sand/scene.hpp"
#include "games/pour/rules/chemistry.hpp"
#include "games/pour/rules/rules.hpp"
#include "games/top/rules/arena.hpp"
#include "host/bot_seats.hpp"
#include "host/container.hpp"
#include "host/load.hpp"
#include "host/pipe.hpp"
#include "host/share_code.hpp"
#include "kernel/decode.hpp"
#include "kernel/json.hpp"
#include "store/sqlite_repository.hpp"
#include "tests/fuzz/harness/seeds.hpp"
#include "tests/fuzz/harness/trial.hpp"
#include "tests/support/checksum.hpp"
#include "tests/support/files.hpp"

namespace quarters::fuzz {
namespace {

/// JSON gets a true envelope. What has an envelope already gets only a true checksum.
std::string sealed(host::FileKind kind, std::string_view bytes) {
  return host::is_packed(bytes) ? testing::with_checksum(std::string(bytes)) : pack(kind, parse_json(bytes));
}

/// A save whose tables are null stands for one with the shipped tables, which then need not be loaded each time.
void read_save(std::string_view bytes) {
  const host::Snapshot snapshot = host::unpack_snapshot(sealed(host::FileKind::save, bytes));
  const host::GameType& game = app::registry().find(snapshot.heading.game);
  const host::Tables tables = snapshot.tables.is_null() ? shipped_tables(game) : game.load(snapshot.tables);
  if (!snapshot.tables.is_null()) {
    const host::BotSeats seated(host::Session::restore(game, snapshot));
  }
  const std::unique_ptr<host::Match> match = game.restore(tables, snapshot.state);
  play_on(game, *match, bytes, Origin::file);
  static_cast<void>(to_code(invitation_to(game, *tables, snapshot.heading)));
}

void read_replay(std::string_view bytes) {
  host::Playback playback = host::open_replay(app::registry(), sealed(host::FileKind::replay, bytes));
  for (int step = 0; step < 700 && !playback.at_end(); ++step) {
    playback.step();
    static_cast<void>(playback.match().story());
  }
  playback.seek(playback.replay().length());
  playback.seek(playback.replay().length() / 2);
  watch(playback);
  const host::Session session = playback.take_over();
  without_refusal([&] { static_cast<void>(host::unpack_replay(pack(session.replay()))); });
}

/// The one key of the file names the game, and holds all of its tables.
void read_tables(std::string_view bytes) {
  const Value tree = merge_tables({{.table = "all", .source = "all.toml", .bytes = std::string(bytes)}}, {});
  for (const Member& member : *tree.find("all")->as<Value::Object>()) {
    const host::GameType& game = app::registry().find(member.key);
    // As a save will carry them.
    const host::Tables tables = game.load(member.value);
    without_refusal([&] { require(game.load(parse_json(to_json(tables->tree)))->hash == tables->hash); });
    start_and_play(game, tables, {}, bytes);
    show_lobby(game, *tables, std::nullopt);
  }
}

/// Keeps a request's files in the scratch folder, and its work short.
bool is_tamed(Value& request, const testing::ScratchFolder& folder) {
  auto* members = request.as<Value::Object>();
  for (Member& member : members != nullptr ? std::span(*members) : std::span<Member>()) {
    const auto* text = member.value.as<std::string>();
    const double number = member.value.number().value_or(0);
    const bool is_far_path =
        text != nullptr && (trim(*text).starts_with('/') || text->find("../") != std::string::npos);
    if (member.key == "path" && text != nullptr) {
      member.value = Value{folder / std::to_string(text->size() % 2)};
    } else if ((member.key == "count" || member.key == "steps") && number > 300 && number <= 1e6) {
      member.value = Value{std::int64_t{300}};
    } else if (is_far_path || !is_tamed(member.value, folder)) {
      return false;
    }
  }
  return true;
}

/// A list of requests, or else lines as they stand.
void read_pipe(std::string_view bytes) {
  static const testing::ScratchFolder folder;
  std::vector<std::string> lines;
  try {
    std::ranges::transform(decode<std::vector<Value>>(parse_json(bytes)), std::back_inserter(lines),
                           [](const Value& request) { return to_json(request); });
  } catch (const Error&) {
    std::ranges::transform(split(bytes, '\n'), std::back_inserter(lines), [](auto line) { return std::string(line); });
  }
  lines.resize(std::min<std::size_t>(lines.size(), 12));
  std::filesystem::remove(folder / "0");
  std::filesystem::remove(folder / "1");
  host::Pipe pipe(app::registry(), {.shipped = small_tables_folder()});
  for (std::string& line : lines) {
    try {
      Value request = parse_json(trim(line));
      line = is_tamed(request, folder) ? to_json(request) : "";
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the pipe is to refuse it too.
    }
    const std::string reply = pipe.answer(line);
    without_refusal([&] { require(parse_json(reply).find("ok") != nullptr && reply.find('\n') == std::string::npos); });
  }
}

void read_board(std::string_view bytes) {
  constexpr minefield::Steps budget{20'000};
  try {
    static_cast<void>(analyse(minefield::read_position(bytes), budget));
    return;
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): then it may be a board.
  }
  const minefield::Board board = minefield::read_board(bytes);
  static_cast<void>(clicks_for(board.layout));
  without_refusal([&] {
    require(minefield::read_board(to_tatham_id(board)).layout == board.layout);
    require(minefield::read_board(to_mbf(board.layout)).layout == board.layout);
  });
  if (board.layout.size().area() < 1000) {
    const host::GameType& game = app::registry().find("mines");
    start_and_play(game, shipped_tables(game), {{"board", std::string(bytes)}}, bytes);
  }
}

/// Both engines must also agree on it.
void read_scene(std::string_view bytes) {
  static const sand::Chemistry chemistry =
      chemistry_of(shipped_tables(app::registry().find("pour"))->as<pour::Rules>());
  const sand::Rows rows = sand::read_scene(bytes, chemistry);
  const auto after_some_ticks = [&](sand::EngineKind kind) {
    sand::World world(kind);
    fill(world.grid, rows, chemistry);
    begin(world, chemistry, 1);
    while (world.ticks < 40 && step(world, chemistry)) {
    }
    return rows_of(world, chemistry);
  };
  require(after_some_ticks(sand::EngineKind::vector) == after_some_ticks(sand::EngineKind::reference));
}

void read_arena(std::string_view bytes) {
  const top::Arena arena = top::read_arena(bytes);
  without_refusal([&] { require(hash_of(top::read_arena(write_arena(arena))) == hash_of(arena)); });
  const host::GameType& game = app::registry().find("top");
  start_and_play(game, shipped_tables(game), {{"arena", write_arena(arena)}, {"mode", "brawl"}}, bytes);
}

/// The input is a code without its checksum.
void read_code(std::string_view bytes) {
  const std::string code = fmt::format("{}:{}", bytes, to_hex(hash_bytes(bytes)).substr(0, 4));
  const std::optional<host::Invitation> invitation = host::read_code(app::registry(), code);
  if (!invitation) {
    throw Error("it is a plain seed");
  }
  const host::GameType& game = app::registry().find(invitation->game);
  start_and_play(game, shipped_tables(game), invitation->options, bytes);
}

/// The one key names the game, and holds a profile's progress in it, which is read back from the store.
void read_profile(std::string_view bytes) {
  static const auto repository = store::open_sqlite_repository({});
  constexpr store::ProfileId profile{1};
  for (const auto& [id, progress] : decode<Catalogue<Value>>(parse_json(bytes)).entries) {
    const host::GameType& game = app::registry().find(id);
    const auto tables = own_tables_of(game);
    repository->commit({.profile = profile, .game = id, .progress = store::Progress{progress, tables}});
    show_lobby(game, *shipped_tables(game), repository->progress(profile, id, tables.get()));
  }
}

}  // namespace

bool Target::accepts(std::string_view bytes) const {
  try {
    read(bytes);
    return true;
  } catch (const Error&) {
    return false;
  }
}

std::span<const Target> targets() {
  static constexpr auto all = std::to_array<Target>({{"save", Syntax::json, read_save, save_seeds},
                                                     {"replay", Syntax::json, read_replay, replay_seeds},
                                                     {"tables", Syntax::toml, read_tables, table_seeds},
                                                     {"pipe", Syntax::json, read_pipe, pipe_seeds},
                                                     {"board", Syntax::bytes, read_board, board_seeds},
                                                     {"scene", Syntax::bytes, read_scene, scene_seeds},
                                                     {"arena", Syntax::toml, read_arena, arena_seeds},
                                                     {"code", Syntax::bytes, read_code, code_seeds},
                                                     {"profile", Syntax::json, read_profile, profile_seeds}});
  return all;
}

}  // namespace quarters::fuzz
