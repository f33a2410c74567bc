// What a batch's runs add up to, for people and as JSON.
#pragma once

#include <string>

#include "lab/batch.hpp"
#include "lab/statistics.hpp"

namespace quarters::lab {

class Summary {
 public:
  explicit Summary(Batch batch);

  /// The digest depends on the order of the runs.
  void add(const Run& run);

  [[nodiscard]] std::int64_t runs() const { return runs_; }
  // Each bot must have had a run.
  [[nodiscard]] std::string as_json() const;
  [[nodiscard]] std::string as_text() const;

 private:
  struct Tally {
    std::int64_t runs = 0;
    std::int64_t wins = 0;
    Mean ticks;
    std::vector<Entry<Mean>> facts;

    [[nodiscard]] double win_rate() const { return static_cast<double>(wins) / static_cast<double>(runs); }
  };

  Batch batch_;
  std::vector<Entry<Tally>> bots_;
  std::int64_t runs_ = 0;
  Hash digest_{};
};

}  // namespace quarters::lab
