// Swept circles, and a broad phase that says which are worth testing.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "kernel/units.hpp"
#include "kernel/vec2.hpp"

namespace quarters::top {

/// Used where two centres coincide and so give no direction.
constexpr Vec2 fixed_normal{1, 0};

/// The share of `travel` after which a point at `offset` from a circle's centre first touches the circle.
/// Zero if it starts inside.
inline std::optional<float> time_of_impact(Vec2 offset, Vec2 travel, Metres radius) {
  const float gap = length_squared(offset) - (radius.value * radius.value);
  if (gap <= 0) {
    return 0.F;
  }
  const float approach = -dot(offset, travel);
  const float discriminant = (approach * approach) - (length_squared(travel) * gap);
  if (approach <= 0 || discriminant < 0) {
    return std::nullopt;
  }
  // This form of the smaller root does not cancel when the gap is small.
  const float time = gap / (approach + std::sqrt(discriminant));
  return time <= 1 ? std::optional(time) : std::nullopt;
}

struct Box {
  Vec2 low;
  Vec2 high;

  static Box swept(Vec2 from, Vec2 to, Metres radius) {
    return {.low = {std::min(from.x, to.x) - radius.value, std::min(from.y, to.y) - radius.value},
            .high = {std::max(from.x, to.x) + radius.value, std::max(from.y, to.y) + radius.value}};
  }
};

/// Up to 64 boxes over the arena. Each row and each column keeps a bit for every box that crosses it, so a query
/// is a few ORs and one AND, allocates nothing, and gives its answers in order.
class BroadPhase {
 public:
  explicit BroadPhase(Metres arena_radius)
      : half_width_(arena_radius.value), lanes_per_metre_(static_cast<float>(lanes) / (2 * arena_radius.value)) {}

  void add(std::size_t item, const Box& box) {
    const std::uint64_t bit = std::uint64_t{1} << item;
    for (std::size_t column = lane(box.low.x); column <= lane(box.high.x); ++column) {
      columns_[column] |= bit;
    }
    for (std::size_t row = lane(box.low.y); row <= lane(box.high.y); ++row) {
      rows_[row] |= bit;
    }
  }

  /// Calls `visit` with each item that may overlap the box, lowest first.
  template <class Visit>
  void near(const Box& box, Visit visit) const {
    for (std::uint64_t items = gather(columns_, box.low.x, box.high.x) & gather(rows_, box.low.y, box.high.y);
         items != 0; items &= items - 1) {
      visit(static_cast<std::size_t>(std::countr_zero(items)));
    }
  }

 private:
  static constexpr std::size_t lanes = 32;
  using Lanes = std::array<std::uint64_t, lanes>;

  [[nodiscard]] std::size_t lane(float coordinate) const {
    const float place = (coordinate + half_width_) * lanes_per_metre_;
    return static_cast<std::size_t>(static_cast<int>(std::clamp(place, 0.F, static_cast<float>(lanes - 1))));
  }

  [[nodiscard]] std::uint64_t gather(const Lanes& bits, float low, float high) const {
    std::uint64_t items = 0;
    for (std::size_t at = lane(low); at <= lane(high); ++at) {
      items |= bits[at];
    }
    return items;
  }

  float half_width_;
  float lanes_per_metre_;
  Lanes columns_{};
  Lanes rows_{};
};

}  // namespace quarters::top
