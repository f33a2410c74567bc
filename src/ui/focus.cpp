#include "ui/focus.hpp"

#include <cmath>

namespace quarters::ui {
namespace {

/// Turned so that the direction of travel is downwards.
Rect facing(Rect area, Intent intent) {
  if (intent == Intent::left || intent == Intent::right) {
    area = {area.y, area.x, area.height, area.width};
  }
  if (intent == Intent::up || intent == Intent::left) {
    area.y = -area.bottom();
  }
  return area;
}

/// Straight ahead beats near: a step to the side costs more than a step forwards.
std::optional<float> cost_of_going(Rect from, Rect to, bool is_sideways) {
  const float ahead = to.y - from.bottom();
  const float aside = std::max({0.F, to.x - from.right(), from.x - to.right()});
  if (ahead < -1) {
    return std::nullopt;
  }
  // Left and right stay in their row where they can. Up and down favour their column, but never skip a row.
  const float leaving_line = is_sideways ? 10'000 : 30;
  return ahead + (aside * (is_sideways ? 3 : 0.08F)) + (aside > 0 ? leaving_line : 0) +
         (std::abs(to.centre().x - from.centre().x) * 0.01F);
}

}  // namespace

const Stop* stop_towards(std::span<const Stop> stops, const Stop& from, Intent intent) {
  if (intent == Intent::next || intent == Intent::previous) {
    const auto at = static_cast<std::size_t>(&from - stops.data());
    return &stops[(at + (intent == Intent::next ? 1 : stops.size() - 1)) % stops.size()];
  }
  if (intent > Intent::right) {
    return nullptr;
  }
  const bool is_sideways = intent == Intent::left || intent == Intent::right;
  const Stop* best = nullptr;
  float least = 0;
  for (const Stop& stop : stops) {
    const std::optional<float> cost = cost_of_going(facing(from.area, intent), facing(stop.area, intent), is_sideways);
    if (cost && (best == nullptr || *cost < least)) {
      best = &stop;
      least = *cost;
    }
  }
  return best;
}

}  // namespace quarters::ui
