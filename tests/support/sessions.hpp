// Starts and plays any game through the host, knowing nothing of its rules.
#pragma once

#include <string>
#include <vector>

#include "host/playback.hpp"
#include "host/session.hpp"
#include "host/table_sources.hpp"

namespace quarters::testing {

/// The program's games, and Marbles.
const host::Registry& every_game();

host::TableSources sources_of(const host::GameType& game);
/// Each is `TABLE.KEY=VALUE`.
using Tunes = std::vector<std::string>;

host::Tables tables_of(const host::GameType& game, const Tunes& tunes = {});
/// The small ones under `tests/games/`, which no balance change moves.
host::Tables frozen_tables_of(const host::GameType& game, const Tunes& tunes = {},
                              const std::vector<std::filesystem::path>& mods = {});
host::Session new_session(const host::GameType& game, const std::string& seed,
                          const std::vector<std::string>& tunes = {});

/// Plays every seat from its listed choices. A copy goes on to play the same moves.
struct Monkey {
  Rng rng;

  /// A command at a stop point. Otherwise a tick, perhaps after some commands. False once the game is over.
  bool step(host::Session& session);
  /// Stops early if the game ends.
  void play(host::Session& session, int steps);
  /// Fails the test if the game does not end.
  void finish(host::Session& session);
};

/// The replay, by way of its bytes, played to its end.
host::Playback played_through(const host::GameType& game, const host::Replay& replay);

}  // namespace quarters::testing
