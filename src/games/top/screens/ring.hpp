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
  std::vector<std::deque<Vec2>> trails;  ///< By seat, newest first.

  explicit Footage(View first) : before(first), now(std::move(first)), trails(now.seats()) {}

  void add(View next);
  /// As it was a tick ago. A clone that is new was as it is now.
  [[nodiscard]] const Top& earlier(std::size_t top) const {
    const Top* found = before.find_top(now.tops[top].id);
    return found != nullptr ? *found : now.tops[top];
  }
  [[nodiscard]] Vec2 position(std::size_t top, float blend) const {
    return between(earlier(top).position, now.tops[top].position, blend);
  }
};

/// Fits the ring to the middle of the area.
ui::Camera camera_on(const View& world, ui::Rect area);

/// The seat's number: in a square for the second team, and ringed for a person.
void draw_seat_badge(ui::Canvas& canvas, const View& world, Seat seat, Vec2 centre, bool is_persons);

/// `is_still` stops the zones' arrows and rings.
void draw_ring(ui::Canvas& canvas, const Rules& rules, const Footage& footage, ui::Camera camera,
               const ui::Showing& showing, bool is_still);

}  // namespace quarters::top
