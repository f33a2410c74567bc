// Seeds, and the named random streams that derive from them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "kernel/fields.hpp"

namespace quarters {

/// A 64-bit number or any text, kept as it was typed so that it can be shown and shared.
struct Seed {
  std::string text;
  QUARTERS_FIELDS(Seed, text)

  /// Drops the spaces that come with pasting. Throws `UsageError` if nothing is left, or on a control
  /// character.
  static Seed parse(std::string_view typed);

  [[nodiscard]] std::uint64_t number() const;
};

/// SplitMix64. Range reduction and shuffling are ours, because the standard ones differ between libraries.
/// Draw once per statement: the order in which arguments are evaluated differs between compilers.
struct Rng {
  std::uint64_t counter = 0;
  QUARTERS_FIELDS(Rng, counter)

  /// Streams with different names are independent: drawing from one never moves another.
  static Rng stream(const Seed& seed, std::string_view name);

  std::uint64_t next();
  /// Uniform in [0, bound), for a bound above zero.
  std::uint64_t below(std::uint64_t bound);
  /// Uniform in [0, 1).
  float unit();
  float between(float low, float high);
  bool chance(float probability);

  template <class List>
  const auto& pick(const List& items) {
    return items[below(items.size())];
  }

  template <class T>
  void shuffle(std::span<T> items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }
};

}  // namespace quarters
