// The match as anyone can see it. Only the seats' held input and the random streams are hidden.
#pragma once

#include <optional>
#include <vector>

#include "games/top/rules/entities.hpp"
#include "games/top/rules/loadout.hpp"
#include "games/top/rules/setup.hpp"

namespace quarters::top {

QUARTERS_ENUM(Phase, countdown, fight, round_over)
QUARTERS_ENUM(Ending, knockout, double_knockout, time)

/// How one seat's round went, for the result screen.
struct SeatLog {
  EnumMap<DamageKind, Spin> lost;
  DamageKind last_blow = DamageKind::drain;
  int shots = 0;
  int shots_landed = 0;
  std::vector<Spin> spin;  ///< At the start, after each `log_period`, and at the end.

  static constexpr void fields(auto&& field) {
    field("lost", &SeatLog::lost);
    field("last_blow", &SeatLog::last_blow);
    field("shots", &SeatLog::shots, any_timer);
    field("shots_landed", &SeatLog::shots_landed, any_timer);
    field("spin", &SeatLog::spin, within(0, 10'000));
  }
};

constexpr Ticks log_period{30};

struct RoundLog {
  std::optional<Seat> winner;  ///< A side, by its first seat.
  Ending ending{};
  Ticks length;
  std::vector<SeatLog> seats;

  static constexpr void fields(auto&& field) {
    field("winner", &RoundLog::winner);
    field("ending", &RoundLog::ending);
    field("length", &RoundLog::length, any_timer);
    field("seats", &RoundLog::seats);
  }
};

struct View {
  Seat seat{};  ///< Whose view this is.
  Phase phase = Phase::countdown;
  int round = 1;
  Ticks clock;       ///< Since the fight began.
  Ticks phase_left;  ///< Of the countdown, or of the pause after a round.
  bool is_over = false;
  Seconds dt;  ///< Fixed for the match, as is the arena's size.
  Metres arena_radius;
  bool sudden_death = false;
  Metres safe_radius;
  std::vector<Top> tops;  ///< By seat, and then the clones. A spent clone stays, `out`, until the next tick.
  std::vector<Projectile> projectiles;
  std::vector<Obstacle> obstacles;
  std::vector<Loadout> loadouts;  ///< By seat.
  std::vector<RoundLog> rounds;   ///< The finished ones.
  Mode mode = Mode::duel;
  std::optional<Arena> arena;
  std::vector<OwnPart> own_parts;
  std::string rival;  ///< In a fight of the Circuit.

  static constexpr void fields(auto&& field) {
    field("seat", &View::seat);
    field("phase", &View::phase);
    field("round", &View::round, within(1, 100));
    field("clock", &View::clock, any_timer);
    field("phase_left", &View::phase_left, within(0, 100'000));
    field("is_over", &View::is_over);
    field("dt", &View::dt, any_tick_length);
    field("arena_radius", &View::arena_radius, any_arena_radius);
    field("sudden_death", &View::sudden_death);
    field("safe_radius", &View::safe_radius, within(0, 100));
    field("tops", &View::tops);
    field("projectiles", &View::projectiles);
    field("obstacles", &View::obstacles);
    field("loadouts", &View::loadouts);
    field("rounds", &View::rounds);
    field("mode", &View::mode);
    field("arena", &View::arena);
    field("own_parts", &View::own_parts);
    field("rival", &View::rival);
  }

  [[nodiscard]] std::size_t seats() const { return loadouts.size(); }
  /// A side is named by its first seat.
  [[nodiscard]] Seat side_of(Seat whose) const { return mode == Mode::teams ? seat_at(index(whose) % 2) : whose; }
  [[nodiscard]] std::size_t sides() const { return mode == Mode::teams ? 2 : seats(); }
  [[nodiscard]] bool are_rivals(Seat one, Seat other) const { return side_of(one) != side_of(other); }
  [[nodiscard]] bool affects(const Obstacle& obstacle, Seat whose) const {
    return !obstacle.spec.spares_owner || !obstacle.seat || are_rivals(*obstacle.seat, whose);
  }
  /// Whether the top stands in it, as in a zone.
  [[nodiscard]] bool holds(const Obstacle& obstacle, const Top& top) const;

  [[nodiscard]] const Loadout& loadout(const Top& top) const { return loadouts[index(top.seat)]; }
  [[nodiscard]] const Stats& stats(const Top& top) const { return loadout(top).stats; }
  [[nodiscard]] Ticks ticks(Seconds time) const { return to_ticks(time, dt); }
  [[nodiscard]] Seconds seconds(Ticks time) const { return to_seconds(time, dt); }

  /// Of the top's full spin, from 0 to 1.
  [[nodiscard]] float spin_share(const Top& top) const { return std::min(1.F, top.spin / stats(top).spin_hp_max); }
  [[nodiscard]] int wins(Seat whose) const;
  /// The side with more rounds than any other. Among many, the latest to win breaks a tie.
  [[nodiscard]] std::optional<Seat> leader() const;
  [[nodiscard]] const Top* find_top(EntityId id) const;
  /// Null if every rival is out. The earlier in the list wins a tie.
  [[nodiscard]] const Top* nearest_rival(const Top& top) const;
  /// The unit vector towards it.
  [[nodiscard]] Vec2 way_to_rival(const Top& top, Vec2 if_there_is_none) const;
};

/// How far the top's spin angle turns in one tick. It falls with spin.
Radians turn_per_tick(const Tuning& tuning, const View& world, const Top& top);

/// The fastest that thrust can take the top, with its statuses and slows.
Speed thrust_cap(const Tuning& tuning, const View& world, const Top& top);

}  // namespace quarters::top
