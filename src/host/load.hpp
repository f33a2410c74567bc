// Opens saves and replays from files, naming the file in any refusal.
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

}  // namespace quarters::host
