// Trigonometry and a logarithm that give the same bits on every build, which the standard library's do not.
#pragma once

#include <numbers>

#include "kernel/units.hpp"
#include "kernel/vec2.hpp"

namespace quarters {

constexpr Radians half_turn{std::numbers::pi_v<float>};
constexpr Radians full_turn = half_turn * 2.F;

constexpr Radians to_radians(Degrees angle) { return half_turn * (angle.value / 180); }

/// The same direction, in [0, 2 pi).
Radians wrap(Radians angle);

/// The shortest turn from one direction to another, in [-pi, pi).
Radians turn_between(Radians from, Radians to);

/// (cos, sin).
Vec2 unit_vector(Radians angle);

/// atan2, in [-pi, pi]; zero for the zero vector.
Radians angle_of(Vec2 vector);

/// Of a number above zero.
double natural_log(double number);

}  // namespace quarters
