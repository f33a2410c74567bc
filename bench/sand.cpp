// The sand engines on a fixed scene, and a pour on the game's own grid.
#include <benchmark/benchmark.h>

#include "app/folders.hpp"
#include "app/registry.hpp"
#include "games/pour/rules/chemistry.hpp"
#include "games/pour/rules/state.hpp"
#include "host/table_sources.hpp"

namespace quarters::pour {
namespace {

const Rules& shipped_rules() {
  static const host::Tables tables = host::load_tables(game_type(), {.shipped = app::shipped_folder() / "data"});
  return tables->as<Rules>();
}

/// 128 x 192: about 1,500 loose grains over 8,064 cells of oil and sand at rest.
sand::Rows cloud_scene(char glyph) {
  Rng rng;
  sand::Rows rows(192, std::string(128, '.'));
  std::fill(rows.begin() + 129, rows.begin() + 161, std::string(128, 'o'));
  std::fill(rows.begin() + 161, rows.end(), std::string(128, 's'));
  for (std::string& row : std::span(rows).first(94)) {
    std::generate_n(row.begin() + 48, 32, [&] { return rng.chance(0.5F) ? glyph : '.'; });
  }
  return rows;
}

void cloud(benchmark::State& timer, sand::EngineKind engine, char glyph) {
  const sand::Chemistry chemistry = chemistry_of(shipped_rules());
  sand::Grid scene;
  fill(scene, cloud_scene(glyph), chemistry);
  sand::World world(engine);
  while (timer.KeepRunning()) {
    world.grid = scene;
    for (begin(world, chemistry, 0); step(world, chemistry);) {
    }
  }
  timer.counters["ticks"] = world.ticks;
}

/// Each vial of the opening hand at eight columns, on sixteen samples: what a bot does before each pour.
void one_pour(benchmark::State& timer) {
  const Rules& rules = shipped_rules();
  std::vector<View> views;
  std::vector<Bench> benches(16);
  for (Bench& bench : benches) {
    const View& seen = views.emplace_back(start(rules, make_setup(rules, Seed{std::to_string(views.size())}, {})).run);
    bench.load(rules, build_of(rules, seen), seen.beaker, seen.wells, seen.sand_seed);
  }
  for (int number = 0; timer.KeepRunning(); ++number) {
    const std::size_t sample = static_cast<std::size_t>(number / 40) % benches.size();
    benchmark::DoNotOptimize(
        benches[sample].trial(aim_of(rules, views[sample], {number % 5, 6 + (12 * (number % 8))})));
  }
}

BENCHMARK_CAPTURE(cloud, sand, sand::EngineKind::vector, 's');
BENCHMARK_CAPTURE(cloud, water, sand::EngineKind::vector, 'w');
BENCHMARK_CAPTURE(cloud, oil, sand::EngineKind::vector, 'o');
BENCHMARK_CAPTURE(cloud, sand_reference, sand::EngineKind::reference, 's');
BENCHMARK(one_pour)->Iterations(1'280);

}  // namespace
}  // namespace quarters::pour
