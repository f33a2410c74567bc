// Reading a ball's flight, and choosing where on the paddle to meet it.
#pragma once

#include "games/pong/rules/view.hpp"

namespace quarters::pong {

struct Arrival {
  Seconds after;
  float y = 0;
};

/// When and where a ball that is coming will reach the viewer's paddle, to one who foresees only so many bounces.
Arrival read_flight(const View& view, const Ball& ball, int bounces);

/// The offset on the paddle, within the bot's daring, whose return is hardest to reach. The ball must be coming.
float search_offset(const Rules& rules, const View& view, const BotSpec& spec, Rng& rng);

}  // namespace quarters::pong
