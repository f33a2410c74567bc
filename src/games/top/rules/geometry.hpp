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

/// Four floats that are worked on at once, on any processor.
using Quad [[gnu::vector_size(16)]] = float;

struct Box {
  Quad sides;  ///< The least x and y, and the greatest x and y negated, so that all four are compared alike.

  static Box swept(Vec2 from, Vec2 to, Metres radius) {
    const Quad one{from.x, from.y, -from.x, -from.y};
    const Quad other{to.x, to.y, -to.x, -to.y};
    return {(one < other ? one : other) - radius.value};
  }

  [[nodiscard]] bool overlaps(const Box& other) const {
    const auto apart = std::bit_cast<std::array<std::uint64_t, 2>>(
        sides > -Quad{other.sides[2], other.sides[3], other.sides[0], other.sides[1]});
    return (apart[0] | apart[1]) == 0;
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
      const auto [left, top, right, bottom] = lanes_of(box);
      columns_[left].begun |= bit;
      columns_[right + 1].ended |= bit;
      rows_[top].begun |= bit;
      rows_[bottom + 1].ended |= bit;
    }
    for (Lanes* all : {&columns_, &rows_}) {
      for (std::size_t at = 1; at < lanes; ++at) {
        (*all)[at].begun |= (*all)[at - 1].begun;
        (*all)[at].ended |= (*all)[at - 1].ended;
      }
    }
  }

  /// The items that may overlap the box.
  [[nodiscard, gnu::always_inline]] Crowd near(const Box& box) const {
    if (count_ > few) {
      const auto [left, top, right, bottom] = lanes_of(box);
      return columns_[right].begun & rows_[bottom].begun & ~(columns_[left].ended | rows_[top].ended);
    }
    Crowd found = 0;
    for (const auto& [other, bit] : std::span(boxes_).first(count_)) {
      found |= other.overlaps(box) ? bit : 0;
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

  [[nodiscard]] std::array<std::uint32_t, 4> lanes_of(const Box& box) const {
    using Wholes [[gnu::vector_size(16)]] = std::int32_t;
    const Quad last = Quad{} + static_cast<float>(lanes - 1);
    Quad places = ((box.sides * Quad{1, 1, -1, -1}) + half_width_) * lanes_per_metre_;
    places = places > Quad{} ? places : Quad{};
    places = places < last ? places : last;
    return std::bit_cast<std::array<std::uint32_t, 4>>(__builtin_convertvector(places, Wholes));
  }

  std::array<std::pair<Box, Crowd>, 64> boxes_;
  std::size_t count_ = 0;
  float half_width_ = 0;
  float lanes_per_metre_ = 0;
  Lanes columns_;
  Lanes rows_;
};

}  // namespace quarters::top
