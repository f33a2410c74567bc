#include "games/mines/meta/profile.hpp"

#include "kernel/overloaded.hpp"

namespace quarters::mines {

Profile new_profile(const Rules& rules) { return {.size = rules.tuning.sizes.entries.front().id}; }

Verdict apply(const Rules& rules, Profile& profile, const MetaCommand& command) {
  if (const auto* pick = std::get_if<meta::PickSize>(&command);
      pick != nullptr && !pick->id.empty() && rules.tuning.sizes.find(pick->id) == nullptr) {
    return Verdict::refuse("there is no such size");
  }
  match(
      command, [&](const meta::PickSize& pick) { profile.size = pick.id; },
      [&](const meta::SetCustom& set) {
        const auto side = [](int cells) { return std::clamp(cells, shortest_custom_side, minefield::longest_side); };
        const Size size{side(set.shape.size.width), side(set.shape.size.height)};
        profile.custom = {.size = size, .mines = std::clamp(set.shape.mines, 1, most_custom_mines(size))};
        profile.size.clear();
      },
      [&](const meta::PickStart& pick) { profile.start = pick.start; },
      [&](const meta::MarkFirstClick& mark) { profile.is_marked = mark.is_marked; });
  return Verdict::accept();
}

Shape shape_of(const Rules& rules, const Profile& profile) {
  const StandardSize* standard = rules.tuning.sizes.find(profile.size);
  return standard != nullptr ? standard->shape() : profile.custom;
}

Setup make_setup(const Rules& rules, const Profile& profile, const Seed& seed) {
  return {.seed = seed, .shape = shape_of(rules, profile), .start = profile.start, .is_marked = profile.is_marked};
}

}  // namespace quarters::mines
