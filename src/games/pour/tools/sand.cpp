// `quarters sand`: runs a scene.
#include <fmt/core.h>

#include <ctime>
#include <ostream>

#include "engines/sand/scene.hpp"
#include "games/pour/rules/chemistry.hpp"
#include "games/pour/tools/commands.hpp"
#include "host/files.hpp"
#include "host/load.hpp"
#include "kernel/encode.hpp"
#include "kernel/json.hpp"
#include "kernel/limits.hpp"
#include "kernel/options.hpp"

namespace quarters::pour {
namespace {

struct SceneReport {
  sand::Rows rows;
  int ticks = 0;
  bool settled = false;
  std::string hash;
  double cpu_seconds = 0;
  Catalogue<int> reactions;  ///< By kind.
  int depth = 0;
  int airborne = 0;  ///< Grains that a blast has thrown, which are in no row.
  QUARTERS_FIELDS(SceneReport, rows, ticks, settled, hash, cpu_seconds, reactions, depth, airborne)
};

double cpu_time() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + (static_cast<double>(now.tv_nsec) * 1e-9);
}

}  // namespace

std::string run_scene(const host::ToolCall& call) {
  const auto& rules = call.tables->as<Rules>();
  const sand::Chemistry chemistry = chemistry_of(rules);
  const std::int64_t most_ticks = call.number("--ticks", 10'000, 0, limits::steps_per_request);
  const Seed seed = Seed::parse(call.text("--seed", "0"));
  sand::World world(enum_from<sand::EngineKind>("--engine", call.text("--engine", "vector")));
  const std::string file = call.text("FILE");
  const std::string bytes = host::read_file(file, limits::scene_bytes);
  fill(world.grid, host::naming(file, [&] { return read_scene(bytes, chemistry); }), chemistry);
  begin(world, chemistry, seed.number());

  SceneReport report;
  const double began = cpu_time();
  while (!report.settled && world.ticks < most_ticks) {
    report.settled = !step(world, chemistry);
  }
  report.cpu_seconds = cpu_time() - began;

  report.rows = rows_of(world, chemistry);
  report.ticks = world.ticks;
  report.airborne = static_cast<int>(world.grains.size());
  std::string counts;
  for (std::size_t kind = 0; kind < rules.kinds.entries.size(); ++kind) {
    if (const int count = world.chain.count(static_cast<sand::Kind>(kind)); count > 0) {
      report.reactions.entries.push_back({rules.kinds.entries[kind].id, count});
      counts += fmt::format("; {} {}", rules.kinds.entries[kind].spec.name, count);
    }
  }
  report.depth = std::ranges::max(world.chain.links(), {}, &sand::Link::depth).depth();
  std::string text = sand::to_text(report.rows);
  report.hash = to_hex(hash_bytes(fmt::format("{}{}{}", text, report.depth, to_json(encode(report.reactions)))));
  if (call.json) {
    return to_json(encode(report)) + '\n';
  }
  // Beside the result, so that what is printed is itself a scene.
  call.progress << fmt::format("{} after {} ticks{}\n", report.settled ? "Settled" : "Still moving", report.ticks,
                               counts);
  return text;
}

}  // namespace quarters::pour
