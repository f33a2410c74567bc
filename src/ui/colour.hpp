// Colours, with straight alpha.
#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace quarters::ui {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 0;

  auto operator<=>(const Colour&) const = default;

  static constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U), static_cast<std::uint8_t>(hex),
            255};
  }

  [[nodiscard]] constexpr Colour opaque() const { return {red, green, blue, 255}; }

  /// With that share of its opacity.
  [[nodiscard]] constexpr Colour faded(float share) const {
    return {red, green, blue, static_cast<std::uint8_t>(static_cast<float>(alpha) * std::clamp(share, 0.F, 1.F))};
  }
};

constexpr Colour mix(Colour from, Colour to, float share) {
  const auto channel = [&](std::uint8_t a, std::uint8_t b) {
    return static_cast<std::uint8_t>(a + static_cast<int>(static_cast<float>(b - a) * std::clamp(share, 0.F, 1.F)));
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
          channel(from.alpha, to.alpha)};
}

}  // namespace quarters::ui
