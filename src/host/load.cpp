#include "host/load.hpp"

#include "host/files.hpp"
#include "kernel/limits.hpp"

namespace quarters::host {

Session load_save(const Registry& registry, const std::filesystem::path& path) {
  const std::string bytes = read_file(path, limits::unpacked_bytes);
  return naming(path, [&] {
    const Snapshot snapshot = unpack_snapshot(bytes);
    return Session::restore(registry.find(snapshot.heading.game), snapshot);
  });
}

Playback load_replay(const Registry& registry, const std::filesystem::path& path) {
  const std::string bytes = read_file(path, limits::unpacked_bytes);
  return naming(path, [&] { return open_replay(registry, bytes); });
}

Playback open_replay(const Registry& registry, std::string_view bytes) {
  Replay replay = unpack_replay(bytes);
  const GameType& game = registry.find(replay.heading.game);
  return {game, std::move(replay)};
}

std::optional<Options> options_for_contents(const GameType& game, const LoadedTables& tables, std::string_view bytes) {
  for (const Option& option : game.options(tables)) {
    if (option.takes_file) {
      return game.options_of(tables, game.make_setup(tables, Seed{"0"}, {{option.name, std::string(bytes)}}));
    }
  }
  return std::nullopt;
}

Options with_files_read(const GameType& game, const LoadedTables& tables, Options options) {
  for (const Option& option : game.options(tables)) {
    const auto given = options.find(option.name);
    if (option.takes_file && given != options.end() && names_a_file(given->second)) {
      const std::filesystem::path path = given->second;
      const std::string bytes = read_file(path, limits::option_file_bytes);
      options.erase(given);
      options.merge(naming(path, [&] { return options_for_contents(game, tables, bytes).value_or(Options{}); }));
    }
  }
  return options;
}

}  // namespace quarters::host
