// What the rules report to screens, scripts and stories. Every amount is what was really applied.
#pragma once

#include <optional>
#include <variant>

#include "games/top/rules/view.hpp"

namespace quarters::top {
namespace event {

constexpr Pair place{"x", "y"};

struct Countdown {
  static constexpr std::string_view type = "countdown";
  int seconds = 0;
  QUARTERS_FIELDS(Countdown, seconds)
};

struct RoundStarted {
  static constexpr std::string_view type = "round_started";
  int round = 0;
  QUARTERS_FIELDS(RoundStarted, round)
};

/// `b` is null for the wall. The normal points from `a` into what it hit.
struct Collision {
  static constexpr std::string_view type = "collision";
  EntityId a{};
  std::optional<EntityId> b;
  float impulse = 0;
  Vec2 normal;
  Vec2 point;

  static constexpr void fields(auto&& field) {
    field("a", &Collision::a);
    field("b", &Collision::b);
    field("impulse", &Collision::impulse);
    field("normal", &Collision::normal);
    field(place, &Collision::point);
  }
};

/// `src` is the top responsible, and null for the arena, the ring and drain.
struct Damage {
  static constexpr std::string_view type = "damage";
  std::optional<EntityId> src;
  EntityId dst{};
  DamageKind kind{};
  Spin amount;
  Spin left;  ///< After this blow, and before the tick's later ones.
  Vec2 point;

  static constexpr void fields(auto&& field) {
    field("src", &Damage::src);
    field("dst", &Damage::dst);
    field("kind", &Damage::kind);
    field("amount", &Damage::amount);
    field("left", &Damage::left);
    field(place, &Damage::point);
  }
};

struct Heal {
  static constexpr std::string_view type = "heal";
  EntityId dst{};
  Spin amount;
  QUARTERS_FIELDS(Heal, dst, amount)
};

struct Controlled {
  static constexpr std::string_view type = "control";
  std::optional<EntityId> src;
  EntityId dst{};
  Control control;
  QUARTERS_FIELDS(Controlled, src, dst, control)
};

struct StatusGained {
  static constexpr std::string_view type = "status";
  std::optional<EntityId> src;
  EntityId dst{};
  ShortText name;
  bool renewed = false;
  QUARTERS_FIELDS(StatusGained, src, dst, name, renewed)
};

struct Shot {
  static constexpr std::string_view type = "shot";
  EntityId src{};
  int pellets = 0;
  QUARTERS_FIELDS(Shot, src, pellets)
};

struct Overheated {
  static constexpr std::string_view type = "overheated";
  EntityId src{};
  QUARTERS_FIELDS(Overheated, src)
};

struct SkillUsed {
  static constexpr std::string_view type = "skill";
  EntityId src{};
  QUARTERS_FIELDS(SkillUsed, src)
};

struct ObstacleSpawned {
  static constexpr std::string_view type = "obstacle_spawned";
  std::optional<EntityId> src;
  EntityId id{};
  QUARTERS_FIELDS(ObstacleSpawned, src, id)
};

struct Cloned {
  static constexpr std::string_view type = "cloned";
  EntityId src{};
  EntityId id{};
  Spin spin;
  QUARTERS_FIELDS(Cloned, src, id, spin)
};

QUARTERS_ENUM(Thing, projectile, obstacle, clone)

struct Despawned {
  static constexpr std::string_view type = "despawned";
  EntityId id{};
  Thing thing{};
  std::optional<Seat> seat;
  Vec2 point;

  static constexpr void fields(auto&& field) {
    field("id", &Despawned::id);
    field("thing", &Despawned::thing);
    field("seat", &Despawned::seat);
    field(place, &Despawned::point);
  }
};

struct SuddenDeath {
  static constexpr std::string_view type = "sudden_death";
  QUARTERS_FIELDS(SuddenDeath)
};

struct Knockout {
  static constexpr std::string_view type = "knockout";
  EntityId dst{};
  DamageKind kind{};
  QUARTERS_FIELDS(Knockout, dst, kind)
};

struct RoundEnded {
  static constexpr std::string_view type = "round_ended";
  int round = 0;
  std::optional<Seat> winner;
  Ending ending{};
  QUARTERS_FIELDS(RoundEnded, round, winner, ending)
};

struct MatchEnded {
  static constexpr std::string_view type = "match_ended";
  std::optional<Seat> winner;
  QUARTERS_FIELDS(MatchEnded, winner)
};

QUARTERS_ENUM(Cap, events, hook_depth, projectiles, obstacles, tops)

/// Something was dropped this tick, to keep it bounded.
struct CapReached {
  static constexpr std::string_view type = "cap_reached";
  Cap cap{};
  int dropped = 0;
  QUARTERS_FIELDS(CapReached, cap, dropped)
};

}  // namespace event

using Event = std::variant<event::Countdown, event::RoundStarted, event::Collision, event::Damage, event::Heal,
                           event::Controlled, event::StatusGained, event::Shot, event::Overheated, event::SkillUsed,
                           event::ObstacleSpawned, event::Cloned, event::Despawned, event::SuddenDeath, event::Knockout,
                           event::RoundEnded, event::MatchEnded, event::CapReached>;

}  // namespace quarters::top
