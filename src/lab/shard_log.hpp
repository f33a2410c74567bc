// A shard's file: a line of JSON for its plan, and then one for each finished run, in order.
#pragma once

#include <fstream>

#include "lab/run.hpp"

namespace quarters::lab {

struct LogHeading {
  std::string version;  ///< Of the program, since another may play other games from the same tables.
  Shard shard;
  Plan plan;

  static constexpr void fields(auto&& field) {
    field("version", &LogHeading::version, required);
    field("shard", &LogHeading::shard, required);
    field("plan", &LogHeading::plan, required);
  }

  /// Apart from which shard it is. Empty if they are of one batch.
  [[nodiscard]] std::string difference_from(const LogHeading& other) const;
};

std::string log_name(Shard shard);
/// Sorted. The folder need not exist.
std::vector<std::filesystem::path> logs_under(const std::filesystem::path& folder);

std::string log_line(const LogHeading& heading);
std::string log_line(const Run& run);

class LogReader {
 public:
  /// Throws an `Error` if it cannot be read, or is not a shard's file.
  explicit LogReader(std::filesystem::path path);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// Nothing if its writer stopped within the first line.
  [[nodiscard]] const std::optional<LogHeading>& heading() const { return heading_; }

  /// Nothing after the last run, or from the first line that is torn, damaged or out of turn.
  std::optional<Run> next();
  [[nodiscard]] std::int64_t runs_read() const { return runs_; }
  [[nodiscard]] std::int64_t bytes_read() const { return bytes_; }

 private:
  std::optional<std::string> whole_line();

  std::filesystem::path path_;
  std::ifstream file_;
  std::optional<LogHeading> heading_;
  std::int64_t runs_ = 0;
  std::int64_t bytes_ = 0;
};

}  // namespace quarters::lab
