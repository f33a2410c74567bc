// Estimates with 95% intervals, in memory that does not grow with the sample.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace quarters::lab {

/// Low, then high.
using Interval = std::array<double, 2>;

/// Wilson's interval for a rate, which stays honest near 0 and 1. There must be a trial.
Interval wilson_interval(std::int64_t successes, std::int64_t trials);

/// A running mean, by Welford's method.
class Mean {
 public:
  void add(double sample);

  [[nodiscard]] double value() const { return mean_; }
  /// Student's. One sample gives none.
  [[nodiscard]] std::optional<Interval> interval() const;

 private:
  std::int64_t count_ = 0;
  double mean_ = 0;
  double squared_deviations_ = 0;
};

}  // namespace quarters::lab
