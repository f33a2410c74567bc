// What surrounds the ring in a match: spin, rounds, statuses, skills, heat, parts, the clock and the banners.
#pragma once

#include "games/top/screens/ring.hpp"

namespace quarters::top {

ui::SeatLabel label_of_side(const View& world, const ui::Showing& showing, Seat side);

/// `recent` is the share of its spin that the top had a moment ago.
void draw_corner(ui::Ui& ui, const Rules& rules, const View& world, const Top& top, float recent,
                 const ui::Showing& showing);

void draw_banners(ui::Ui& ui, const Rules& rules, const View& world, ui::Camera camera, const ui::Showing& showing);

}  // namespace quarters::top
