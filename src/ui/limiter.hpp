// Keeps a mix of many sounds from clipping.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>

namespace quarters::ui {

/// Turns the sound down at once for a peak, and back up over about a quarter of a second.
class Limiter {
 public:
  static constexpr float ceiling = 0.9F;

  /// The rate counts the samples of all channels.
  explicit Limiter(int samples_a_second) : recovery_(1 - (4 / static_cast<float>(samples_a_second))) {}

  void apply(std::span<float> samples) {
    for (float& sample : samples) {
      peak_ = std::max({ceiling, std::abs(sample), peak_ * recovery_});
      sample *= ceiling / peak_;
    }
  }

 private:
  float recovery_;
  float peak_ = ceiling;
};

}  // namespace quarters::ui
