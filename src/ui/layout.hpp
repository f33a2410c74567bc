// Layout by cutting rectangles, in logical pixels.
#pragma once

#include <algorithm>
#include <cstddef>

#include "kernel/vec2.hpp"

namespace quarters::ui {

constexpr float to_float(auto count) { return static_cast<float>(count); }

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  bool operator==(const Rect&) const = default;

  static constexpr Rect around(Vec2 middle, float wide, float high) {
    return {middle.x - (wide / 2), middle.y - (high / 2), wide, high};
  }

  [[nodiscard]] constexpr float right() const { return x + width; }
  [[nodiscard]] constexpr float bottom() const { return y + height; }
  /// The point at those shares of its width and height.
  [[nodiscard]] constexpr Vec2 at(float across, float down) const {
    return {x + (width * across), y + (height * down)};
  }
  [[nodiscard]] constexpr Vec2 centre() const { return at(0.5F, 0.5F); }
  [[nodiscard]] constexpr bool contains(Vec2 point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }

  [[nodiscard]] constexpr Rect inset(float across, float down) const {
    return {x + across, y + down, width - (2 * across), height - (2 * down)};
  }
  [[nodiscard]] constexpr Rect inset(float all) const { return inset(all, all); }
  [[nodiscard]] constexpr Rect moved(Vec2 by) const { return {x + by.x, y + by.y, width, height}; }
  [[nodiscard]] constexpr Rect centred(float wide, float high) const { return around(centre(), wide, high); }

  /// The largest rectangle of that shape in its middle.
  [[nodiscard]] constexpr Rect fitted(float wide, float high) const {
    const float scale = std::min(width / wide, height / high);
    return centred(wide * scale, high * scale);
  }

  /// One of `count` equal columns.
  [[nodiscard]] constexpr Rect column(std::size_t which, std::size_t count, float gap) const {
    const float pitch = (width + gap) / to_float(count);
    return {x + (pitch * to_float(which)), y, pitch - gap, height};
  }
  [[nodiscard]] constexpr Rect row(std::size_t which, std::size_t count, float gap) const {
    const float pitch = (height + gap) / to_float(count);
    return {x, y + (pitch * to_float(which)), width, pitch - gap};
  }

  /// None if more has been cut off than there was.
  [[nodiscard]] constexpr std::size_t rows_that_fit(float pitch) const {
    return static_cast<std::size_t>(std::max(0.F, height) / pitch);
  }

  // Each takes a strip, and then a gap, off one side, and returns the strip.
  constexpr Rect cut_top(float size, float gap = 0) {
    const Rect strip{x, y, width, size};
    y += size + gap;
    height -= size + gap;
    return strip;
  }
  constexpr Rect cut_bottom(float size, float gap = 0) {
    const Rect strip{x, bottom() - size, width, size};
    height -= size + gap;
    return strip;
  }
  constexpr Rect cut_left(float size, float gap = 0) {
    const Rect strip{x, y, size, height};
    x += size + gap;
    width -= size + gap;
    return strip;
  }
  constexpr Rect cut_right(float size, float gap = 0) {
    const Rect strip{right() - size, y, size, height};
    width -= size + gap;
    return strip;
  }
};

/// What every screen draws on. The window scales it to fit.
constexpr Rect whole_canvas{0, 0, 1280, 800};

/// Where a game's own coordinates fall on the canvas.
struct Camera {
  Vec2 origin;
  float scale = 1;

  constexpr Vec2 operator()(Vec2 point) const { return origin + point * scale; }
};

}  // namespace quarters::ui
