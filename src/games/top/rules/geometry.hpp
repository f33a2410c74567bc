// Swept circles, and a broad phase that says which are worth testing.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>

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

/// A bit for each of up to 64 items.
using Crowd = std::uint64_t;

/// Lowest first.
void for_each_in(Crowd crowd, const auto& visit) {
  for (; crowd != 0; crowd &= crowd - 1) {
    visit(static_cast<std::size_t>(std::countr_zero(crowd)));
  }
}

/// Up to 64 boxes over the arena, which is cut into lanes each way. Each lane knows the boxes that have begun by it and
/// those that have ended before it, so a query of any size is four look-ups, and allocates nothing. A few boxes are
/// simply compared, which is quicker than filling the lanes.
class BroadPhase {
 public:
  void clear() { count_ = 0; }

  void add(std::size_t item, const Box& box) { boxes_[count_++] = {box, Crowd{1} << item}; }

  /// After the last `add`.
  void index(Metres arena_radius) {
    if (count_ <= few) {
      return;
    }
    half_width_ = arena_radius.value;
    lanes_per_metre_ = static_cast<float>(lanes) / (2 * arena_radius.value);
    columns_ = rows_ = {};
    for (const auto& [box, bit] : std::span(boxes_).first(count_)) {
      columns_[lane(box.low.x)].begun |= bit;
      columns_[lane(box.high.x) + 1].ended |= bit;
      rows_[lane(box.low.y)].begun |= bit;
      rows_[lane(box.high.y) + 1].ended |= bit;
    }
    for (Lanes* all : {&columns_, &rows_}) {
      for (std::size_t at = 1; at < lanes; ++at) {
        (*all)[at].begun |= (*all)[at - 1].begun;
        (*all)[at].ended |= (*all)[at - 1].ended;
      }
    }
  }

  /// The items that may overlap the box.
  [[nodiscard]] Crowd near(const Box& box) const {
    if (count_ > few) {
      return columns_[lane(box.high.x)].begun & rows_[lane(box.high.y)].begun &
             ~(columns_[lane(box.low.x)].ended | rows_[lane(box.low.y)].ended);
    }
    Crowd found = 0;
    for (const auto& [other, bit] : std::span(boxes_).first(count_)) {
      const float gap = std::max(std::max(other.low.x - box.high.x, box.low.x - other.high.x),
                                 std::max(other.low.y - box.high.y, box.low.y - other.high.y));
      found |= gap <= 0 ? bit : 0;
    }
    return found;
  }

 private:
  static constexpr std::size_t few = 4;
  static constexpr std::size_t lanes = 128;

  struct Lane {
    Crowd begun = 0;
    Crowd ended = 0;
  };
  using Lanes = std::array<Lane, lanes + 1>;

  [[nodiscard]] std::size_t lane(float coordinate) const {
    const float place = (coordinate + half_width_) * lanes_per_metre_;
    return static_cast<std::size_t>(static_cast<int>(std::min(std::max(0.F, place), static_cast<float>(lanes - 1))));
  }

  std::array<std::pair<Box, Crowd>, 64> boxes_;
  std::size_t count_ = 0;
  float half_width_ = 0;
  float lanes_per_metre_ = 0;
  Lanes columns_;
  Lanes rows_;
};

}  // namespace quarters::top
