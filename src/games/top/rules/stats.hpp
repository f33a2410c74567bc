// A top's stats in three layers: its base, its parts' modifiers, and the effective values that a tick reads.
#pragma once

#include <optional>

#include "games/top/rules/spin.hpp"

namespace quarters {
class Complaints;
}

namespace quarters::top {

/// What a part can modify.
QUARTERS_ENUM(Stat, spin_hp_max, radius, move_speed, accel, stability, spin_efficiency, recoil_absorb, spin_rate,
              damage_out, weapon_damage_out, damage_in, wall_penalty, fire_rate)

struct Bounds {
  float min = 0;
  float max = 0;

  static constexpr void fields(auto&& field) {
    field("min", &Bounds::min, required);
    field("max", &Bounds::max, required);
  }
};

/// The furthest that tables may take each stat. Past these the physics would not hold.
constexpr Limit hard_limit(Stat stat) {
  switch (stat) {
    case Stat::spin_hp_max:
      return within(1, 10'000);
    case Stat::radius:
      return within(0.1, 2);
    case Stat::move_speed:
      return within(0, 200);
    case Stat::stability:
      return within(0, 100);
    case Stat::recoil_absorb:
      return within(0, 1);
    case Stat::spin_efficiency:
    case Stat::spin_rate:
    case Stat::fire_rate:
      return within(0.1, largest_factor);
    case Stat::accel:
    case Stat::damage_out:
    case Stat::weapon_damage_out:
    case Stat::damage_in:
    case Stat::wall_penalty:
      break;
  }
  return within(0, largest_factor);
}

struct BaseStats {
  Spin spin_hp_max;
  Metres radius;
  Speed move_speed;

  static constexpr void fields(auto&& field) {
    field("spin_hp_max", &BaseStats::spin_hp_max, hard_limit(Stat::spin_hp_max));
    field("radius", &BaseStats::radius, hard_limit(Stat::radius));
    field("move_speed", &BaseStats::move_speed, above(0, 200));
  }
};

/// A stat is (base + every add) x every mul, then clamped.
struct Modifier {
  float add = 0;
  float mul = 1;
  std::optional<float> min;
  std::optional<float> max;

  static constexpr void fields(auto&& field) {
    field("add", &Modifier::add, within(-10'000, 10'000));
    field("mul", &Modifier::mul, within(0, largest_factor));
    field("min", &Modifier::min, within(0, 10'000));
    field("max", &Modifier::max, within(0, 10'000));
  }
  void check(Complaints& complaints) const;
};

/// Computed when a top is equipped. Statuses are a layer on top of these, applied where each is used.
struct Stats {
  Spin spin_hp_max;
  Metres radius;
  Speed move_speed;
  Multiplier accel = unchanged;
  float stability = 0;
  float recoil_absorb = 0;
  Multiplier spin_rate = unchanged;
  Multiplier control_multiplier = unchanged;
  SpinPerSecond spin_drain_idle_per_sec;
  Spin spin_drain_on_wall_hit;
  Spin spin_drain_on_top_hit;
  Multiplier damage_out = unchanged;
  Multiplier weapon_damage_out = unchanged;
  Multiplier damage_in = unchanged;
  Multiplier size_intake = unchanged;
  Multiplier wall_penalty = unchanged;
  Multiplier fire_rate = unchanged;

  static constexpr void fields(auto&& field) {
    field("spin_hp_max", &Stats::spin_hp_max, hard_limit(Stat::spin_hp_max));
    field("radius", &Stats::radius, hard_limit(Stat::radius));
    field("move_speed", &Stats::move_speed, hard_limit(Stat::move_speed));
    field("accel", &Stats::accel, hard_limit(Stat::accel));
    field("stability", &Stats::stability, hard_limit(Stat::stability));
    field("recoil_absorb", &Stats::recoil_absorb, hard_limit(Stat::recoil_absorb));
    field("spin_rate", &Stats::spin_rate, hard_limit(Stat::spin_rate));
    field("control_multiplier", &Stats::control_multiplier, within(0, 2));
    field("spin_drain_idle_per_sec", &Stats::spin_drain_idle_per_sec, within(0, 10'000));
    field("spin_drain_on_wall_hit", &Stats::spin_drain_on_wall_hit, within(0, 100));
    field("spin_drain_on_top_hit", &Stats::spin_drain_on_top_hit, within(0, 100));
    field("damage_out", &Stats::damage_out, hard_limit(Stat::damage_out));
    field("weapon_damage_out", &Stats::weapon_damage_out, hard_limit(Stat::weapon_damage_out));
    field("damage_in", &Stats::damage_in, hard_limit(Stat::damage_in));
    field("size_intake", &Stats::size_intake, within(0, largest_factor));
    field("wall_penalty", &Stats::wall_penalty, hard_limit(Stat::wall_penalty));
    field("fire_rate", &Stats::fire_rate, hard_limit(Stat::fire_rate));
  }

  [[nodiscard]] float mass() const { return 1 + stability; }
};

}  // namespace quarters::top
