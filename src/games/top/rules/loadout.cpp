#include "games/top/rules/loadout.hpp"

#include <algorithm>

namespace quarters::top {
namespace {

float base_value(const BaseStats& base, Stat stat) {
  switch (stat) {
    case Stat::spin_hp_max:
      return base.spin_hp_max.value;
    case Stat::radius:
      return base.radius.value;
    case Stat::move_speed:
      return base.move_speed.value;
    case Stat::stability:
    case Stat::recoil_absorb:
      return 0;
    case Stat::accel:
    case Stat::spin_efficiency:
    case Stat::spin_rate:
    case Stat::damage_out:
    case Stat::weapon_damage_out:
    case Stat::damage_in:
    case Stat::wall_penalty:
    case Stat::fire_rate:
      break;
  }
  return 1;
}

float modified(const Tuning& tuning, std::span<const Part* const> parts, Stat stat) {
  float sum = base_value(parts.front()->base.value_or(BaseStats{}), stat);
  float product = 1;
  for (const Part* part : parts) {
    sum += part->stats[stat].add;
    product *= part->stats[stat].mul;
  }
  float value = sum * product;
  for (const Part* part : parts) {
    value = std::max(value, part->stats[stat].min.value_or(value));
    value = std::min(value, part->stats[stat].max.value_or(value));
  }
  return std::clamp(value, tuning.limits[stat].min, tuning.limits[stat].max);
}

Multiplier size_factor(const Tuning& tuning, Metres radius, float coefficient) {
  return as_factor(Multiplier{1 + (coefficient * (radius - tuning.size_radius_ref).value)});
}

}  // namespace

Multiplier control_multiplier(std::span<const float> reductions) {
  float product = 1;
  for (const float reduction : reductions) {
    product *= 1 + reduction;
  }
  return Multiplier{std::max(0.F, 1 - (product - 1))};
}

Stats effective_stats(const Tuning& tuning, std::span<const Part* const> parts) {
  const auto stat = [&](Stat which) { return modified(tuning, parts, which); };
  std::vector<float> reductions;
  for (const Part* part : parts) {
    reductions.push_back(part->control_reduction);
  }
  const Metres radius{stat(Stat::radius)};
  return {
      .spin_hp_max = Spin{stat(Stat::spin_hp_max)},
      .radius = radius,
      .move_speed = std::min(Speed{stat(Stat::move_speed)}, tuning.max_speed),
      .accel = Multiplier{stat(Stat::accel)},
      .stability = stat(Stat::stability),
      .recoil_absorb = stat(Stat::recoil_absorb),
      .spin_rate = Multiplier{stat(Stat::spin_rate)},
      .control_multiplier = control_multiplier(reductions),
      .spin_drain_idle_per_sec = tuning.spin_drain_idle_per_sec * size_factor(tuning, radius, tuning.size_drain_k) /
                                 stat(Stat::spin_efficiency),
      .spin_drain_on_wall_hit = tuning.spin_drain_on_wall_hit,
      .spin_drain_on_top_hit = tuning.spin_drain_on_top_hit,
      .damage_out = Multiplier{stat(Stat::damage_out)},
      .weapon_damage_out = Multiplier{stat(Stat::weapon_damage_out)},
      .damage_in = Multiplier{stat(Stat::damage_in)},
      .size_intake = size_factor(tuning, radius, tuning.size_damage_k),
      .wall_penalty = Multiplier{stat(Stat::wall_penalty)},
      .fire_rate = Multiplier{stat(Stat::fire_rate)},
  };
}

EnumMap<Slot, const Part*> parts_of(const Rules& rules, const Build& build) {
  EnumMap<Slot, const Part*> parts;
  for (const Slot slot : all_of<Slot>()) {
    parts[slot] = rules.part(build, slot);
  }
  return parts;
}

Loadout equip(const Rules& rules, const Build& build) {
  const EnumMap<Slot, const Part*> parts = parts_of(rules, build);
  Loadout loadout{.build = build,
                  .stats = effective_stats(rules.tuning, parts.items),
                  .melee = parts[Slot::weapon_wheel]->melee,
                  .ranged = parts[Slot::weapon_wheel]->ranged,
                  .skill = parts[Slot::chassis]->skill};
  for (const Part* part : parts.items) {
    for (const Trigger trigger : all_of<Trigger>()) {
      if (const std::optional<Hook>& hook = part->hooks[trigger]) {
        loadout.hooks.push_back({.trigger = trigger, .hook = *hook});
      }
    }
  }
  return loadout;
}

}  // namespace quarters::top
