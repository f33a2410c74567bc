// What the systems of one tick hand to each other. None of it outlives the tick, so it may hold pointers.
#pragma once

#include <span>
#include <variant>
#include <vector>

#include "games/top/rules/events.hpp"
#include "games/top/rules/geometry.hpp"

namespace quarters::top {

/// Normals point from the top or shot named first into what it touched.
namespace contact {

struct Tops {
  Top* a;
  Top* b;
  Vec2 normal;
  Speed closing;
  float lead;  ///< Who brought the speed: 1 if `a` alone, -1 if `b` alone, and 0 head-on.
  float impulse;
};

struct Wall {
  Top* top;
  Vec2 normal;
  Speed closing;
};

struct WithObstacle {
  Top* top;
  Obstacle* obstacle;
  Vec2 normal;
  Speed closing;
};

struct Blade {
  Top* attacker;
  Top* target;
  Vec2 normal;
  Speed closing;
};

/// `target` is null where the wall or an obstacle stopped the shot.
struct Shot {
  Projectile* shot;
  Top* target;
  bool is_spent;
};

}  // namespace contact

using Contact = std::variant<contact::Tops, contact::Wall, contact::WithObstacle, contact::Blade, contact::Shot>;

/// Events that have not happened yet. Hooks may change them or add more, and only then are they applied.
namespace pending {

struct Collision {
  Top* top;
  event::Collision report;
};

struct DealDamage {
  Top* src;  ///< Null where no top is responsible.
  Top* dst;
  DamageKind kind;
  Spin amount;
  Vec2 point;
  Multiplier weapon = unchanged;
  Multiplier output = unchanged;
  Multiplier intake = unchanged;
};

struct Heal {
  Top* dst;
  Spin amount;
};

struct ApplyControl {
  Top* src;
  Top* dst;
  Control control;
  Vec2 direction;  ///< Of a knockback.
};

struct ApplyStatus {
  Top* src;
  Top* dst;
  const StatusSpec* spec;
};

struct SpawnProjectile {
  Top* src;
  const Ranged* spec;
  int pellets;
  Degrees spread;
};

struct SpawnObstacle {
  Top* src;
  const ObstacleSpec* spec;
  Vec2 position;
  Vec2 facing;
};

/// By seat, because one clone may move the list of tops before the next is made.
struct SpawnClone {
  Seat seat;
  const Clone* spec;
};

/// By index, because spawning in the same tick may move the lists.
struct Despawn {
  event::Thing thing;
  std::size_t at;
};

}  // namespace pending

using PendingEvent =
    std::variant<pending::Collision, pending::DealDamage, pending::Heal, pending::ApplyControl, pending::ApplyStatus,
                 pending::SpawnProjectile, pending::SpawnObstacle, pending::SpawnClone, pending::Despawn>;

struct Queued {
  Queued(const auto& what, int how_deep) : event(what), depth(how_deep) {}

  PendingEvent event;
  int depth = 0;  ///< How many hooks led to it.
};

/// A top's way through the tick.
struct Sweep {
  Vec2 from;
  Radians from_angle;
  Radians turned;
};

struct Meeting {
  float time;  ///< The share of the tick at which they touch.
  std::size_t a;
  std::size_t b;

  auto operator<=>(const Meeting&) const = default;
};

struct Pipeline {
  std::vector<Sweep> sweeps;  ///< One for each top.
  BroadPhase tops;
  BroadPhase obstacles;
  std::vector<Meeting> meetings;
  std::vector<Contact> contacts;
  std::vector<Queued> queue;
  std::vector<Queued> raised;  ///< By hooks, and kept apart until the event that they are working on is done with.
  EnumMap<event::Cap, int> dropped;

  /// Drops the event, and counts that, if it is past a cap.
  [[gnu::always_inline]] void push(const Tuning& tuning, const auto& event, int depth = 0) {
    if (depth > tuning.max_hook_depth) {
      ++dropped[event::Cap::hook_depth];
    } else if (std::ssize(queue) + std::ssize(raised) >= tuning.max_events_per_tick) {
      ++dropped[event::Cap::events];
    } else {
      (depth > 0 ? raised : queue).emplace_back(event, depth);
    }
  }

  /// Never dropped, or a spent shot or mine would strike again. Their own caps bound these.
  void push_despawn(event::Thing thing, std::size_t at) { queue.emplace_back(pending::Despawn{thing, at}, 0); }

  /// Damage, and the controls that come with it.
  void push_blow(const Tuning& tuning, const pending::DealDamage& damage, std::span<const Control> controls,
                 Vec2 direction, int depth = 0) {
    if (damage.amount > Spin{}) {
      push(tuning, damage, depth);
    }
    for (const Control& control : controls) {
      push(tuning,
           pending::ApplyControl{.src = damage.src, .dst = damage.dst, .control = control, .direction = direction},
           depth);
    }
  }
};

}  // namespace quarters::top
