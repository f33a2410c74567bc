#include "app/cli/lab.hpp"

#include <fmt/core.h>

#include <ostream>

#include "app/cli/progress.hpp"
#include "app/registry.hpp"
#include "host/load.hpp"
#include "lab/compare.hpp"
#include "lab/shell.hpp"
#include "lab/sim.hpp"
#include "lab/tune.hpp"

namespace quarters::app {
namespace {

/// Not a random one, so that the same command resumes a batch, and every shard plays the same one.
constexpr const char* usual_lab_seed = "lab";

/// A game, with the tables that the request asks for.
struct Subject {
  explicit Subject(const SetupRequest& setup)
      : game(registry().find(trim(setup.game))), sources(setup.sources()), tables(host::load_tables(game, sources)) {}

  [[nodiscard]] host::Tables shipped_tables() const { return host::load_tables(game, {.shipped = sources.shipped}); }

  const host::GameType& game;
  host::TableSources sources;
  host::Tables tables;
};

lab::Batch::Request batch_request(const LabRequest& request, const Subject& subject) {
  const SetupRequest& setup = request.setup;
  lab::Batch::Request batch{.seed = Seed::parse(setup.seed.value_or(usual_lab_seed)),
                            .options = with_files_read(subject.game, *subject.tables, setup.parsed_options()),
                            .runs = request.runs,
                            .trials = request.trials,
                            .focus = request.items};
  batch.bots = request.bots.empty() ? batch.bots : request.bots;
  for (const auto& [flag, values] :
       {std::pair{"--set", &setup.options}, std::pair{"--tune", &setup.tunes}, std::pair{"--mod", &setup.mods}}) {
    for (const std::string& value : *values) {
      batch.arguments.insert(batch.arguments.end(), {flag, value});
    }
  }
  return batch;
}

std::vector<std::string> items_added_by_mods(const Subject& subject) {
  const study::Syllabus shipped = subject.game.syllabus(*subject.shipped_tables());
  std::vector<std::string> added;
  for (const study::Item& item : subject.game.syllabus(*subject.tables).items) {
    if (shipped.has_picks && std::ranges::count(shipped.items, item.id, &study::Item::id) == 0) {
      added.push_back(item.id);
    }
  }
  return added;
}

const std::string& out_folder(const LabRequest& request) {
  if (request.out.empty()) {
    throw UsageError("the folder needs a name");
  }
  return request.out;
}

Exit print_findings(const lab::Findings& findings, const std::filesystem::path& folder, const Console& console) {
  console.out << (console.json
                      ? findings.as_json()
                      : findings.as_text() + fmt::format("The report is {}\n", (folder / "report.html").string()));
  return Exit::success;
}

}  // namespace

Exit simulate_batch(const LabRequest& request, const Console& console) {
  const std::string& folder = out_folder(request);
  const lab::Shard shard = lab::Shard::parse(request.shard);
  const Subject subject(request.setup);
  lab::Batch::Request wanted = batch_request(request, subject);
  if (wanted.focus.empty()) {
    wanted.focus = items_added_by_mods(subject);
  } else if (wanted.focus == std::vector<std::string>{"all"}) {
    wanted.focus.clear();
  }
  const lab::Batch batch =
      lab::Batch::of(subject.game, subject.tables, lab::read_settings(subject.sources), std::move(wanted));
  {
    Progress progress(console.err);
    try {
      lab::play_shard(batch, shard, progress.crew(request.threads), folder, QUARTERS_VERSION);
    } catch (const lab::Interrupted&) {
      throw Error(fmt::format("stopped with {} of {} runs kept in {}; the same command resumes", progress.done(),
                              batch.plan.jobs_in(shard), folder));
    }
  }
  if (shard.count == 1) {
    return print_findings(lab::sum_up(folder), folder, console);
  }
  console.out << (console.json ? fmt::format("{{\"shard\":{},\"shards\":{},\"played\":{}}}\n", shard.index, shard.count,
                                             batch.plan.jobs_in(shard))
                               : fmt::format("Shard {}/{} is done. Once all are: {}\n", shard.index, shard.count,
                                             lab::own_command({"lab", "merge", folder})));
  return Exit::success;
}

Exit merge_batch(const LabRequest& request, const Console& console) {
  return print_findings(lab::merge_shards(out_folder(request)), request.out, console);
}

Exit compare_batches(const LabRequest& request, const Console& console) {
  if (request.setup.tunes.empty() && request.setup.mods.empty()) {
    throw UsageError("lab compare needs a change to compare: give --tune or --mod");
  }
  const Subject subject(request.setup);
  lab::Settings settings = lab::read_settings(subject.sources);
  settings.method.probes = 0;
  lab::Batch::Request wanted = batch_request(request, subject);
  wanted.trials = 0;
  const lab::Batch before = lab::Batch::of(subject.game, subject.shipped_tables(), settings, wanted);
  const lab::Batch after = lab::Batch::of(subject.game, subject.tables, settings, wanted);
  const lab::Comparison comparison = lab::compare(before, after, Progress(console.err).crew(request.threads));
  console.out << (console.json ? comparison.as_json() : comparison.as_text());
  return Exit::success;
}

Exit tune_tables(const LabRequest& request, const Console& console) {
  const Subject subject(request.setup);
  lab::Search search{.game = &subject.game,
                     .sources = subject.sources,
                     .request = batch_request(request, subject),
                     .mod = request.out.empty() ? "tuned" : request.out};
  std::ranges::transform(request.knobs, std::back_inserter(search.knobs), lab::Knob::parse);
  std::ranges::transform(request.goals, std::back_inserter(search.goals), lab::Goal::parse);
  const lab::Tuned tuned = [&] {
    Progress progress(console.err);
    search.log = [&](const std::string& line) { progress.say(line); };
    return lab::tune(search, progress.crew(request.threads));
  }();
  console.out << (console.json ? tuned.as_json()
                               : tuned.as_text() + fmt::format("\nTry it with {}\n",
                                                               lab::command_line({"--mod", search.mod.string()})));
  return tuned.reached ? Exit::success : Exit::failure;
}

}  // namespace quarters::app
