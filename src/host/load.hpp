// Opens saves, replays and the files that options name, naming the file in any refusal.
#pragma once

#include <filesystem>

#include "host/playback.hpp"
#include "host/session.hpp"
#include "kernel/error.hpp"

namespace quarters::host {

/// Runs the function, putting the file's name before any `Error` that it throws.
template <class Function>
auto naming(const std::filesystem::path& path, Function function) {
  try {
    return function();
  } catch (const Error& error) {
    throw Error(path.string() + ": " + error.what());
  }
}

Session load_save(const Registry& registry, const std::filesystem::path& path);
Playback load_replay(const Registry& registry, const std::filesystem::path& path);
Playback open_replay(const Registry& registry, std::string_view bytes);

/// The options that start a game from those bytes, such as a board. Nothing if the game takes no file. Throws an
/// `Error` if it cannot read this one.
std::optional<Options> options_for_contents(const GameType& game, const LoadedTables& tables, std::string_view bytes);

/// With each file that an option names replaced by the game's own spelling of what is in it.
Options with_files_read(const GameType& game, const LoadedTables& tables, Options options);

}  // namespace quarters::host
