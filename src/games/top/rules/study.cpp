#include "games/top/rules/study.hpp"

namespace quarters::top {

study::Syllabus syllabus(const Rules& rules) {
  study::Syllabus all;
  for (const Slot slot : all_of<Slot>()) {
    for (const auto& [id, part] : rules.parts(slot).entries) {
      all.items.push_back({.id = study::item_id(table_names[slot], id), .name = part.name});
    }
  }
  return all;
}

study::Outcome conclude(const Rules& /*rules*/, const State& state) {
  const std::vector<Loadout>& loadouts = state.world.loadouts;
  const auto part_of = [](const Loadout& loadout, Slot slot) {
    return study::item_id(table_names[slot], loadout.build[slot]);
  };
  study::Outcome outcome;
  for (const Slot slot : all_of<Slot>()) {
    outcome.dealt.push_back(part_of(loadouts.front(), slot));
  }
  if (loadouts.size() == 2) {
    outcome.match_up = {part_of(loadouts.front(), Slot::weapon_wheel), part_of(loadouts.back(), Slot::weapon_wheel)};
  }
  return outcome;
}

}  // namespace quarters::top
