#include "tests/support/sessions.hpp"

#include <gtest/gtest.h>

#include "app/folders.hpp"
#include "app/registry.hpp"
#include "kernel/limits.hpp"
#include "tests/support/files.hpp"
#include "tests/support/marbles.hpp"

namespace quarters::testing {
namespace {

host::Tables load(const host::GameType& game, host::TableSources sources, const Tunes& tunes) {
  for (const std::string& tune : tunes) {
    sources.tunes.push_back(Tune::parse(tune));
  }
  return host::load_tables(game, sources);
}

}  // namespace

const host::Registry& every_game() {
  static const host::Registry all = [] {
    host::Registry registry = app::registry();
    registry.games.push_back(&marbles());
    return registry;
  }();
  return all;
}

host::TableSources sources_of(const host::GameType& game) {
  return {.shipped = &game == &marbles() ? checkout() / "tests/support/tables" : app::shipped_folder() / "data"};
}

host::Tables tables_of(const host::GameType& game, const Tunes& tunes) { return load(game, sources_of(game), tunes); }

host::Tables frozen_tables_of(const host::GameType& game, const Tunes& tunes,
                              const std::vector<std::filesystem::path>& mods) {
  return load(game, {.shipped = checkout() / "tests/games" / game.info().id / "tables", .mods = mods}, tunes);
}

host::Session new_session(const host::GameType& game, const std::string& seed, const std::vector<std::string>& tunes) {
  const host::Tables tables = tables_of(game, tunes);
  return host::Session::start(game, tables, game.make_setup(*tables, Seed{seed}, {}));
}

bool Monkey::step(host::Session& session) {
  constexpr std::uint64_t ticks_between_commands = 20;
  const Status before = session.status();
  session.clear_events();
  for (std::size_t at = 0; at < before.seats && session.status().flow != Flow::over; ++at) {
    if (before.flow == Flow::running && rng.below(ticks_between_commands) != 0) {
      continue;
    }
    if (const std::vector<Value> choices = session.match().choices(seat_at(at)); !choices.empty()) {
      EXPECT_EQ(session.act(seat_at(at), rng.pick(choices)).refusal, std::nullopt);
      if (before.flow == Flow::awaiting) {
        return true;
      }
    }
  }
  EXPECT_NE(before.flow, Flow::awaiting) << "the game awaits a command, but no seat has a choice";
  return before.flow == Flow::running && (session.status().flow != Flow::running || session.tick().accepted());
}

void Monkey::play(host::Session& session, int steps) {
  while (steps > 0 && step(session)) {
    --steps;
  }
}

void Monkey::finish(host::Session& session) {
  play(session, limits::steps_per_request);
  EXPECT_EQ(session.status().flow, Flow::over);
}

host::Playback played_through(const host::GameType& game, const host::Replay& replay) {
  host::Playback playback(game, host::unpack_replay(pack(replay)));
  while (!playback.at_end()) {
    playback.step();
  }
  return playback;
}

}  // namespace quarters::testing
