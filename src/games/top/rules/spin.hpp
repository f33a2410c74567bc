// Spin, which is a top's health, and the only arithmetic that may change it.
#pragma once

#include <algorithm>
#include <cmath>

#include "kernel/fields.hpp"
#include "kernel/units.hpp"

namespace quarters::top {

using Spin = Quantity<struct SpinUnit>;
using SpinPerSecond = Quantity<struct SpinPerSecondUnit>;

constexpr Spin over(SpinPerSecond rate, Seconds time) { return Spin{rate.value * time.value}; }

/// `status` is damage over time, `trait` comes straight from a hook, and `ring` from sudden death.
QUARTERS_ENUM(DamageKind, collision, melee, projectile, wall, obstacle, drain, ring, status, skill, trait)

/// Nothing for an amount that is negative or not finite.
inline Spin usable(Spin amount) { return std::isfinite(amount.value) && amount > Spin{} ? amount : Spin{}; }

inline Spin after_loss(Spin spin, Spin amount) { return std::max(Spin{}, spin - usable(amount)); }

inline Spin after_gain(Spin spin, Spin amount, Spin most) {
  return std::max(spin, std::min(most, spin + usable(amount)));
}

constexpr double largest_factor = 10;

/// Each factor is clamped by itself, so that two negatives cannot make a positive.
inline Multiplier as_factor(Multiplier factor) {
  return factor > Multiplier{0} ? std::min(factor, Multiplier{static_cast<float>(largest_factor)}) : Multiplier{0};
}

}  // namespace quarters::top
