// What the rules report to screens, scripts and stories.
#pragma once

#include <variant>

#include "games/pong/rules/view.hpp"

namespace quarters::pong {
namespace event {

constexpr Pair place{"x", "y"};

struct Served {
  static constexpr std::string_view type = "serve";
  Seat seat{};
  QUARTERS_FIELDS(Served, seat)
};

struct PaddleHit {
  static constexpr std::string_view type = "paddle_hit";
  Seat seat{};
  Vec2 point;        ///< The ball's centre, as in the other events.
  float offset = 0;  ///< From -1 at the paddle's top to 1 at its bottom.
  int rally = 0;

  static constexpr void fields(auto&& field) {
    field("seat", &PaddleHit::seat);
    field(place, &PaddleHit::point);
    field("offset", &PaddleHit::offset);
    field("rally", &PaddleHit::rally);
  }
};

struct WallBounce {
  static constexpr std::string_view type = "wall_bounce";
  Vec2 point;

  static constexpr void fields(auto&& field) { field(place, &WallBounce::point); }
};

struct Point {
  static constexpr std::string_view type = "point";
  Seat winner{};
  Vec2 point;     ///< Where the ball left the court.
  int rally = 0;  ///< Zero for an ace.
  Length missed_by;

  static constexpr void fields(auto&& field) {
    field("winner", &Point::winner);
    field(place, &Point::point);
    field("rally", &Point::rally);
    field("missed_by", &Point::missed_by);
  }
};

/// Between a game's last `Point` and its `GameEnded`, unless the multiplier is already at its highest.
struct SpeedRose {
  static constexpr std::string_view type = "speed_rose";
  Multiplier multiplier;
  QUARTERS_FIELDS(SpeedRose, multiplier)
};

struct GameEnded {
  static constexpr std::string_view type = "game_ended";
  Seat winner{};
  BySeat<int> games{};  ///< In the set, with this one.
  QUARTERS_FIELDS(GameEnded, winner, games)
};

struct SetEnded {
  static constexpr std::string_view type = "set_ended";
  Seat winner{};
  BySeat<int> sets{};
  QUARTERS_FIELDS(SetEnded, winner, sets)
};

struct MatchEnded {
  static constexpr std::string_view type = "match_ended";
  Seat winner{};
  QUARTERS_FIELDS(MatchEnded, winner)
};

}  // namespace event

using Event = std::variant<event::Served, event::PaddleHit, event::WallBounce, event::Point, event::SpeedRose,
                           event::GameEnded, event::SetEnded, event::MatchEnded>;

}  // namespace quarters::pong
