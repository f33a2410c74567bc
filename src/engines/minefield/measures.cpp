#include "engines/minefield/measures.hpp"

namespace quarters::minefield {
namespace {

Clicks count_clicks(const Layout& layout, const auto& is_made) {
  Clicks clicks;
  Position played = Position::covered({.size = layout.size()});
  const auto is_left = [&](Spot at) { return layout[at] == Ground::clear && !is_number(played.faces[at]); };
  for (const Spot at : layout.size()) {
    if (is_left(at) && layout.count_around(at, Ground::mine) == 0) {
      open(played, layout, at);
      clicks.openings += is_made(at) ? 1 : 0;
    }
  }
  clicks.bbbv = clicks.openings;
  for (const Spot at : layout.size()) {
    clicks.bbbv += is_left(at) && is_made(at) ? 1 : 0;
  }
  return clicks;
}

}  // namespace

Clicks clicks_for(const Layout& layout) {
  return count_clicks(layout, [](Spot /*any*/) { return true; });
}

Clicks clicks_made(const Layout& layout, const Position& position) {
  return count_clicks(layout, [&](Spot at) { return is_number(position.faces[at]); });
}

int opening_at(const Layout& layout, Spot first_click) {
  Position position = Position::covered({.size = layout.size()});
  return layout[first_click] == Ground::mine ? 0 : open(position, layout, first_click);
}

double clustering_of(const Layout& layout) {
  int beside = 0;
  for (const Spot at : layout.size()) {
    beside += layout[at] == Ground::mine ? layout.count_around(at, Ground::mine) : 0;
  }
  return static_cast<double>(beside) / std::max(1, layout.count(Ground::mine));
}

}  // namespace quarters::minefield
