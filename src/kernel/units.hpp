// Unit types, so that seconds cannot be added to metres.
#pragma once

#include <compare>
#include <cstdint>

namespace quarters {

template <class Unit, class Number = float>
struct Quantity {
  Number value{};

  constexpr Quantity() = default;
  constexpr explicit Quantity(Number number) : value(number) {}

  constexpr auto operator<=>(const Quantity&) const = default;

  constexpr Quantity operator-() const { return Quantity{-value}; }
  constexpr Quantity operator+(Quantity other) const { return Quantity{value + other.value}; }
  constexpr Quantity operator-(Quantity other) const { return Quantity{value - other.value}; }
  constexpr Quantity operator*(Number scale) const { return Quantity{value * scale}; }
  constexpr Quantity operator/(Number scale) const { return Quantity{value / scale}; }
  constexpr Number operator/(Quantity other) const { return value / other.value; }
  constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
  constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }
};

using Metres = Quantity<struct MetresUnit>;
using Speed = Quantity<struct MetresPerSecondUnit>;
using Seconds = Quantity<struct SecondsUnit>;
using Radians = Quantity<struct RadiansUnit>;
using Degrees = Quantity<struct DegreesUnit>;
using Multiplier = Quantity<struct MultiplierUnit>;
using Ticks = Quantity<struct TicksUnit, std::int64_t>;

constexpr Multiplier unchanged{1};

template <class Unit>
constexpr Quantity<Unit> operator*(Quantity<Unit> quantity, Multiplier multiplier) {
  return quantity * multiplier.value;
}

constexpr Metres operator*(Speed speed, Seconds time) { return Metres{speed.value * time.value}; }

/// The nearest whole number of ticks, never negative.
constexpr Ticks to_ticks(Seconds time, Seconds tick) {
  const float rounded = (time / tick) + 0.5F;
  return Ticks{rounded > 0 ? static_cast<std::int64_t>(rounded) : 0};
}

constexpr Seconds to_seconds(Ticks ticks, Seconds tick) { return tick * static_cast<float>(ticks.value); }

/// Takes one tick off a timer, which stays at zero once it is there.
constexpr void count_down(Ticks& timer) { timer = timer > Ticks{0} ? timer - Ticks{1} : Ticks{0}; }

constexpr bool is_running(Ticks timer) { return timer > Ticks{0}; }

/// A held stick or key in -1..1, quantised so that a replay stores it exactly.
struct Axis {
  static constexpr float steps = 127;
  std::int8_t step = 0;

  static constexpr Axis nearest(float position) {
    if (position >= 1 || position <= -1) {
      return {.step = static_cast<std::int8_t>(position > 0 ? steps : -steps)};
    }
    const bool is_zero_or_nan = !(position > 0) && !(position < 0);
    const float rounded = (position * steps) + (position < 0 ? -0.5F : 0.5F);
    return {.step = static_cast<std::int8_t>(is_zero_or_nan ? 0.F : rounded)};
  }

  [[nodiscard]] constexpr float position() const { return static_cast<float>(step) / steps; }
  bool operator==(const Axis&) const = default;
};

}  // namespace quarters
