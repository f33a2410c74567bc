// The checks on the tables that span several fields.
#include "games/top/rules/rules.hpp"

#include <fmt/core.h>

#include "kernel/decoder.hpp"
#include "kernel/roster.hpp"

namespace quarters::top {
namespace {

/// Options and share codes spell a build as its ids with slashes between them.
void check_id(std::string_view table, std::string_view id, Complaints& complaints) {
  if (id.empty() || id != trim(id) || id.find_first_of("/=") != std::string_view::npos || id.front() == OwnPart::mark) {
    complaints.add(fmt::format("{}.{}", table, id),
                   "an id cannot be empty, hold a slash or an equals sign, start with @, or start or end in a space");
  }
}

void check_slot(Slot slot, const Part& part, const std::string& path, Complaints& complaints) {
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
  for (const Trigger trigger : all_of<Trigger>()) {
    const std::optional<Hook>& hook = part.hooks[trigger];
    if (hook && trigger != Trigger::on_fire_projectile && (hook->pellets > 0 || hook->spread != Degrees{})) {
      complaints.add(fmt::format("{}.hooks.{}", path, name_of(trigger)),
                     "only on_fire_projectile has pellets and spread");
    }
  }
}

void expect_known(const auto& table, const std::string& id, const std::string& path, Complaints& complaints) {
  if (table.find(id) == nullptr) {
    complaints.add(path, unknown_among(id, table.ids()));
  }
}

void check_parts(const Rules& rules, const Build& build, const std::string& path, Complaints& complaints) {
  for (const Slot slot : all_of<Slot>()) {
    expect_known(rules.parts(slot), build[slot], fmt::format("{}.parts.{}", path, name_of(slot)), complaints);
  }
}

void check_rival(const Rules& rules, const Entry<Rival>& entry, Complaints& complaints) {
  const Rival& rival = entry.spec;
  const std::string path = "circuit." + entry.id;
  check_id("circuit", entry.id, complaints);
  if (rules.bots.find(entry.id) != nullptr) {
    complaints.add(path, "a bot already has this id");
  }
  expect_known(rules.bots, rival.bot, path + ".bot", complaints);
  check_parts(rules, rival.parts, path, complaints);
  if (!rival.arena.empty()) {
    expect_known(rules.arenas, rival.arena, path + ".arena", complaints);
  }
  for (const Slot slot : all_of<Slot>()) {
    for (const std::string& id : rival.unlocks[slot]) {
      expect_known(rules.parts(slot), id, fmt::format("{}.unlocks.{}", path, name_of(slot)), complaints);
    }
  }
}

}  // namespace

void Modifier::check(Complaints& complaints) const {
  if (min && max && *min > *max) {
    complaints.add("min", fmt::format("{} is more than max, {}", *min, *max));
  }
}

void OwnPart::check(Complaints& complaints) const {
  if (!id.starts_with(mark) || id != trim(id) || id.find('/') != std::string::npos) {
    complaints.add("id", "must start with @, and hold no slash");
  }
  check_slot(slot, spec, "spec", complaints);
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
      check_slot(slot, entry.spec, fmt::format("{}.{}", table_names[slot], entry.id), complaints);
    }
  }
  // A sound preset also shows that no slot's table is empty.
  if (builds.entries.empty()) {
    complaints.add("builds", "needs at least one build");
  }
  for (const Entry<Preset>& preset : builds.entries) {
    check_id("builds", preset.id, complaints);
    check_parts(*this, preset.spec.parts, "builds." + preset.id, complaints);
  }
  for (const Entry<BotSpec>& bot : bots.entries) {
    check_id("bots", bot.id, complaints);
  }
  for (const Entry<Arena>& arena : arenas.entries) {
    check_id("arenas", arena.id, complaints);
  }
  for (const Entry<Rival>& rival : circuit.entries) {
    check_rival(*this, rival, complaints);
  }
  require_usual_bot(bots, complaints);
}

}  // namespace quarters::top
