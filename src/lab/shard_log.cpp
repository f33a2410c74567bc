#include "lab/shard_log.hpp"

#include <fmt/core.h>

#include "kernel/decode.hpp"
#include "kernel/encode.hpp"
#include "kernel/json.hpp"

namespace quarters::lab {
namespace {

/// A line is `{"sum":"HASH","run":RUN}`, with the hash of the run's text, so that a changed digit is noticed.
std::string sealed(std::string_view run) {
  return fmt::format(R"({{"sum":"{}","run":{}}})", to_hex(hash_bytes(run)), run);
}

std::optional<Run> run_in(std::string_view line) {
  const std::size_t frame = sealed("").size();
  const std::string_view text = line.size() > frame ? line.substr(frame - 1, line.size() - frame) : "";
  try {
    return sealed(text) == line ? std::optional(decode<Run>(parse_json(text))) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

std::string LogHeading::difference_from(const LogHeading& other) const {
  if (version != other.version) {
    return fmt::format("Quarters {}, not {}", on_one_line(version), on_one_line(other.version));
  }
  const std::string difference = plan.difference_from(other.plan);
  return difference.empty() && shard.count != other.shard.count
             ? fmt::format("a shard count of {}, not {}", shard.count, other.shard.count)
             : difference;
}

std::string log_name(Shard shard) { return fmt::format("shard-{}-of-{}.jsonl", shard.index, shard.count); }

std::vector<std::filesystem::path> logs_under(const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  std::vector<fs::path> paths;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
       !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
    std::error_code unseen;
    const std::string name = entry->path().filename().string();
    if (name.starts_with("shard-") && name.ends_with(".jsonl") && entry->is_regular_file(unseen)) {
      paths.push_back(entry->path());
    }
  }
  std::ranges::sort(paths);
  return paths;
}

std::string log_line(const LogHeading& heading) { return to_json(encode(heading)) + '\n'; }
std::string log_line(const Run& run) { return sealed(to_json(encode(run))) + '\n'; }

LogReader::LogReader(std::filesystem::path path) : path_(std::move(path)), file_(path_, std::ios::binary) {
  if (!file_) {
    throw Error(fmt::format("{}: cannot read it: {}", path_.string(), std::generic_category().message(errno)));
  }
  try {
    if (const std::optional<std::string> line = whole_line()) {
      heading_ = decode<LogHeading>(parse_json(trim(*line)));
      bytes_ = file_.tellg();
    }
  } catch (const Error& error) {
    throw Error(fmt::format("{}: this is not a shard of this version: {}", path_.string(), error.what()));
  }
}

std::optional<Run> LogReader::next() {
  if (!heading_ || runs_ == heading_->plan.jobs_in(heading_->shard)) {
    return std::nullopt;
  }
  const Job due = heading_->plan.job(heading_->shard, runs_);
  const std::string& bot = heading_->plan.bots[due.bot];
  const std::optional<std::string> line = whole_line();
  std::optional<Run> run = line ? run_in(trim(*line)) : std::nullopt;
  if (!line || !run || run->number != due.number || run->bot != bot) {
    file_.setstate(std::ios::failbit);
    return std::nullopt;
  }
  ++runs_;
  bytes_ += std::ssize(*line) + 1;
  return run;
}

std::optional<std::string> LogReader::whole_line() {
  std::string line;
  return std::getline(file_, line) && !file_.eof() ? std::optional(std::move(line)) : std::nullopt;
}

}  // namespace quarters::lab
