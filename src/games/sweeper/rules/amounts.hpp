// The game's units, and sums that no table can make overflow.
#pragma once

#include <algorithm>

#include "kernel/fields.hpp"

namespace quarters::sweeper {

/// Also what takes it away or keeps it: power, damage and block.
using Health = Quantity<struct HealthUnit, int>;
using Gold = Quantity<struct GoldUnit, int>;
using Points = Quantity<struct ActionPointsUnit, int>;
using Percent = Quantity<struct PercentUnit, int>;

constexpr int most_amount = 1'000'000;
constexpr Limit any_amount = within(0, most_amount);
constexpr Limit any_change = within(-most_amount, most_amount);
constexpr Percent whole{100};

constexpr int bounded(std::int64_t amount, int least = 0) {
  return static_cast<int>(std::clamp<std::int64_t>(amount, least, most_amount));
}

/// It stays between zero and the most.
constexpr void add(int& total, int more) { total = bounded(std::int64_t{total} + more); }

template <class Unit>
constexpr void add(Quantity<Unit, int>& total, Quantity<Unit, int> more) {
  add(total.value, more.value);
}

/// To the nearest whole one, and never below zero.
template <class Unit>
constexpr Quantity<Unit, int> scaled(Quantity<Unit, int> amount, Percent share) {
  return Quantity<Unit, int>{bounded(((std::int64_t{amount.value} * share.value) + 50) / 100)};
}

}  // namespace quarters::sweeper
