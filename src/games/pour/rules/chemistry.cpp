#include "games/pour/rules/chemistry.hpp"

namespace quarters::pour {
namespace {

std::optional<sand::MaterialId> material_if_any(const std::optional<Ref>& material) {
  return material ? std::optional(material_id(*material)) : std::nullopt;
}

sand::Burst burst_of(const BurstSpec& spec, const Twist& twist) {
  const double scale = spec.stalk ? twist.stalk_length : twist.blast_radius;
  return {.every = spec.every,
          .size = std::clamp(static_cast<int>(spec.size * scale), 1, 128),
          .kind = kind_id(spec.kind),
          .stalk = material_if_any(spec.stalk)};
}

}  // namespace

sand::Chemistry chemistry_of(const Rules& rules, const Twist& twist) {
  const auto air = static_cast<sand::MaterialId>(
      std::ranges::find(rules.materials.entries, sand::Form::air, [](const auto& entry) { return entry.spec.form; }) -
      rules.materials.entries.begin());
  std::vector<sand::Material> materials;
  materials.reserve(rules.materials.entries.size());
  for (const auto& [id, spec] : rules.materials.entries) {
    materials.push_back({.glyph = spec.glyph.front(),
                         .form = spec.form,
                         .density = spec.density,
                         .fade_chance = spec.fades,
                         .fades_into = air,
                         .rubble = material_if_any(spec.rubble),
                         .like = material_if_any(spec.like),
                         .is_pure = spec.pure});
  }
  std::vector<sand::Reaction> reactions;
  const auto add = [&](std::size_t at) {
    const ReactionSpec& spec = rules.reactions.entries[at].spec;
    for (const Ref& other : spec.with) {
      reactions.push_back({.id = at,
                           .kind = kind_id(spec.kind),
                           .from = {material_id(spec.of), material_id(other)},
                           .into = {material_id(spec.leaves.value_or(spec.of)), material_id(spec.makes)},
                           .chance = spec.chance,
                           .burst = spec.burst ? burst_of(*spec.burst, twist) : sand::Burst{}});
    }
  };
  for (std::size_t at = 0; at < rules.reactions.entries.size(); ++at) {
    if (!rules.reactions.entries[at].spec.dormant) {
      add(at);
    }
  }
  std::ranges::for_each(twist.woken, add);
  return {materials, reactions, rules.tuning.physics};
}

}  // namespace quarters::pour
