// Equipping: a build's parts folded, once, into everything that a tick needs to read.
#pragma once

#include <span>
#include <vector>

#include "games/top/rules/rules.hpp"

namespace quarters::top {

struct FittedHook {
  Trigger trigger{};
  Hook hook;
  QUARTERS_FIELDS(FittedHook, trigger, hook)
};

/// Held by value, so that a match goes on even if a reload takes one of its parts away.
struct Loadout {
  Build build;
  Stats stats;
  std::optional<Melee> melee;
  std::optional<Ranged> ranged;
  std::optional<Skill> skill;
  std::vector<FittedHook> hooks;  ///< In slot order.

  static constexpr void fields(auto&& field) {
    field("build", &Loadout::build, required);
    field("stats", &Loadout::stats, required);
    field("melee", &Loadout::melee);
    field("ranged", &Loadout::ranged);
    field("skill", &Loadout::skill);
    field("hooks", &Loadout::hooks);
  }
};

/// m = max(0, 1 - R), where R is the product of each (1 + r), less 1.
Multiplier control_multiplier(std::span<const float> reductions);

/// The first part is the body. Fewer than all five give the stats part of the way through equipping.
Stats effective_stats(const Tuning& tuning, std::span<const Part* const> parts);

/// In slot order. No part of the build may be missing.
EnumMap<Slot, const Part*> parts_of(const Rules& rules, const Build& build);

/// No part of the build may be missing.
Loadout equip(const Rules& rules, const Build& build);

}  // namespace quarters::top
