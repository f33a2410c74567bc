// Searches a few numbers of the tables for values that meet a goal.
#pragma once

#include "lab/crew.hpp"
#include "lab/findings.hpp"

namespace quarters::lab {

struct Knob {
  std::string key;
  Interval range{};

  /// `TABLE.KEY=LOW..HIGH`. Throws `UsageError`.
  static Knob parse(std::string_view text);
};

struct Goal {
  std::string bot;
  std::string measure;  ///< `win_rate`, or a fact.
  double value = 0;

  /// `BOT.MEASURE=VALUE`. Throws `UsageError`.
  static Goal parse(std::string_view text);
  [[nodiscard]] std::string name() const { return bot + "." + measure; }
};

struct GoalFinding {
  double goal = 0;
  Estimate found;  ///< On fresh seeds.
  bool reached = false;
  QUARTERS_FIELDS(GoalFinding, goal, found, reached)
};

struct Tuned {
  Catalogue<double> values;
  Catalogue<GoalFinding> goals;
  bool reached = false;
  QUARTERS_FIELDS(Tuned, values, goals, reached)

  [[nodiscard]] std::string as_json() const;
  [[nodiscard]] std::string as_text() const;
};

struct Search {
  const host::GameType* game = nullptr;
  host::TableSources sources;
  Batch::Request request;  ///< Its runs are played at each point, and again to confirm.
  std::vector<Knob> knobs;
  std::vector<Goal> goals;
  std::filesystem::path mod;  ///< Where the values go.
  std::function<void(const std::string& line)> log;
};

/// Scans each range, and then steps from the best point by ever smaller amounts, always on the same seeds. The mod is
/// written even if the goals were not reached. Throws before any run on a key, goal or folder that will not do.
Tuned tune(const Search& search, const Crew& crew);

}  // namespace quarters::lab
