// An autosave at the end of a long game: the frame's share, which is a copy, and the share of the thread that writes.
#include <benchmark/benchmark.h>

#include "app/folders.hpp"
#include "app/registry.hpp"
#include "host/bot_seats.hpp"
#include "host/table_sources.hpp"

namespace quarters::bench {
namespace {

host::Session long_game(const char* id, const Options& options) {
  const host::GameType& game = app::registry().find(id);
  const host::Tables tables = load_tables(game, {.shipped = app::shipped_folder() / "data"});
  host::Session session = host::Session::start(game, tables, game.make_setup(*tables, Seed{"5"}, options));
  session.seat_players(host::bot_players({}, session.status().seats));
  for (host::BotSeats bots(session); bots.step(session);) {
    session.clear_events();
  }
  return session;
}

void autosave_copy(benchmark::State& timer, const char* id, const Options& options) {
  const host::Session session = long_game(id, options);
  while (timer.KeepRunning()) {
    benchmark::DoNotOptimize(std::pair(session.snapshot(), session.replay()));
  }
  timer.counters["steps"] = static_cast<double>(session.replay().length().value);
}

void autosave_pack(benchmark::State& timer, const char* id, const Options& options) {
  const host::Replay replay = long_game(id, options).replay();
  while (timer.KeepRunning()) {
    timer.counters["bytes"] = static_cast<double>(pack(replay).size());
  }
}

const Options brawl_of_eight{{"mode", "brawl"}, {"seats", "8"}, {"arena", "foundry"}};
const Options three_sets{{"format", "match"}};

BENCHMARK_CAPTURE(autosave_copy, top, "top", brawl_of_eight)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(autosave_copy, pong, "pong", three_sets)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(autosave_copy, pour, "pour", {})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(autosave_copy, sweeper, "sweeper", {})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(autosave_pack, top, "top", brawl_of_eight)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(autosave_pack, pong, "pong", three_sets)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(autosave_pack, pour, "pour", {})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(autosave_pack, sweeper, "sweeper", {})->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace quarters::bench
