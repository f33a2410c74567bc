// A count of mine layouts. The largest board has some 2^65025, far past what a double holds.
#pragma once

#include <algorithm>
#include <limits>

namespace quarters::minefield {

/// A double with a wider exponent. It is never negative and never underflows, so zero means "no way at all", exactly.
class Ways {
 public:
  Ways() = default;
  /// Zero, or from 1 to 2^256.
  explicit Ways(double count) : digits_(count) {}

  [[nodiscard]] bool is_none() const { return digits_ == 0; }

  Ways& operator+=(Ways other) {
    if (other.page_ == page_) {
      digits_ += other.digits_;
    } else if (is_none()) {
      *this = other;
    } else if (!other.is_none()) {
      const int page = std::max(page_, other.page_);
      digits_ = on_page(page) + other.on_page(page);
      page_ = page;
    }
    return carry();
  }

  Ways operator*(Ways other) const {
    other.digits_ *= digits_;
    other.page_ += page_;
    return other.carry();
  }

  /// By a positive factor of ordinary size.
  [[nodiscard]] Ways scaled(double factor) const {
    Ways result = *this;
    result.digits_ *= factor;
    if (result.digits_ < 1 && !is_none()) {
      result.digits_ *= page_size;
      --result.page_;
    }
    return result.carry();
  }

  /// As a share of a whole that is at least as large. It is zero only if this is.
  [[nodiscard]] double share_of(Ways whole) const {
    return is_none() ? 0 : std::max(on_page(whole.page_) / whole.digits_, std::numeric_limits<double>::min());
  }

  /// Infinite if it is more than 2^512.
  [[nodiscard]] double approximately() const { return is_none() ? 0 : on_page(0); }

 private:
  static constexpr double page_size = 0x1p256;

  Ways& carry() {
    if (digits_ >= page_size) {
      digits_ /= page_size;
      ++page_;
    }
    return *this;
  }

  [[nodiscard]] double on_page(int page) const {
    const int above = page_ - page;
    if (above > 1 || above < -2) {
      return above > 0 ? std::numeric_limits<double>::infinity() : 0;
    }
    double digits = above == 1 ? digits_ * page_size : digits_;
    for (int below = above; below < 0; ++below) {
      digits /= page_size;
    }
    return digits;
  }

  double digits_ = 0;
  int page_ = 0;  ///< The count is digits × 2^(256 × page).
};

}  // namespace quarters::minefield
