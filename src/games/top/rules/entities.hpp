// The things in the ring. Positions are metres from its centre, and velocities metres a second.
#pragma once

#include <vector>

#include "games/top/rules/parts.hpp"
#include "kernel/entity.hpp"
#include "kernel/game.hpp"

namespace quarters::top {

constexpr std::size_t most_tops = 64;
constexpr std::size_t most_obstacles = 64;
constexpr std::size_t most_projectiles = 4096;

constexpr Limit any_coordinate = within(-10'000, 10'000);
constexpr Limit any_timer = within(0, 1e9);
constexpr Limit any_angle = within(0, 7);
constexpr Ticks never{1'000'000'000};
/// Rounding may leave a top this far into a solid or the wall.
constexpr Metres overlap_slack{0.002F};

struct ActiveStatus {
  StatusSpec spec;
  std::optional<EntityId> source;  ///< Nothing for the arena.
  Ticks left;

  static constexpr void fields(auto&& field) {
    field("spec", &ActiveStatus::spec, required);
    field("source", &ActiveStatus::source);
    field("left", &ActiveStatus::left, any_timer);
  }
};

struct ActiveSlow {
  float ratio = 0;
  Ticks left;

  static constexpr void fields(auto&& field) {
    field("ratio", &ActiveSlow::ratio, within(0, 1));
    field("left", &ActiveSlow::left, any_timer);
  }
};

struct Gun {
  Radians aim;
  float heat = 0;
  bool overheated = false;
  Ticks reloading;
  int burst_left = 0;

  static constexpr void fields(auto&& field) {
    field("aim", &Gun::aim, any_angle);
    field("heat", &Gun::heat, within(0, 1));
    field("overheated", &Gun::overheated);
    field("reloading", &Gun::reloading, any_timer);
    field("burst_left", &Gun::burst_left, within(0, 16));
  }

  [[nodiscard]] bool is_ready() const { return !overheated && !is_running(reloading); }
};

struct Top {
  EntityId id{};
  Seat seat{};
  Vec2 position;
  Vec2 velocity;
  Metres radius;
  Spin spin;
  bool out = false;  ///< Set after the tick that took its last spin, so that simultaneous blows all land.
  Radians angle;
  int hits_this_rotation = 0;
  Gun gun;
  Ticks skill_cooldown;
  Ticks stunned;
  Vec2 knock_step;  ///< Moved each tick while `knocked` runs.
  Ticks knocked;
  std::vector<ActiveSlow> slows;
  std::vector<ActiveStatus> statuses;
  std::vector<Ticks> hook_cooldowns;  ///< One for each hook of its loadout. A clone has none.
  std::optional<Ticks> clone_left;    ///< Only a clone has this.

  static constexpr void fields(auto&& field) {
    field("id", &Top::id);
    field("seat", &Top::seat);
    field(Pair{"x", "y"}, &Top::position, any_coordinate);
    field(Pair{"vx", "vy"}, &Top::velocity, any_coordinate);
    field("radius", &Top::radius, hard_limit(Stat::radius));
    field("spin", &Top::spin, within(0, 10'000));
    field("out", &Top::out);
    field("angle", &Top::angle, any_angle);
    field("hits_this_rotation", &Top::hits_this_rotation, any_timer);
    field("gun", &Top::gun);
    field("skill_cooldown", &Top::skill_cooldown, any_timer);
    field("stunned", &Top::stunned, any_timer);
    field(Pair{"knock_x", "knock_y"}, &Top::knock_step, any_coordinate);
    field("knocked", &Top::knocked, any_timer);
    field("slows", &Top::slows);
    field("statuses", &Top::statuses);
    field("hook_cooldowns", &Top::hook_cooldowns, any_timer);
    field("clone_left", &Top::clone_left, any_timer);
  }

  [[nodiscard]] bool is_clone() const { return clone_left.has_value(); }
  [[nodiscard]] bool can_act() const { return !out && !is_running(stunned); }

  /// One multiplier of all its statuses together.
  [[nodiscard, gnu::always_inline]] Multiplier status_factor(Multiplier StatusSpec::* which) const {
    Multiplier product = unchanged;
    for (const ActiveStatus& status : statuses) {
      product = as_factor(product * as_factor(status.spec.*which));
    }
    return product;
  }

  /// The strongest slow wins, and a weaker one that outlasts it takes over.
  [[nodiscard]] ActiveSlow strongest_slow() const {
    return slows.empty() ? ActiveSlow{} : std::ranges::max(slows, {}, &ActiveSlow::ratio);
  }
};

struct Projectile {
  EntityId id{};
  EntityId owner{};
  Seat seat{};
  Vec2 position;
  Vec2 velocity;
  Metres radius;
  Ticks left;
  int pierces = 0;
  int bounces = 0;
  std::optional<EntityId> last_hit;  ///< What it is passing through.

  static constexpr void fields(auto&& field) {
    field("id", &Projectile::id);
    field("owner", &Projectile::owner);
    field("seat", &Projectile::seat);
    field(Pair{"x", "y"}, &Projectile::position, any_coordinate);
    field(Pair{"vx", "vy"}, &Projectile::velocity, any_coordinate);
    field("radius", &Projectile::radius, above(0, 2));
    field("left", &Projectile::left, any_timer);
    field("pierces", &Projectile::pierces, any_passes);
    field("bounces", &Projectile::bounces, any_passes);
    field("last_hit", &Projectile::last_hit);
  }
};

struct Obstacle {
  EntityId id{};
  std::optional<EntityId> owner;  ///< With `seat`, nothing for the arena's own.
  std::optional<Seat> seat;
  Vec2 position;
  Vec2 facing{1, 0};
  ObstacleSpec spec;
  Ticks spawned_at;
  Ticks expires_at;         ///< It is already inert on this tick.
  bool is_forming = false;  ///< A solid is inert until every top that it could trap is clear of it.

  static constexpr void fields(auto&& field) {
    field("id", &Obstacle::id);
    field("owner", &Obstacle::owner);
    field("seat", &Obstacle::seat);
    field(Pair{"x", "y"}, &Obstacle::position, any_coordinate);
    field(Pair{"facing_x", "facing_y"}, &Obstacle::facing, within(-1.001, 1.001));
    field("spec", &Obstacle::spec, required);
    field("spawned_at", &Obstacle::spawned_at, any_timer);
    field("expires_at", &Obstacle::expires_at, any_timer);
    field("is_forming", &Obstacle::is_forming);
  }

  [[nodiscard]] Outline outline() const { return {spec.shape, position, facing}; }
};

}  // namespace quarters::top
