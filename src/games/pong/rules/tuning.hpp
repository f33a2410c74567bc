// The numbers of `data/pong/tuning.toml`, where each is explained.
#pragma once

#include "kernel/fields.hpp"
#include "kernel/game.hpp"

namespace quarters {
class Complaints;
}

namespace quarters::pong {

using Length = Quantity<struct CourtUnit>;
using Pace = Quantity<struct CourtUnitsPerSecond>;

// Saved states share these limits. Within them, the ball always has room between the walls and between the paddles.
constexpr Limit any_court_width = within(600, 10'000);
constexpr Limit any_court_height = within(300, 10'000);
constexpr Limit any_thickness = within(1, 50);
constexpr Limit any_inset = within(0, 150);
constexpr Limit any_multiplier = within(0.25, 20);
constexpr Limit any_angle = within(0, 75);

struct Tuning {
  Seconds dt;
  Length court_width;
  Length court_height;

  Length ball_radius;
  Pace ball_speed;
  Multiplier multiplier_start;
  Multiplier multiplier_step;
  Multiplier multiplier_max;

  Length paddle_width;
  Length paddle_length;
  Length paddle_inset;
  Pace paddle_speed;
  int shrink_after_hits = 0;
  float shrink_per_hit = 0;

  Degrees edge_angle;
  Degrees slice_angle;
  Degrees serve_angle;
  Degrees min_angle;
  Degrees max_angle;

  Seconds auto_serve;
  Seconds point_pause;
  Seconds game_pause;

  int quick_games = 0;
  int set_games = 0;
  int tiebreak_points = 0;

  static constexpr void fields(auto&& field) {
    field("dt", &Tuning::dt, any_tick_length);
    field("court_width", &Tuning::court_width, any_court_width);
    field("court_height", &Tuning::court_height, any_court_height);
    field("ball_radius", &Tuning::ball_radius, any_thickness);
    field("ball_speed", &Tuning::ball_speed, within(100, 20'000));
    field("multiplier_start", &Tuning::multiplier_start, any_multiplier);
    field("multiplier_step", &Tuning::multiplier_step, within(0, 10));
    field("multiplier_max", &Tuning::multiplier_max, any_multiplier);
    field("paddle_width", &Tuning::paddle_width, any_thickness);
    field("paddle_length", &Tuning::paddle_length, within(10, 5'000));
    field("paddle_inset", &Tuning::paddle_inset, any_inset);
    field("paddle_speed", &Tuning::paddle_speed, within(50, 20'000));
    field("shrink_after_hits", &Tuning::shrink_after_hits, within(0, 1'000));
    field("shrink_per_hit", &Tuning::shrink_per_hit, within(0.001, 0.25));
    field("edge_angle", &Tuning::edge_angle, any_angle);
    field("slice_angle", &Tuning::slice_angle, any_angle);
    field("serve_angle", &Tuning::serve_angle, any_angle);
    field("min_angle", &Tuning::min_angle, any_angle);
    field("max_angle", &Tuning::max_angle, any_angle);
    field("auto_serve", &Tuning::auto_serve, above(0, 60));
    field("point_pause", &Tuning::point_pause, within(0, 10));
    field("game_pause", &Tuning::game_pause, within(0, 10));
    field("quick_games", &Tuning::quick_games, within(1, 99));
    field("set_games", &Tuning::set_games, within(1, 99));
    field("tiebreak_points", &Tuning::tiebreak_points, within(1, 99));
  }
  void check(Complaints& complaints) const;
};

}  // namespace quarters::pong
