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

}  // namespace quarters::host
