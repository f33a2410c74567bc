// Estimates with 95% intervals, in memory that does not grow with the sample.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>

#include "kernel/fields.hpp"

namespace quarters::lab {

/// Low, then high.
using Interval = std::array<double, 2>;

/// Too small a sample gives no interval.
struct Estimate {
  double mean = 0;
  std::optional<Interval> interval;
  QUARTERS_FIELDS(Estimate, mean, interval)

  [[nodiscard]] bool is_surely_above(double threshold) const { return interval && interval->front() > threshold; }
  [[nodiscard]] bool is_surely_below(double threshold) const { return interval && interval->back() < threshold; }
  [[nodiscard]] bool is_surely_outside(Interval band) const {
    return is_surely_below(band.front()) || is_surely_above(band.back());
  }
  [[nodiscard]] bool is_known_to(double margin) const {
    return interval && interval->back() - interval->front() <= 2 * margin;
  }
};

/// Wilson's interval for a rate, which stays honest near 0 and 1. There must be a trial.
Interval wilson_interval(std::int64_t successes, std::int64_t trials);

struct Rate {
  std::int64_t count = 0;
  std::int64_t of = 0;

  void add(bool counts) {
    count += counts ? 1 : 0;
    ++of;
  }
  [[nodiscard]] Estimate estimate() const;

  friend Rate operator+(Rate one, Rate other) { return {one.count + other.count, one.of + other.of}; }
  friend Rate operator-(Rate one, Rate other) { return {one.count - other.count, one.of - other.of}; }
};

/// A running mean, by Welford's method.
class Mean {
 public:
  void add(double sample);

  [[nodiscard]] double value() const { return mean_; }
  /// Student's. One sample gives none.
  [[nodiscard]] std::optional<Interval> interval() const;
  [[nodiscard]] Estimate estimate() const { return {value(), interval()}; }

 private:
  std::int64_t count_ = 0;
  double mean_ = 0;
  double squared_deviations_ = 0;
};

/// One sum over another, such as purchases over shops, with an interval by the delta method. A sample is a whole run,
/// so what happens within a run need not be independent.
class Quotient {
 public:
  void add(double over, double under);
  /// Nothing while the sum underneath is zero.
  [[nodiscard]] std::optional<Estimate> estimate() const;

 private:
  std::int64_t count_ = 0;
  double over_ = 0;
  double under_ = 0;
  double over_squares_ = 0;
  double under_squares_ = 0;
  double products_ = 0;
};

/// The difference of two rates, compared only within strata and then weighted as by Mantel and Haenszel.
class Contrast {
 public:
  void add_stratum(Rate treated, Rate control);
  /// Nothing unless some stratum had both.
  [[nodiscard]] std::optional<Estimate> estimate() const;

 private:
  double weights_ = 0;
  double differences_ = 0;
  double variances_ = 0;
};

/// The change in a rate between two tries at the same seeds, with Agresti and Min's interval.
class PairedRate {
 public:
  void add(bool before, bool after);
  [[nodiscard]] Estimate estimate() const;

 private:
  std::int64_t pairs_ = 0;
  std::int64_t gained_ = 0;
  std::int64_t lost_ = 0;
};

/// Quantiles of positive numbers, to about 1%. Each is one of the samples, but anything under 1 counts as 1.
class Spread {
 public:
  void add(double sample);
  [[nodiscard]] std::int64_t count() const { return count_; }
  [[nodiscard]] double quantile(double share) const;

 private:
  struct Bin {
    std::int64_t count = 0;
    double least = std::numeric_limits<double>::infinity();
  };

  std::int64_t count_ = 0;
  std::map<int, Bin> bins_;
};

}  // namespace quarters::lab
