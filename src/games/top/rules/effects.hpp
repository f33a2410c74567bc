// What a weapon, skill or hook can do to a top or leave in the ring.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "games/top/rules/shapes.hpp"
#include "games/top/rules/spin.hpp"
#include "kernel/text.hpp"

namespace quarters::top {

constexpr Limit any_damage = within(0, 1000);
constexpr Limit any_duration = above(0, 600);
constexpr Limit any_cooldown = within(0, 600);
constexpr Limit any_factor = within(0, largest_factor);

/// Blocks steering, attacks and the skill.
struct Stun {
  static constexpr std::string_view type = "stun";
  Seconds duration;
  static constexpr void fields(auto&& field) { field("duration", &Stun::duration, any_duration); }
};

struct Slow {
  static constexpr std::string_view type = "slow";
  Seconds duration;
  float ratio = 0;  ///< The share of speed and thrust that is lost.

  static constexpr void fields(auto&& field) {
    field("duration", &Slow::duration, any_duration);
    field("ratio", &Slow::ratio, above(0, 1));
  }
};

struct Knockback {
  static constexpr std::string_view type = "knockback";
  Metres distance;
  static constexpr void fields(auto&& field) { field("distance", &Knockback::distance, above(0, 50)); }
};

/// Each is scaled by the target's control multiplier.
using Control = std::variant<Stun, Slow, Knockback>;

/// A buff or debuff. Another of the same name renews it rather than stacking.
struct StatusSpec {
  ShortText name;
  ShortText skin;
  Seconds duration;
  SpinPerSecond damage_per_sec;
  Multiplier damage_out = unchanged;
  Multiplier weapon_damage_out = unchanged;
  Multiplier damage_in = unchanged;
  Multiplier wall_penalty = unchanged;
  Multiplier move_speed = unchanged;
  Multiplier fire_rate = unchanged;

  static constexpr void fields(auto&& field) {
    field("name", &StatusSpec::name, required);
    field("skin", &StatusSpec::skin);
    field("duration", &StatusSpec::duration, any_duration);
    field("damage_per_sec", &StatusSpec::damage_per_sec, any_damage);
    field("damage_out", &StatusSpec::damage_out, any_factor);
    field("weapon_damage_out", &StatusSpec::weapon_damage_out, any_factor);
    field("damage_in", &StatusSpec::damage_in, any_factor);
    field("wall_penalty", &StatusSpec::wall_penalty, any_factor);
    field("move_speed", &StatusSpec::move_speed, any_factor);
    field("fire_rate", &StatusSpec::fire_rate, within(0.1, largest_factor));
  }

  [[nodiscard]] bool is_harmful() const {
    return damage_per_sec > SpinPerSecond{} || std::max(damage_in, wall_penalty) > unchanged ||
           std::min({damage_out, weapon_damage_out, move_speed, fire_rate}) < unchanged;
  }
};

/// Something in the ring, whose behaviours combine. One that is not solid is a zone of the floor.
struct ObstacleSpec {
  ShortText name;
  ShortText skin;
  Shape shape;
  std::optional<Seconds> lifetime;  ///< Without one it lasts the round.
  bool solid = false;               ///< Reflects tops and stops shots.
  bool breaks = false;              ///< Is spent by the first top to touch it.
  bool spares_owner = false;        ///< Its owner's side and their shots pass through.

  // For a top that touches it, once in each contact cooldown.
  Spin damage;
  Spin heal;
  std::optional<Control> control;
  std::optional<StatusSpec> status;

  // For as long as a top's centre is in it. The first two are in metres a second, each second.
  float boost = 0;  ///< The way that it faces.
  float pull = 0;   ///< To its centre.
  Multiplier damage_out = unchanged;
  Multiplier damage_in = unchanged;

  static constexpr void fields(auto&& field) {
    field("name", &ObstacleSpec::name, required);
    field("skin", &ObstacleSpec::skin);
    field("shape", &ObstacleSpec::shape, required);
    field("lifetime", &ObstacleSpec::lifetime, any_duration);
    field("solid", &ObstacleSpec::solid);
    field("breaks", &ObstacleSpec::breaks);
    field("spares_owner", &ObstacleSpec::spares_owner);
    field("damage", &ObstacleSpec::damage, any_damage);
    field("heal", &ObstacleSpec::heal, any_damage);
    field("control", &ObstacleSpec::control);
    field("status", &ObstacleSpec::status);
    field("boost", &ObstacleSpec::boost, within(0, 200));
    field("pull", &ObstacleSpec::pull, within(-200, 200));
    field("damage_out", &ObstacleSpec::damage_out, any_factor);
    field("damage_in", &ObstacleSpec::damage_in, any_factor);
  }

  [[nodiscard]] bool is_lasting_solid() const { return solid && !breaks; }
};

/// `on_hit` is when the hook's top damages another by a collision, a weapon, a skill or a hook.
QUARTERS_ENUM(Trigger, on_hit, on_tick, on_wall_collision, on_fire_projectile)

/// `rival` is the top that was hit or, for the other triggers, the nearest one.
QUARTERS_ENUM(Target, self, rival)

/// Everything that it names happens to the target. An obstacle is dropped where the target stands.
struct Hook {
  Target target = Target::self;
  Seconds cooldown;  ///< For `on_tick`, its period.
  Spin damage;
  Spin heal;
  std::vector<Control> controls;
  std::optional<StatusSpec> status;
  std::optional<ObstacleSpec> obstacle;
  int pellets = 0;  ///< With `spread`, added to the shot that fires an `on_fire_projectile`.
  Degrees spread;

  static constexpr void fields(auto&& field) {
    field("target", &Hook::target);
    field("cooldown", &Hook::cooldown, any_cooldown);
    field("damage", &Hook::damage, any_damage);
    field("heal", &Hook::heal, any_damage);
    field("controls", &Hook::controls);
    field("status", &Hook::status);
    field("obstacle", &Hook::obstacle);
    field("pellets", &Hook::pellets, within(0, 16));
    field("spread", &Hook::spread, within(-360, 360));
  }
};

}  // namespace quarters::top
