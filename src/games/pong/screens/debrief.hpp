// Why a match ended as it did: the figures of both sides, and where the ball got past the loser.
#pragma once

#include "games/pong/screens/screens.hpp"

namespace quarters::pong {

void draw_debrief(ui::Canvas& canvas, const View& world, const ui::Showing& showing, Seat asker);

}  // namespace quarters::pong
