// Draws the ring and all that is in it, between the last two ticks.
#pragma once

#include <deque>
#include <vector>

#include "games/top/rules/view.hpp"
#include "ui/game_screens.hpp"

namespace quarters::top {

/// The last two views, and where each top has lately been.
struct Footage {
  View before;
  View now;
  std::vector<std::deque<Vec2>> trails;  ///< By top, newest first.

  explicit Footage(View first) : before(first), now(std::move(first)), trails(now.tops.size()) {}

  void add(View next);
  [[nodiscard]] Vec2 position(std::size_t top, float blend) const {
    return between(before.tops[top].position, now.tops[top].position, blend);
  }
};

/// Fits the ring to the middle of the area.
ui::Camera camera_on(const View& world, ui::Rect area);

void draw_ring(ui::Canvas& canvas, const Rules& rules, const Footage& footage, ui::Camera camera,
               const ui::Showing& showing);

}  // namespace quarters::top
