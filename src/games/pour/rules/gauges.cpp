#include "games/pour/rules/gauges.hpp"

#include <bit>
#include <cmath>
#include <numeric>

#include "games/pour/rules/tally.hpp"

namespace quarters::pour {
namespace {

int one_if(bool holds) { return holds ? 1 : 0; }
std::size_t place_in(const std::optional<Ref>& ref) { return ref ? ref->at : 0; }

}  // namespace

Gauges::Gauges(const Rules& rules, const Build& build, const View& seen, const Outcome& outcome)
    : rules_(rules), build_(build), seen_(seen), outcome_(outcome) {
  std::ranges::transform(seen.catalysts, charges.begin(), &Catalyst::charge);
  counts = build.counted(outcome.counts);
  kinds = kinds_in(counts);
}

int Gauges::repeats(const Ability& ability, std::size_t slot) const {
  if (const std::optional<Gauge>& condition = ability.condition) {
    const int value = read(*condition, slot);
    if (value < condition->at_least.value_or(condition->at_most ? 0 : 1) ||
        value > condition->at_most.value_or(value)) {
      return 0;
    }
  }
  if (!ability.per) {
    return 1;
  }
  const int steps = read(*ability.per, slot) / ability.per->every.value_or(1);
  return std::min(steps, ability.per->at_most.value_or(steps));
}

int Gauges::read(const Gauge& gauge, std::size_t slot) const {
  const auto over_neighbours = [&](auto value) {
    return (slot > 0 ? value(slot - 1) : 0) + (slot + 1 < seen_.catalysts.size() ? value(slot + 1) : 0);
  };
  const Outcome& pour = outcome_;
  switch (gauge.of) {
    case Measure::reactions:
      return gauge.kind ? counts[gauge.kind->at] : std::accumulate(pour.counts.begin(), pour.counts.end(), 0);
    case Measure::tier:
      return tier_of(build_, counts[place_in(gauge.kind)]);
    case Measure::kinds:
      return kinds;
    case Measure::new_kinds:
      return new_kinds();
    case Measure::depth:
      return pour.depth;
    case Measure::causes:
      return causes(gauge);
    case Measure::broken:
      return pour.broken;
    case Measure::breach:
      return one_if(pour.is_breach);
    case Measure::wells:
      return pour.wells;
    case Measure::blasts:
      return pour.blasts;
    case Measure::poured:
      return one_if(is_of(pour.material, gauge));
    case Measure::powder:
      return one_if(rules_.materials.entries[pour.material].spec.form == sand::Form::powder);
    case Measure::modified:
      return one_if(pour.aim.vial != nullptr && contents_of(pour.aim.vial->spec).modifier);
    case Measure::repeated:
      return one_if(!seen_.pours.empty() && family_in(seen_.pours.back().vial) == rules_.family_of(pour.material));
    case Measure::angle:
      return static_cast<int>(std::abs(pour.aim.angle.value));
    case Measure::seconds:
      return static_cast<int>(to_seconds(Ticks{pour.ticks}, seen_.dt).value);
    case Measure::layers:
      return pour.layers;
    case Measure::in_beaker:
      return cells_of(gauge);
    case Measure::materials:
      return materials_in_beaker();
    case Measure::headroom:
      return pour.headroom;
    case Measure::money:
      return seen_.money.value;
    case Measure::pours_left:
      return seen_.pours_left;
    case Measure::pours_made:
      return static_cast<int>(seen_.pours.size());
    case Measure::discards_left:
      return seen_.discards_left;
    case Measure::deck:
      return static_cast<int>(seen_.hand.size() + seen_.pile.size() + seen_.spent.size());
    case Measure::in_deck:
      return count_of(seen_.hand, gauge) + count_of(seen_.pile, gauge) + count_of(seen_.spent, gauge);
    case Measure::deck_materials:
      return materials_in({&seen_.hand, &seen_.pile, &seen_.spent});
    case Measure::in_hand:
      return count_of(seen_.hand, gauge);
    case Measure::hand_materials:
      return materials_in({&seen_.hand});
    case Measure::levels:
      return gauge.kind ? build_.levels[gauge.kind->at] : static_cast<int>(seen_.studied.size());
    case Measure::boss:
      return one_if(seen_.is_boss_round());
    case Measure::free_slots:
      return std::max(0, build_.whole(Stat::slots) - static_cast<int>(seen_.catalysts.size()));
    case Measure::archetypes:
      return archetypes();
    case Measure::charge:
      return static_cast<int>(charges[slot]);
    case Measure::kin:
      return over_neighbours([&](std::size_t other) { return one_if(archetype_in(other) == archetype_in(slot)); });
    case Measure::neighbours_value:
      break;
  }
  return over_neighbours([&](std::size_t other) { return seen_.catalysts[other].value.value; });
}

bool Gauges::is_of(std::size_t material, const Gauge& gauge) const {
  return material == place_in(gauge.material) || rules_.family_of(material) == place_in(gauge.material);
}

std::size_t Gauges::family_in(const std::string& vial) const {
  return rules_.family_of(load_of(build_, rules_.item(Shelf::vials, vial)).first);
}

int Gauges::count_of(const Ids& vials, const Gauge& gauge) const {
  return static_cast<int>(std::ranges::count_if(vials, [&](const std::string& vial) {
    return is_of(load_of(build_, rules_.item(Shelf::vials, vial)).first, gauge);
  }));
}

int Gauges::materials_in(std::initializer_list<const Ids*> lists) const {
  std::uint64_t materials = 0;
  for (const Ids* vials : lists) {
    for (const std::string& vial : *vials) {
      materials |= std::uint64_t{1} << family_in(vial);
    }
  }
  return std::popcount(materials);
}

int Gauges::cells_of(const Gauge& gauge) const {
  int cells = 0;
  for (std::size_t material = 0; material < rules_.materials.entries.size(); ++material) {
    cells += is_of(material, gauge) ? outcome_.cells[material] : 0;
  }
  return cells;
}

/// The glass is the beaker itself.
int Gauges::materials_in_beaker() const {
  std::uint64_t families = 0;
  for (std::size_t material = 0; material < rules_.materials.entries.size(); ++material) {
    if (outcome_.cells[material] > 0 && rules_.materials.entries[material].spec.glyph.front() != glass_glyph) {
      families |= std::uint64_t{1} << rules_.family_of(material);
    }
  }
  return std::popcount(families);
}

std::size_t Gauges::archetype_in(std::size_t slot) const {
  return place_in(rules_.item(Shelf::catalysts, seen_.catalysts[slot].id).archetype);
}

int Gauges::archetypes() const {
  int count = 0;
  for (std::size_t slot = 0; slot < seen_.catalysts.size(); ++slot) {
    std::size_t first = 0;
    while (archetype_in(first) != archetype_in(slot)) {
      ++first;
    }
    count += one_if(first == slot);
  }
  return count;
}

/// How many other kinds it caused; or, given `then`, whether it caused that one.
int Gauges::causes(const Gauge& gauge) const {
  const auto counts_as = [&](std::size_t kind, std::size_t wanted) {
    return kind == wanted || ((build_.also[kind] >> wanted) & 1U) != 0;
  };
  sand::KindSet caused = 0;
  for (std::size_t kind = 0; kind < rules_.kinds.entries.size(); ++kind) {
    caused |= counts_as(kind, place_in(gauge.kind)) ? outcome_.caused[kind] : 0;
  }
  if (!gauge.then) {
    return std::popcount(caused);
  }
  for (; caused != 0; caused &= caused - 1) {
    if (counts_as(static_cast<std::size_t>(std::countr_zero(caused)), gauge.then->at)) {
      return 1;
    }
  }
  return 0;
}

int Gauges::new_kinds() const {
  int count = 0;
  for (std::size_t kind = 0; kind < rules_.kinds.entries.size(); ++kind) {
    const auto has_it = [&](const PourLog& earlier) {
      return std::ranges::any_of(earlier.reactions,
                                 [&](const Count& any) { return any.kind.view() == rules_.kinds.entries[kind].id; });
    };
    count += one_if(counts[kind] > 0 && std::ranges::none_of(seen_.pours, has_it));
  }
  return count;
}

}  // namespace quarters::pour
