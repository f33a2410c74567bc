// Finds the entry that each `Ref` in the tables names.
#include "games/pour/rules/checks.hpp"
#include "kernel/overloaded.hpp"
#include "kernel/text.hpp"

namespace quarters::pour {
namespace {

void link_gauge(const Rules& rules, const Inspector& key, std::optional<Gauge>& gauge) {
  if (gauge) {
    link(key.in("kind"), gauge->kind, rules.kinds);
    link(key.in("then"), gauge->then, rules.kinds);
    link(key.in("material"), gauge->material, rules.materials);
  }
}

void link_change(const Rules& rules, const Inspector& key, Change& any) {
  match(
      any, [](change::Adjust& /*has_no_refs*/) {},
      [&](change::Enable& enable) { link(key.in("reaction"), enable.reaction, rules.reactions); },
      [&](change::CountAs& count) {
        link(key.in("kind"), count.kind, rules.kinds);
        link(key.in("also"), count.also, rules.kinds);
      },
      [&](change::Worth& worth) { link(key.in("kind"), worth.kind, rules.kinds); },
      [&](change::Level& level) { link(key.in("kind"), level.kind, rules.kinds); },
      [&](change::Turn& turn) {
        link(key.in("from"), turn.from, rules.materials);
        link(key.in("into"), turn.into, rules.materials);
      },
      [&](change::Sprinkle& sprinkle) { link(key.in("material"), sprinkle.material, rules.materials); },
      [&](change::Chaser& chaser) { link(key.in("material"), chaser.material, rules.materials); });
}

void link_item(const Rules& rules, const Inspector& entry, Item& item) {
  link(entry.in("archetype"), item.archetype, rules.archetypes);
  if (item.holds) {
    link(entry.in("holds.material"), item.holds->material, rules.materials);
  }
  for_each_in(entry.in("vials"), item.vials, [&](const Inspector& key, Ref& vial) { link(key, vial, rules.vials); });
  for_each_in(entry.in("changes"), item.changes,
              [&](const Inspector& key, Change& any) { link_change(rules, key, any); });
  for_each_in(entry.in("abilities"), item.abilities, [&](const Inspector& key, Ability& ability) {
    link_gauge(rules, key.in("if"), ability.condition);
    link_gauge(rules, key.in("per"), ability.per);
    if (auto* study = std::get_if<effect::Study>(&ability.effect)) {
      link(key.in("do.kind"), study->kind, rules.kinds);
    }
  });
}

void link_reaction(const Rules& rules, const Inspector& entry, ReactionSpec& reaction) {
  link(entry.in("kind"), reaction.kind, rules.kinds);
  link(entry.in("of"), reaction.of, rules.materials);
  for_each_in(entry.in("with"), reaction.with,
              [&](const Inspector& key, Ref& other) { link(key, other, rules.materials); });
  link(entry.in("leaves"), reaction.leaves, rules.materials);
  link(entry.in("makes"), reaction.makes, rules.materials);
  if (reaction.burst) {
    link(entry.in("burst.kind"), reaction.burst->kind, rules.kinds);
    link(entry.in("burst.stalk"), reaction.burst->stalk, rules.materials);
  }
}

}  // namespace

void link_refs(Rules& rules, const Inspector& tables) {
  for (auto& [id, material] : rules.materials.entries) {
    const Inspector entry = tables.in("materials").in(id);
    link(entry.in("archetype"), material.archetype, rules.archetypes);
    link(entry.in("rubble"), material.rubble, rules.materials);
    link(entry.in("like"), material.like, rules.materials);
  }
  for (auto& [id, kind] : rules.kinds.entries) {
    link(tables.in("kinds").in(id).in("archetype"), kind.archetype, rules.archetypes);
  }
  for (auto& [id, reaction] : rules.reactions.entries) {
    link_reaction(rules, tables.in("reactions").in(id), reaction);
  }
  const auto link_material = [&](const Inspector& key, auto& part) {
    link(key.in("of"), part.material, rules.materials);
  };
  for (auto& [id, deposit] : rules.deposits.entries) {
    for_each_in(tables.in("deposits").in(id).in("layers"), deposit.layers, link_material);
  }
  for (const Shelf shelf : all_of<Shelf>()) {
    for (auto& [id, item] : (rules.*Rules::shelves[shelf]).entries) {
      link_item(rules, tables.in(name_of(shelf)).in(id), item);
    }
  }
  for_each_in(tables.in("tutorial.blocks"), rules.tutorial.blocks, link_material);
  for_each_in(tables.in("tutorial.lessons"), rules.tutorial.lessons, [&](const Inspector& key, Lesson& lesson) {
    link(key.in("vial"), lesson.vial, rules.vials);
    link(key.in("needs"), lesson.needs, rules.kinds);
  });
}

}  // namespace quarters::pour
