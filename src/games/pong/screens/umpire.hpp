// The score in words and figures: the board, the speed, the rally, and the calls between points.
#pragma once

#include "games/pong/screens/screens.hpp"

namespace quarters::pong {

void draw_scoreboard(ui::Ui& ui, const Rules& rules, const View& world, Rect area,
                     std::span<const ui::SeatLabel> seats);

/// What the last point decided, for as long as the next has not been served.
struct Decision {
  std::optional<Seat> game;
  bool set = false;
  bool faster = false;
  bool ace = false;
  Seconds age;
};

void draw_calls(ui::Ui& ui, const Rules& rules, const View& world, const Decision& decision, Rect floor,
                std::span<const ui::SeatLabel> seats);

}  // namespace quarters::pong
