#include "lab/sim.hpp"

#include <fmt/core.h>

#include "host/files.hpp"
#include "lab/csv.hpp"
#include "lab/out_file.hpp"
#include "lab/report.hpp"
#include "lab/shard_log.hpp"
#include "lab/summary.hpp"

namespace quarters::lab {
namespace {

namespace fs = std::filesystem;

constexpr std::array result_names{"runs.csv", "items.csv", "summary.json", "report.html"};
constexpr std::size_t csv_bytes_held = 1U << 16U;

void refuse_another_batch(const fs::path& folder, const LogHeading& own) {
  const auto refuse = [&](const std::string& why) {
    throw Error(
        fmt::format("{} holds another batch ({}). Choose another folder, or remove that one.", folder.string(), why));
  };
  bool has_begun = false;
  for (const fs::path& path : logs_under(folder)) {
    if (path != folder / path.filename()) {
      continue;
    }
    if (const std::optional<LogHeading> other = LogReader(path).heading()) {
      if (const std::string difference = other->difference_from(own); !difference.empty()) {
        refuse("with " + difference);
      }
      has_begun = true;
    }
  }
  for (const char* name : result_names) {
    if (std::error_code unseen; !has_begun && fs::exists(folder / name, unseen)) {
      refuse(fmt::format("its {}", name));
    }
  }
}

/// The shards of one batch, by index.
struct Shards {
  Plan plan;
  std::vector<std::optional<LogReader>> readers;
};

Shards open_shards(const fs::path& folder, const std::vector<fs::path>& paths) {
  std::optional<LogHeading> first;
  fs::path first_path;
  Shards shards;
  std::string problems;
  for (const fs::path& path : paths) {
    LogReader reader(path);
    const std::optional<LogHeading> heading = reader.heading();
    if (!heading) {
      continue;
    }
    if (!first) {
      first = heading;
      first_path = path;
      shards.plan = heading->plan;
      shards.readers.resize(static_cast<std::size_t>(heading->shard.count));
    }
    const auto at = static_cast<std::size_t>(heading->shard.index);
    if (const std::string difference = heading->difference_from(*first); !difference.empty()) {
      problems +=
          fmt::format("\n{} is of another batch than {}: it has {}", path.string(), first_path.string(), difference);
    } else if (at >= shards.readers.size()) {
      problems += fmt::format("\n{} is past the last shard", path.string());
    } else if (std::optional<LogReader>& slot = shards.readers[at]; slot) {
      problems += fmt::format("\nshard {}/{} is repeated: {} and {}", at, heading->shard.count, slot->path().string(),
                              path.string());
    } else {
      slot = std::move(reader);
    }
  }
  if (!first) {
    throw Error(fmt::format("{}: there are no shards under it", folder.string()));
  }
  for (std::size_t at = 0; at < shards.readers.size(); ++at) {
    problems += shards.readers[at] ? "" : fmt::format("\nshard {}/{} is missing", at, shards.readers.size());
  }
  if (!problems.empty()) {
    throw Error("nothing was merged:" + problems);
  }
  return shards;
}

[[noreturn]] void refuse_unfinished(Shards& shards) {
  std::string problems;
  const auto count = static_cast<int>(shards.readers.size());
  for (int at = 0; at < count; ++at) {
    std::optional<LogReader>& reader = shards.readers[static_cast<std::size_t>(at)];
    while (reader && reader->next()) {
    }
    if (const std::int64_t due = shards.plan.jobs_in({at, count}); reader && reader->runs_read() < due) {
      problems += fmt::format("\nshard {}/{} has {} of its {} runs, in {}; its command resumes it", at, count,
                              reader->runs_read(), due, reader->path().string());
    }
  }
  throw Error("nothing was merged:" + problems);
}

Findings write_results(const fs::path& folder, Shards shards) {
  const Plan& plan = shards.plan;
  const fs::path draft = folder / "runs.csv.part";
  OutFile table(draft);
  try {
    table.keep_first(0);
    Summary summary(plan);
    std::string rows;
    for (std::int64_t place = 0; place < plan.jobs_in({}); ++place) {
      auto& reader = shards.readers[static_cast<std::size_t>(plan.job({}, place).number) % shards.readers.size()];
      const std::optional<Run> run = reader ? reader->next() : std::nullopt;
      if (!run) {
        refuse_unfinished(shards);
      }
      summary.add(*run);
      rows += (place == 0 ? csv_heading(*run) : "") + (plan.is_trial(run->number) ? "" : csv_row(plan, *run));
      if (rows.size() > csv_bytes_held) {
        table.append(std::exchange(rows, {}));
      }
    }
    table.append(rows);
    table.sync();
    Findings findings = summary.findings();
    host::write_file(folder / "items.csv", csv_of_items(findings));
    host::write_file(folder / "report.html", report_html(plan, findings));
    host::write_file(folder / "summary.json", findings.as_json());
    table.move_to(folder / "runs.csv");
    return findings;
  } catch (const Error&) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw;
  }
}

}  // namespace

void play_shard(const Batch& batch, Shard shard, const Crew& crew, const fs::path& folder, std::string_view version) {
  const LogHeading heading{.version = std::string(version), .shard = shard, .plan = batch.plan};
  refuse_another_batch(folder, heading);
  const fs::path path = folder / log_name(shard);
  OutFile log(path);
  LogReader earlier(path);
  while (earlier.next()) {
  }
  log.keep_first(earlier.bytes_read());
  if (!earlier.heading()) {
    log.append(log_line(heading));
  }
  crew.play(
      earlier.runs_read(), batch.plan.jobs_in(shard),
      [&](std::int64_t place) { return play_run(batch, batch.plan.job(shard, place), crew.stop); },
      [&](const Run& run) { log.append(log_line(run)); });
  log.sync();
}

Findings merge_shards(const fs::path& folder) { return write_results(folder, open_shards(folder, logs_under(folder))); }

Findings sum_up(const fs::path& folder) { return write_results(folder, open_shards(folder, {folder / log_name({})})); }

}  // namespace quarters::lab
