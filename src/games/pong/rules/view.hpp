// The match as anyone can see it. Only the seats' held input and the next serve's angle are hidden.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "games/pong/rules/setup.hpp"
#include "kernel/text.hpp"

namespace quarters::pong {

constexpr Seat left_seat{0};
constexpr Seat right_seat{1};
constexpr std::array<Seat, 2> both_seats{left_seat, right_seat};

constexpr Seat rival_of(Seat seat) { return seat == left_seat ? right_seat : left_seat; }
/// The sign of `x` in which a seat hits.
constexpr float forward(Seat seat) { return seat == left_seat ? 1 : -1; }

/// Indexed by `index(seat)`.
template <class T>
using BySeat = std::array<T, 2>;

constexpr std::size_t most_sets = 3;
constexpr Limit any_count = within(0, 1e8);
constexpr Limit any_place = within(0, 10'000);
constexpr Limit any_pace = within(-1e6, 1e6);

QUARTERS_ENUM(Phase, serve, rally)

/// The origin is its top left corner.
struct Court {
  Length width;
  Length height;

  static constexpr void fields(auto&& field) {
    field("width", &Court::width, any_court_width);
    field("height", &Court::height, any_court_height);
  }
};

struct Ball {
  Vec2 position;
  Vec2 velocity;  ///< A second. Zero while the ball rides on the server's paddle.
  Length radius;

  static constexpr void fields(auto&& field) {
    field(Pair{"x", "y"}, &Ball::position, any_place);
    field(Pair{"vx", "vy"}, &Ball::velocity, any_pace);
    field("radius", &Ball::radius, any_thickness);
  }
};

struct Paddle {
  Vec2 position;  ///< Of its centre.
  Pace velocity;  ///< Downwards, as it really moved in the last tick.
  Length length;  ///< A long rally shrinks it, and at zero it is gone.
  Length full_length;
  Length width;

  static constexpr void fields(auto&& field) {
    field(Pair{"x", "y"}, &Paddle::position, any_place);
    field("vy", &Paddle::velocity, any_pace);
    field("length", &Paddle::length, any_place);
    field("full_length", &Paddle::full_length, any_place);
    field("width", &Paddle::width, any_thickness);
  }
};

/// How one seat's match has gone. It has lost what its rival has won, and each point lost is a miss.
struct SeatStats {
  int games_won = 0;
  int points_won = 0;
  int points_served = 0;
  int points_won_on_serve = 0;
  int aces = 0;
  int returns = 0;
  int misses_above = 0;  ///< Balls that passed above the paddle.
  int misses_below = 0;
  int near_misses = 0;  ///< By less than the ball's width.
  Length missed_by;     ///< The sum of the gaps between paddle and ball.

  static constexpr void fields(auto&& field) {
    field("games_won", &SeatStats::games_won, any_count);
    field("points_won", &SeatStats::points_won, any_count);
    field("points_served", &SeatStats::points_served, any_count);
    field("points_won_on_serve", &SeatStats::points_won_on_serve, any_count);
    field("aces", &SeatStats::aces, any_count);
    field("returns", &SeatStats::returns, any_count);
    field("misses_above", &SeatStats::misses_above, any_count);
    field("misses_below", &SeatStats::misses_below, any_count);
    field("near_misses", &SeatStats::near_misses, any_count);
    field("missed_by", &SeatStats::missed_by, within(0, 1e12));
  }

  [[nodiscard]] int misses() const { return misses_above + misses_below; }
};

struct SetScore {
  BySeat<int> games{};
  BySeat<int> tiebreak{};  ///< Its points; both zero where there was none.

  static constexpr void fields(auto&& field) {
    field("games", &SetScore::games, any_count);
    field("tiebreak", &SetScore::tiebreak, any_count);
  }
};

/// It owns no heap memory, so a copy allocates nothing.
struct View {
  Seat seat{};  ///< Whose view this is.
  Phase phase = Phase::serve;
  Seconds dt;  ///< Fixed for the match, as is the court.
  Court court;
  Ball ball;
  BySeat<Paddle> paddles;
  Multiplier speed_multiplier;

  Seat first_server{};
  Seat server{};
  Ticks pause_left;  ///< Of the pause after a point, in which no serve leaves.
  Ticks serve_in;    ///< Until the ball is served unasked.
  int rally = 0;     ///< The returns since the last serve.
  int longest_rally = 0;

  Format format = Format::quick;
  BySeat<int> points{};  ///< Counted 0, 1, 2, 3...
  BySeat<int> games{};   ///< In this set. The last set's stay when the match is over.
  BySeat<int> sets{};    ///< A quick match has none.
  bool is_tiebreak = false;
  std::array<SetScore, most_sets> set_scores;
  ShortText call;  ///< In English, for scripts. A screen words `call_of` itself.
  BySeat<SeatStats> stats;
  std::optional<Seat> winner;

  static constexpr void fields(auto&& field) {
    constexpr Limit any_seat = within(0, 1);
    field("seat", &View::seat, any_seat);
    field("phase", &View::phase);
    field("dt", &View::dt, any_tick_length);
    field("court", &View::court, required);
    field("ball", &View::ball, required);
    field("paddles", &View::paddles, required);
    field("speed_multiplier", &View::speed_multiplier, any_multiplier);
    field("first_server", &View::first_server, any_seat);
    field("server", &View::server, any_seat);
    field("pause_left", &View::pause_left, within(0, 100'000));
    field("serve_in", &View::serve_in, within(0, 100'000));
    field("rally", &View::rally, any_count);
    field("longest_rally", &View::longest_rally, any_count);
    field("format", &View::format);
    field("points", &View::points, any_count);
    field("games", &View::games, any_count);
    field("sets", &View::sets, within(0, 2));
    field("is_tiebreak", &View::is_tiebreak);
    field("set_scores", &View::set_scores);
    field("call", &View::call);
    field("stats", &View::stats);
    field("winner", &View::winner, any_seat);
  }

  [[nodiscard]] const Paddle& paddle(Seat whose) const { return paddles[index(whose)]; }
  [[nodiscard]] Ticks ticks(Seconds time) const { return to_ticks(time, dt); }
  [[nodiscard]] Seconds seconds(Ticks time) const { return to_seconds(time, dt); }
  [[nodiscard]] int games_played() const { return stats[0].games_won + stats[1].games_won; }
  [[nodiscard]] bool may_serve(Seat who) const { return phase == Phase::serve && who == server && !winner; }

  [[nodiscard]] std::span<const SetScore> finished_sets() const {
    const int count = sets[0] + sets[1];
    return std::span(set_scores).first(static_cast<std::size_t>(count));
  }

  /// The ball's `x` when it rests against the front of that seat's paddle.
  [[nodiscard]] float face(Seat whose) const {
    return paddle(whose).position.x + (forward(whose) * ((paddle(whose).width / 2) + ball.radius).value);
  }

  /// How far above or below a paddle's centre the ball's centre can be, and still touch it.
  [[nodiscard]] Length reach(Seat whose) const { return (paddle(whose).length / 2) + ball.radius; }
};

}  // namespace quarters::pong
