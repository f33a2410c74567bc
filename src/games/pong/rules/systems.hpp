// The steps that a tick is made of.
#pragma once

#include <optional>

#include "games/pong/rules/state.hpp"

namespace quarters::pong {

// motion.cpp

/// Along `direction`, at the base speed times the multiplier.
Vec2 ball_velocity(const Tuning& tuning, Multiplier multiplier, Vec2 direction);
/// Sizes the paddles and the ball for the tables and the rally, and keeps them on the court.
void fit_pieces(const Tuning& tuning, View& world);
void move_paddles(const Tuning& tuning, State& state);
void serve(const Tuning& tuning, State& state, Sink& out);
/// Moves the ball through one tick. If it leaves the court, returns who has won the point.
std::optional<Seat> fly(const Tuning& tuning, State& state, Sink& out);

// scoring.cpp

/// Scores the point and all that it decides, and sets up the next.
void award_point(const Tuning& tuning, State& state, Seat winner, Sink& out);

}  // namespace quarters::pong
