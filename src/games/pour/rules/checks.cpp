// The checks on the tables that span several fields, but for those on items.
#include "games/pour/rules/checks.hpp"

#include "games/pour/rules/build.hpp"
#include "games/pour/rules/chemistry.hpp"
#include "kernel/roster.hpp"
#include "kernel/text.hpp"

namespace quarters::pour {
namespace {

template <class T>
void check_colours(const Inspector& table, const Catalogue<T>& entries) {
  for (const auto& [id, spec] : entries.entries) {
    table.in(id).expect(parse_colour(spec.colour).has_value(), "colour", "must look like \"#FFB03B\"");
  }
}

void check_material(const Rules& rules, const Inspector& entry, const MaterialSpec& material) {
  const auto has_glyph = [&](const Entry<MaterialSpec>& any) { return any.spec.glyph == material.glyph; };
  const std::string& glyph = material.glyph;
  entry.expect(glyph.size() == 1 && glyph[0] > ' ' && glyph[0] <= '~', "glyph", "must be one visible ASCII character");
  const Entry<MaterialSpec>& first = *std::ranges::find_if(rules.materials.entries, has_glyph);
  entry.expect(&first.spec == &material, "glyph", fmt::format("{} already has it", first.id));
  entry.expect((material.form == sand::Form::air) == (glyph == std::string{air_glyph}), "form",
               R"("air" is the form of the material whose glyph is ".", and of no other)");
  entry.expect(glyph != std::string{glass_glyph} || (material.form == sand::Form::solid && !material.rubble), "form",
               "glass must be a solid with no rubble");
  entry.expect((material.form == sand::Form::gas) == (material.fades > 0), "fades",
               "must be above 0 for a gas, so that a pour can settle, and left out otherwise");
  entry.expect(!material.like || !rules.material(*material.like).like, "like", "names a variant of something else");
  entry.expect(!material.pure || material.like, "pure", "needs `like`");
  entry.expect(material.barrier == 0 || material.form == sand::Form::solid, "barrier", "only a solid can be one");
}

void check_reaction(const Rules& rules, const Inspector& entry, const ReactionSpec& reaction) {
  const auto is_inert = [&](const Ref& material) {
    const std::string& glyph = rules.material(material).glyph;
    return glyph == std::string{air_glyph} || glyph == std::string{glass_glyph};
  };
  entry.expect(!is_inert(reaction.of), "of", "air and glass are inert");
  entry.expect(!reaction.with.empty(), "with", "names no material");
  for (const Ref& other : reaction.with) {
    entry.expect(!is_inert(other), "with", "air and glass are inert");
    entry.expect(other.at != reaction.of.at, "with", "a material cannot react with itself");
  }
}

void check_run(const Rules& rules, const Inspector& tables) {
  const Tuning& tuning = rules.tuning;
  const std::size_t rounds = rules.targets.rounds.size();
  tables.expect(rounds > 0 && rounds % rounds_an_ante == 0 && rounds <= 90, "targets.rounds",
                "must have three numbers for each ante, and 1 to 30 antes");
  tables.expect(!rules.targets.losses.empty(), "targets.losses", "is empty");
  const SampleTuning& sample = tuning.sample;
  tables.expect(!sample.wells.empty() && !sample.cups.empty() && !sample.ramps.empty(), "tuning.sample",
                "wells, cups and ramps each need a number");
  for (const auto& [key, range] : {std::pair{"divider_height", sample.divider_height},
                                   {"depth", sample.depth},
                                   {"heap", sample.heap},
                                   {"fitting_size", sample.fitting_size}}) {
    tables.in("tuning.sample").expect(range[0] <= range[1], key, "the lower number comes first");
  }
  for (const Stat stat : all_of<Stat>()) {
    const Limit bounds = bounds_of(stat);
    tables.in("tuning.stats")
        .expect(bounds.allows(tuning.stats[stat]), name_of(stat),
                fmt::format("{} is out of range; allowed: {} to {}", tuning.stats[stat], bounds.low, bounds.high));
  }
  for (const Shelf shelf : {Shelf::beakers, Shelf::decks, Shelf::stakes}) {
    tables.expect(!rules.shelf(shelf).entries.empty(), name_of(shelf), "is empty");
  }
  tables.expect(!rules.tutorial.lessons.empty(), "tutorial.lessons", "is empty");
}

}  // namespace

void check_matter(const Rules& rules, const Inspector& tables) {
  tables.expect(rules.materials.entries.size() <= sand::most_materials, "materials",
                fmt::format("there may be at most {}", sand::most_materials));
  tables.expect(rules.kinds.entries.size() <= sand::most_kinds, "kinds",
                fmt::format("there may be at most {}", sand::most_kinds));
  for (const char glyph : {air_glyph, glass_glyph}) {
    tables.expect(std::ranges::count(rules.materials.entries, std::string{glyph},
                                     [](const Entry<MaterialSpec>& any) { return any.spec.glyph; }) > 0,
                  "materials", fmt::format("none has the glyph \"{}\"", glyph));
  }
  for (const auto& [id, material] : rules.materials.entries) {
    check_material(rules, tables.in("materials").in(id), material);
  }
  for (const auto& [id, reaction] : rules.reactions.entries) {
    check_reaction(rules, tables.in("reactions").in(id), reaction);
  }
  for (const auto& [id, deposit] : rules.deposits.entries) {
    tables.in("deposits").in(id).expect(!deposit.layers.empty(), "layers", "is empty");
  }
  check_colours(tables.in("materials"), rules.materials);
  check_colours(tables.in("kinds"), rules.kinds);
  check_colours(tables.in("archetypes"), rules.archetypes);
}

/// A dormant reaction may take the place of another, so it is checked with none awake, alone, and with all the rest.
void check_ending(const Rules& rules, const Inspector& tables) {
  std::vector<Twist> twists(2);
  for (std::size_t at = 0; at < rules.reactions.entries.size(); ++at) {
    if (rules.reactions.entries[at].spec.dormant) {
      twists[1].woken.push_back(at);
      twists.push_back({.woken = {at}});
    }
  }
  for (const Twist& twist : twists) {
    std::vector<std::string_view> names;
    for (const std::size_t at : endless_reactions(chemistry_of(rules, twist))) {
      names.emplace_back(rules.reactions.entries[at].id);
    }
    if (!names.empty()) {
      tables.in("reactions")
          .in(names.back())
          .complain("could run for ever, since these together use nothing up: " + join(names, ", "));
      return;
    }
  }
}

void Rules::check(Complaints& complaints) {
  int problems = 0;
  const Inspector tables(complaints, problems, "");
  require_usual_bot(bots, complaints);
  link_refs(*this, tables);
  if (problems == 0) {
    check_matter(*this, tables);
    check_items(*this, tables);
    check_run(*this, tables);
  }
  if (problems == 0) {
    check_ending(*this, tables);
  }
}

}  // namespace quarters::pour
