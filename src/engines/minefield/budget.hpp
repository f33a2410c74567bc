// A limit on work, counted in steps rather than time so that every machine stops at the same place.
#pragma once

#include <cstdint>

#include "kernel/units.hpp"

namespace quarters::minefield {

/// One is some nanoseconds of work.
using Steps = Quantity<struct StepsUnit, std::int64_t>;

class Budget {
 public:
  explicit Budget(Steps steps) : left_(steps) {}

  /// Returns whether there was that much left.
  bool spend(auto steps) {
    left_ -= Steps{static_cast<std::int64_t>(steps)};
    return !is_spent();
  }
  [[nodiscard]] bool is_spent() const { return left_ < Steps{0}; }
  [[nodiscard]] Steps left() const { return left_; }

 private:
  Steps left_;
};

}  // namespace quarters::minefield
