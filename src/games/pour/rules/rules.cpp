// What is derived from the tables alone.
#include "games/pour/rules/rules.hpp"

#include <charconv>
#include <cmath>

#include "kernel/overloaded.hpp"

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

/// A second figure of one name is `name2`, and so on.
class Figures {
 public:
  void add(std::string_view name, std::optional<double> value) {
    if (value) {
      const int number = ++counts_[std::string(name)];
      list.push_back({std::string(name) + (number > 1 ? std::to_string(number) : ""), std::abs(*value)});
    }
  }

  void add_factor(std::optional<double> factor) {
    add("mul", factor);
    add("percent", factor ? std::optional((*factor - 1) * 100) : std::nullopt);
  }

  void add(const std::optional<Gauge>& gauge) {
    if (gauge) {
      add("at_least", gauge->at_least);
      add("at_most", gauge->at_most);
      add("every", gauge->every);
    }
  }

  std::vector<Fact> list;

 private:
  std::map<std::string, int> counts_;
};

}  // namespace

const Contents& contents_of(const Item& vial) {
  static const Contents nothing;
  return vial.holds ? *vial.holds : nothing;
}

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

std::vector<Fact> figures_of(const Item& item) {
  Figures figures;
  for (const Ability& ability : item.abilities) {
    figures.add(ability.condition);
    figures.add(ability.per);
    std::visit(
        [&](const auto& effect) {
          if constexpr (requires { effect.amount; }) {
            figures.add(effect.type, effect.amount);
          }
        },
        ability.effect);
  }
  for (const Change& any : item.changes) {
    match(
        any,
        [&](const change::Adjust& adjust) {
          figures.add("add", adjust.add);
          figures.add_factor(adjust.mul);
        },
        [&](const change::Worth& worth) { figures.add_factor(worth.mul); },
        [&](const change::Level& level) { figures.add("levels", level.add); },
        [&](const change::Sprinkle& sprinkle) { figures.add("grains", sprinkle.grains); },
        [&](const change::Chaser& chaser) { figures.add("grains", chaser.grains); }, [](const change::Enable&) {},
        [](const change::CountAs&) {}, [](const change::Turn&) {});
  }
  return std::move(figures.list);
}

std::optional<std::uint32_t> parse_colour(std::string_view text) {
  std::uint32_t colour = 0;
  const bool is_hex =
      text.size() == 7 && text.front() == '#' &&
      std::from_chars(text.data() + 1, text.data() + text.size(), colour, 16).ptr == text.data() + text.size();
  return is_hex ? std::optional(colour) : std::nullopt;
}

}  // namespace quarters::pour
