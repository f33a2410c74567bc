// The checks on the tables that span several fields.
#include "games/top/rules/rules.hpp"

#include <fmt/core.h>

#include "kernel/decoder.hpp"

namespace quarters::top {
namespace {

constexpr EnumMap<Slot, std::string_view> table_names{{"tops", "weapons", "shafts", "chassis", "screws"}};

/// Options and share codes spell a build as its ids with slashes between them.
void check_id(std::string_view table, std::string_view id, Complaints& complaints) {
  if (id.empty() || id != trim(id) || id.find('/') != std::string_view::npos) {
    complaints.add(fmt::format("{}.{}", table, id), "an id cannot be empty, hold a slash, or start or end in a space");
  }
}

void check_slot(Slot slot, const Entry<Part>& entry, Complaints& complaints) {
  const Part& part = entry.spec;
  const std::string path = fmt::format("{}.{}", table_names[slot], entry.id);
  const auto only_in = [&](Slot owner, bool has, std::string_view key) {
    if (has && slot != owner) {
      complaints.add(fmt::format("{}.{}", path, key), fmt::format("only {} have this", table_names[owner]));
    }
  };
  only_in(Slot::top, part.base.has_value(), "base");
  only_in(Slot::weapon_wheel, part.melee.has_value(), "melee");
  only_in(Slot::weapon_wheel, part.ranged.has_value(), "ranged");
  only_in(Slot::chassis, part.skill.has_value(), "skill");
  if (slot == Slot::top && !part.base) {
    complaints.add(path + ".base", "is missing");
  }
  if (slot == Slot::weapon_wheel && !part.melee && !part.ranged) {
    complaints.add(path, "needs melee, ranged or both");
  }
}

void check_preset(const Rules& rules, const Entry<Preset>& preset, Complaints& complaints) {
  for (const Slot slot : all_of<Slot>()) {
    const std::string& id = preset.spec.parts[slot];
    if (rules.parts(slot).find(id) == nullptr) {
      complaints.add(fmt::format("builds.{}.parts.{}", preset.id, name_of(slot)),
                     fmt::format("{} is unknown; {}", in_quotes(id), suggest(id, rules.parts(slot).ids())));
    }
  }
}

}  // namespace

void Modifier::check(Complaints& complaints) const {
  if (min && max && *min > *max) {
    complaints.add("min", fmt::format("{} is more than max, {}", *min, *max));
  }
}

void Tuning::check(Complaints& complaints) const {
  for (const Stat stat : all_of<Stat>()) {
    const Bounds bounds = limits[stat];
    const Limit hard = hard_limit(stat);
    if (bounds.min < static_cast<float>(hard.low) || bounds.min > bounds.max ||
        bounds.max > static_cast<float>(hard.high)) {
      complaints.add(fmt::format("limits.{}", name_of(stat)), fmt::format("{} to {} is out of range; allowed: {} to {}",
                                                                          bounds.min, bounds.max, hard.low, hard.high));
    }
  }
  if (rounds_to_win > max_rounds) {
    complaints.add("rounds_to_win",
                   fmt::format("{} is out of range; allowed: 1 to max_rounds, {}", rounds_to_win, max_rounds));
  }
}

void Rules::check(Complaints& complaints) const {
  for (const Slot slot : all_of<Slot>()) {
    for (const Entry<Part>& entry : parts(slot).entries) {
      check_id(table_names[slot], entry.id, complaints);
      check_slot(slot, entry, complaints);
    }
  }
  // A sound preset also shows that no slot's table is empty.
  if (builds.entries.empty()) {
    complaints.add("builds", "needs at least one build");
  }
  for (const Entry<Preset>& preset : builds.entries) {
    check_id("builds", preset.id, complaints);
    check_preset(*this, preset, complaints);
  }
  for (const Entry<BotSpec>& bot : bots.entries) {
    check_id("bots", bot.id, complaints);
  }
  if (bots.find("greedy") == nullptr) {
    complaints.add("bots.greedy", "is missing");
  }
}

const Catalogue<Part>& Rules::parts(Slot slot) const {
  switch (slot) {
    case Slot::weapon_wheel:
      return weapons;
    case Slot::shaft:
      return shafts;
    case Slot::chassis:
      return chassis;
    case Slot::trait_screw:
      return screws;
    case Slot::top:
      break;
  }
  return tops;
}

std::optional<Slot> Rules::missing_part(const Build& build) const {
  for (const Slot slot : all_of<Slot>()) {
    if (part(build, slot) == nullptr) {
      return slot;
    }
  }
  return std::nullopt;
}

}  // namespace quarters::top
