#include "lab/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace quarters::lab {
namespace {

constexpr double normal_quantile = 1.959963984540054;
constexpr double bins_a_doubling = 64;

/// The 97.5th percentile of Student's t. Past the table, its series in 1/freedom is within 0.003.
double student_quantile(std::int64_t freedom) {
  constexpr std::array table{12.706, 4.303, 3.182, 2.776, 2.571};
  if (freedom <= std::ssize(table)) {
    return table[static_cast<std::size_t>(freedom - 1)];
  }
  const double step = 1 / static_cast<double>(freedom);
  return normal_quantile + (step * (2.3723 + (step * (2.8225 + (step * 2.5558)))));
}

double real(std::int64_t count) { return static_cast<double>(count); }

Interval difference_interval(double centre, double variance) {
  const double half = normal_quantile * std::sqrt(variance);
  return {std::max(-1., centre - half), std::min(1., centre + half)};
}

}  // namespace

Interval wilson_interval(std::int64_t successes, std::int64_t trials) {
  const double wins = real(successes);
  const double count = real(trials);
  constexpr double squared = normal_quantile * normal_quantile;
  const double centre = (wins + (squared / 2)) / (count + squared);
  const double half = normal_quantile * std::sqrt((wins * (count - wins) / count) + (squared / 4)) / (count + squared);
  // Rounding must not leave a rate of 0 or 1 outside its own interval.
  return {successes == 0 ? 0 : centre - half, successes == trials ? 1 : centre + half};
}

Estimate Rate::estimate() const {
  return of > 0 ? Estimate{real(count) / real(of), wilson_interval(count, of)} : Estimate{};
}

void Mean::add(double sample) {
  const double deviation = sample - mean_;
  mean_ += deviation / real(++count_);
  squared_deviations_ += deviation * (sample - mean_);
}

std::optional<Interval> Mean::interval() const {
  if (count_ < 2) {
    return std::nullopt;
  }
  const double half = student_quantile(count_ - 1) * std::sqrt(squared_deviations_ / real(count_ - 1) / real(count_));
  return std::isfinite(half) ? std::optional(Interval{mean_ - half, mean_ + half}) : std::nullopt;
}

void Quotient::add(double over, double under) {
  ++count_;
  over_ += over;
  under_ += under;
  over_squares_ += over * over;
  under_squares_ += under * under;
  products_ += over * under;
}

std::optional<Estimate> Quotient::estimate() const {
  if (under_ <= 0) {
    return std::nullopt;
  }
  Estimate result{.mean = over_ / under_};
  const double residuals = over_squares_ - (2 * result.mean * products_) + (result.mean * result.mean * under_squares_);
  if (count_ > 1 && std::isfinite(residuals)) {
    const double half =
        student_quantile(count_ - 1) * std::sqrt(std::max(0., residuals) * real(count_) / real(count_ - 1)) / under_;
    result.interval = {result.mean - half, result.mean + half};
  }
  return result;
}

void Contrast::add_stratum(Rate treated, Rate control) {
  if (treated.of == 0 || control.of == 0) {
    return;
  }
  const Rate both = treated + control;
  const double weight = real(treated.of) * real(control.of) / real(both.of);
  // Pooled, and drawn towards a half, so that a few runs that all end alike do not look certain.
  const double rate = real(both.count + 1) / real(both.of + 2);
  weights_ += weight;
  differences_ += weight * (treated.estimate().mean - control.estimate().mean);
  variances_ += weight * rate * (1 - rate);
}

std::optional<Estimate> Contrast::estimate() const {
  if (weights_ <= 0) {
    return std::nullopt;
  }
  const double difference = differences_ / weights_;
  return Estimate{difference, difference_interval(difference, variances_ / (weights_ * weights_))};
}

void PairedRate::add(bool before, bool after) {
  ++pairs_;
  gained_ += after && !before ? 1 : 0;
  lost_ += before && !after ? 1 : 0;
}

Estimate PairedRate::estimate() const {
  const double net = real(gained_ - lost_);
  const double padded = real(pairs_ + 2);
  return {net / real(std::max<std::int64_t>(1, pairs_)),
          difference_interval(net / padded, (real(gained_ + lost_ + 1) - (net * net / padded)) / (padded * padded))};
}

void Spread::add(double sample) {
  ++count_;
  sample = std::max(1., sample);
  Bin& bin = bins_[static_cast<int>(std::lround(std::log2(sample) * bins_a_doubling))];
  ++bin.count;
  bin.least = std::min(bin.least, sample);
}

double Spread::quantile(double share) const {
  std::int64_t seen = 0;
  for (const auto& [place, bin] : bins_) {
    seen += bin.count;
    if (real(seen) >= share * real(count_)) {
      return bin.least;
    }
  }
  return 0;
}

}  // namespace quarters::lab
