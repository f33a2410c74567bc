#include "engines/sand/chemistry.hpp"

#include <bit>
#include <numeric>
#include <tuple>

namespace quarters::sand {
namespace {

std::uint32_t odds_of(float chance) { return std::clamp(static_cast<std::uint32_t>(chance * 256), 1U, 256U); }

/// Cells that share a bit of the filter, and all that any of them acts on.
struct FilterClass {
  std::uint64_t actors = 0;
  std::uint64_t sufferers = 0;

  [[nodiscard]] int pairs() const { return std::popcount(actors) * std::popcount(sufferers); }
  FilterClass operator|(FilterClass other) const { return {actors | other.actors, sufferers | other.sufferers}; }
};

/// Joins the two classes that let the fewest extra pairs through.
void merge_nearest(std::vector<FilterClass>& classes) {
  std::tuple<int, std::size_t, std::size_t> best{INT32_MAX, 0, 0};
  for (std::size_t one = 0; one < classes.size(); ++one) {
    for (std::size_t other = one + 1; other < classes.size(); ++other) {
      const int extra = (classes[one] | classes[other]).pairs() - classes[one].pairs() - classes[other].pairs();
      best = std::min(best, std::tuple{extra, one, other});
    }
  }
  const auto [extra, kept, dropped] = best;
  classes[kept] = classes[kept] | classes[dropped];
  classes.erase(classes.begin() + static_cast<std::ptrdiff_t>(dropped));
}

}  // namespace

Chemistry::Chemistry(std::span<const Material> materials, std::span<const Reaction> reactions,
                     const Physics& its_physics)
    : physics(its_physics), size_(materials.size()) {
  rank(materials);
  std::vector<std::vector<MaterialId>> families(size_);
  for (std::size_t at = 0; at < size_; ++at) {
    families[at].push_back(static_cast<MaterialId>(at));
    if (const std::optional<MaterialId> like = materials[at].like) {
      families[index(*like)].push_back(static_cast<MaterialId>(at));
    }
  }
  // What is inherited comes first, so that a variant's own reactions win.
  for (const bool is_inherited : {true, false}) {
    for (const Reaction& reaction : reactions) {
      for (const MaterialId one : families[index(reaction.from[0])]) {
        for (const MaterialId other : families[index(reaction.from[1])]) {
          if (one != other && is_inherited == (std::array{one, other} != reaction.from)) {
            add_rule(materials, reaction, {one, other});
          }
        }
      }
    }
  }
  make_filter();
}

void Chemistry::rank(std::span<const Material> materials) {
  std::vector<std::size_t> order(size_);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {},
                    [&](std::size_t at) { return std::tuple{materials[at].form, materials[at].density, at}; });
  for (std::size_t place = 0; place < size_; ++place) {
    cells_[order[place]] = static_cast<Cell>(place);
  }
  const auto first = [&](Form form) {
    return static_cast<Cell>(std::ranges::count_if(materials, [&](const Material& any) { return any.form < form; }));
  };
  air = first(Form::air);
  first_powder = first(Form::powder);
  first_solid = first(Form::solid);
  for (std::size_t at = 0; at < size_; ++at) {
    const Material& material = materials[at];
    glyphs_[static_cast<unsigned char>(material.glyph)] = cells_[at];
    traits_[index(cells_[at])] = {.material = static_cast<MaterialId>(at),
                                  .glyph = material.glyph,
                                  .fade_odds = odds_of(material.fade_chance),
                                  .fades_into = cell_of(material.fades_into),
                                  .rubble = material.rubble ? std::optional(cell_of(*material.rubble)) : std::nullopt};
  }
}

void Chemistry::add_rule(std::span<const Material> materials, const Reaction& reaction,
                         std::array<MaterialId, 2> pair) {
  Rule rule{.reaction = reaction, .odds = odds_of(reaction.chance)};
  for (std::size_t side = 0; side < 2; ++side) {
    const bool stays = reaction.into[side] == reaction.from[side];
    const bool has_a_second_life = pair[side] != reaction.from[side] && materials[index(pair[side])].is_pure;
    const MaterialId changed = has_a_second_life ? reaction.from[side] : reaction.into[side];
    rule.from[side] = cell_of(pair[side]);
    rule.into[side] = cell_of(stays ? pair[side] : changed);
  }
  std::uint16_t& number = rule_numbers_[index(rule.from[0])][index(rule.from[1])];
  if (number == 0) {
    rules_.emplace_back();
    number = static_cast<std::uint16_t>(rules_.size());
    rule_numbers_[index(rule.from[1])][index(rule.from[0])] = number;
  }
  rules_[number - 1U] = rule;
}

void Chemistry::make_filter() {
  ByCell<std::uint64_t> sufferers{};
  for (const Rule& rule : rules_) {
    sufferers[index(rule.from[0])] |= std::uint64_t{1} << index(rule.from[1]);
  }
  std::vector<FilterClass> classes;
  for (std::size_t cell = 0; cell < size_; ++cell) {
    if (sufferers[cell] != 0) {
      classes.push_back({.actors = std::uint64_t{1} << cell, .sufferers = sufferers[cell]});
    }
  }
  while (classes.size() > 8) {
    merge_nearest(classes);
  }
  for (std::size_t bit = 0; bit < classes.size(); ++bit) {
    for (std::size_t cell = 0; cell < size_; ++cell) {
      acts[cell] |= static_cast<std::uint8_t>(((classes[bit].actors >> cell) & 1U) << bit);
      suffers[cell] |= static_cast<std::uint8_t>(((classes[bit].sufferers >> cell) & 1U) << bit);
    }
  }
}

}  // namespace quarters::sand
