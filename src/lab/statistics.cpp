#include "lab/statistics.hpp"

#include <cmath>

namespace quarters::lab {
namespace {

constexpr double normal_quantile = 1.959963984540054;

/// The 97.5th percentile of Student's t. Past the table, its series in 1/freedom is within 0.003.
double student_quantile(std::int64_t freedom) {
  constexpr std::array table{12.706, 4.303, 3.182, 2.776, 2.571};
  if (freedom <= std::ssize(table)) {
    return table[static_cast<std::size_t>(freedom - 1)];
  }
  const double step = 1 / static_cast<double>(freedom);
  return normal_quantile + (step * (2.3723 + (step * (2.8225 + (step * 2.5558)))));
}

}  // namespace

Interval wilson_interval(std::int64_t successes, std::int64_t trials) {
  const auto wins = static_cast<double>(successes);
  const auto count = static_cast<double>(trials);
  constexpr double squared = normal_quantile * normal_quantile;
  const double centre = (wins + (squared / 2)) / (count + squared);
  const double half = normal_quantile * std::sqrt((wins * (count - wins) / count) + (squared / 4)) / (count + squared);
  // Rounding must not leave a rate of 0 or 1 outside its own interval.
  return {successes == 0 ? 0 : centre - half, successes == trials ? 1 : centre + half};
}

void Mean::add(double sample) {
  const double deviation = sample - mean_;
  mean_ += deviation / static_cast<double>(++count_);
  squared_deviations_ += deviation * (sample - mean_);
}

std::optional<Interval> Mean::interval() const {
  if (count_ < 2) {
    return std::nullopt;
  }
  const auto count = static_cast<double>(count_);
  const double half = student_quantile(count_ - 1) * std::sqrt(squared_deviations_ / (count - 1) / count);
  return Interval{mean_ - half, mean_ + half};
}

}  // namespace quarters::lab
