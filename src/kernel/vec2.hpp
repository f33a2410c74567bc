// A vector in the plane. `y` grows downwards, as on the screen.
#pragma once

#include <cmath>

namespace quarters {

struct Vec2 {
  float x = 0;
  float y = 0;

  bool operator==(const Vec2&) const = default;

  constexpr Vec2 operator-() const { return {-x, -y}; }
  constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
  constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
  constexpr Vec2 operator*(float scale) const { return {x * scale, y * scale}; }
  constexpr Vec2 operator/(float scale) const { return {x / scale, y / scale}; }
  constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
  constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

constexpr float dot(Vec2 a, Vec2 b) { return (a.x * b.x) + (a.y * b.y); }
constexpr float cross(Vec2 a, Vec2 b) { return (a.x * b.y) - (a.y * b.x); }
constexpr float length_squared(Vec2 vector) { return dot(vector, vector); }
constexpr Vec2 perpendicular(Vec2 vector) { return {-vector.y, vector.x}; }
/// By the angle of that unit vector.
constexpr Vec2 rotated(Vec2 vector, Vec2 turn) { return vector * turn.x + perpendicular(vector) * turn.y; }
constexpr Vec2 between(Vec2 from, Vec2 to, float share) { return from + (to - from) * share; }

/// IEEE 754 fixes the result of `sqrt`, so this is the same on every build.
inline float length(Vec2 vector) { return std::sqrt(length_squared(vector)); }

/// The unit vector along `vector`, or `fallback` where it is too short to have a direction.
inline Vec2 direction_or(Vec2 vector, Vec2 fallback) {
  const float size = length(vector);
  return size > 1e-6F ? vector / size : fallback;
}

inline Vec2 clamp_length(Vec2 vector, float longest) {
  return length_squared(vector) > longest * longest ? vector * (longest / length(vector)) : vector;
}

}  // namespace quarters
