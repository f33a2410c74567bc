// A top's body and its four parts, as the tables describe them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/top/rules/effects.hpp"
#include "games/top/rules/stats.hpp"

namespace quarters::top {

/// The body comes first, so that its base stats are there before the parts modify them.
QUARTERS_ENUM(Slot, top, weapon_wheel, shaft, chassis, trait_screw)

QUARTERS_ENUM(WeaponKind, melee, ranged, hybrid)
QUARTERS_ENUM(AimMode, follow_spin, seek_nearest_target)

constexpr Limit any_passes = within(0, 100);

using DegreesPerSecond = Quantity<struct DegreesPerSecondUnit>;

/// Blades, spaced evenly from the spin angle, that hit as they sweep.
struct Melee {
  Spin base_damage;
  int blades = 0;
  float reach = 0;  ///< Past the rim, in the top's own radii.
  Degrees arc;      ///< The width of one blade.
  Seconds hit_cooldown;
  std::optional<int> max_hits_per_rotation;
  std::vector<Control> controls;

  static constexpr void fields(auto&& field) {
    field("base_damage", &Melee::base_damage, any_damage);
    field("blades", &Melee::blades, within(1, 32));
    field("reach", &Melee::reach, above(0, 3));
    field("arc", &Melee::arc, within(0, 360));
    field("hit_cooldown", &Melee::hit_cooldown, above(0, 600));
    field("max_hits_per_rotation", &Melee::max_hits_per_rotation, within(1, 100));
    field("controls", &Melee::controls);
  }
};

struct Ranged {
  AimMode aim = AimMode::follow_spin;
  DegreesPerSecond turn_rate;  ///< Of a seeking muzzle.
  float shots_per_sec = 0;
  int burst = 1;  ///< Shots for each pull of the trigger.
  Seconds burst_gap;
  int pellets = 1;
  Degrees spread;  ///< The width of the fan of pellets.
  Degrees jitter;  ///< Each pellet strays by up to this much.
  Spin projectile_damage;
  Speed projectile_speed;
  Metres projectile_radius;
  Metres range;
  int pierce = 0;           ///< Tops and solids that a pellet passes through.
  int bounce = 0;           ///< Times that it comes off the wall or a solid.
  float heat_per_shot = 0;  ///< The gun overheats at 1.
  float cooling_per_sec = 0;
  Speed recoil;
  std::vector<Control> controls;

  static constexpr void fields(auto&& field) {
    field("aim", &Ranged::aim);
    field("turn_rate", &Ranged::turn_rate, within(0, 36'000));
    field("shots_per_sec", &Ranged::shots_per_sec, within(0.05, 120));
    field("burst", &Ranged::burst, within(1, 16));
    field("burst_gap", &Ranged::burst_gap, within(0, 2));
    field("pellets", &Ranged::pellets, within(1, 64));
    field("spread", &Ranged::spread, within(0, 360));
    field("jitter", &Ranged::jitter, within(0, 180));
    field("projectile_damage", &Ranged::projectile_damage, any_damage);
    field("projectile_speed", &Ranged::projectile_speed, within(0.5, 1000));
    field("projectile_radius", &Ranged::projectile_radius, within(0.02, 2));
    field("range", &Ranged::range, within(0.5, 200));
    field("pierce", &Ranged::pierce, any_passes);
    field("bounce", &Ranged::bounce, any_passes);
    field("heat_per_shot", &Ranged::heat_per_shot, within(0, 1));
    field("cooling_per_sec", &Ranged::cooling_per_sec, within(0.01, 100));
    field("recoil", &Ranged::recoil, within(0, 100));
    field("controls", &Ranged::controls);
  }
};

/// Hits every rival within a distance of the top's rim.
struct Blast {
  Metres reach;
  Spin damage;
  std::vector<Control> controls;

  static constexpr void fields(auto&& field) {
    field("reach", &Blast::reach, above(0, 200));
    field("damage", &Blast::damage, any_damage);
    field("controls", &Blast::controls);
  }
};

/// A double that charges the nearest rival with its body and blades. It has no gun, skill or hooks.
struct Clone {
  float spin_share = 0;
  Seconds lifetime;
  Multiplier damage_out = unchanged;

  static constexpr void fields(auto&& field) {
    field("spin_share", &Clone::spin_share, within(0.01, 1));
    field("lifetime", &Clone::lifetime, any_duration);
    field("damage_out", &Clone::damage_out, any_factor);
  }
};

/// An obstacle that is thrown towards the nearest rival, and faces it.
struct Drop {
  Metres distance;
  ObstacleSpec obstacle;

  static constexpr void fields(auto&& field) {
    field("distance", &Drop::distance, within(0, 50));
    field("obstacle", &Drop::obstacle, required);
  }
};

/// Does everything that it names.
struct Skill {
  ShortText name;
  ShortText skin;
  Seconds cooldown;
  std::optional<Speed> dash;
  std::optional<StatusSpec> status;
  std::optional<Blast> blast;
  std::optional<Clone> clone;
  std::optional<Drop> drop;

  static constexpr void fields(auto&& field) {
    field("name", &Skill::name, required);
    field("skin", &Skill::skin);
    field("cooldown", &Skill::cooldown, above(0, 600));
    field("dash", &Skill::dash, above(0, 200));
    field("status", &Skill::status);
    field("blast", &Skill::blast);
    field("clone", &Skill::clone);
    field("drop", &Skill::drop);
  }
};

/// One shape serves every slot. `Rules::check` holds each slot to what it may have.
struct Part {
  std::string name;
  std::string blurb;
  ShortText skin;
  std::optional<BaseStats> base;
  EnumMap<Stat, Modifier> stats;
  float control_reduction = 0;
  std::optional<Melee> melee;
  std::optional<Ranged> ranged;
  std::optional<Skill> skill;
  EnumMap<Trigger, std::optional<Hook>> hooks;

  static constexpr void fields(auto&& field) {
    field("name", &Part::name, required);
    field("blurb", &Part::blurb);
    field("skin", &Part::skin);
    field("base", &Part::base);
    field("stats", &Part::stats);
    field("control_reduction", &Part::control_reduction, above(-1, 10));
    field("melee", &Part::melee);
    field("ranged", &Part::ranged);
    field("skill", &Part::skill);
    field("hooks", &Part::hooks);
  }

  /// Of a weapon wheel.
  [[nodiscard]] WeaponKind weapon_kind() const {
    if (melee && ranged) {
      return WeaponKind::hybrid;
    }
    return ranged ? WeaponKind::ranged : WeaponKind::melee;
  }
};

/// One that a player made in the Workshop. Its id starts with a mark that no table's can.
struct OwnPart {
  static constexpr char mark = '@';

  Slot slot{};
  std::string id;
  Part spec;

  static constexpr void fields(auto&& field) {
    field("slot", &OwnPart::slot, required);
    field("id", &OwnPart::id, required);
    field("spec", &OwnPart::spec, required);
  }
  void check(Complaints& complaints) const;
};

/// The id of the part in each slot.
using Build = EnumMap<Slot, std::string>;

}  // namespace quarters::top
