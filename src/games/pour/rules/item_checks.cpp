// The checks on items: what each shelf needs, and as much of a designer's checklist as a program can apply.
#include "games/pour/rules/checks.hpp"
#include "games/pour/rules/figures.hpp"
#include "kernel/text.hpp"

namespace quarters::pour {
namespace {

constexpr std::size_t most_words = 15;

void check_gauge(const Inspector& key, const Gauge& gauge, const Ability& ability, Shelf shelf) {
  const Measure of = gauge.of;
  key.expect(ability.when == Trigger::pour || of >= Measure::money, "of", "is known only when a pour is scored");
  key.expect(shelf == Shelf::catalysts || of < Measure::charge, "of", "only a catalyst has this");
  key.expect(gauge.kind || (of != Measure::tier && of != Measure::causes), "kind", "is missing");
  const bool needs_material =
      of == Measure::poured || of == Measure::in_beaker || of == Measure::in_deck || of == Measure::in_hand;
  key.expect(gauge.material.has_value() == needs_material, "material",
             needs_material ? "is missing" : "means nothing to this measure");
}

void check_ability(const Inspector& key, const Ability& ability, const Item& item, Shelf shelf) {
  const auto is = [&]<class... Effects>() { return (std::holds_alternative<Effects>(ability.effect) || ...); };
  const bool is_times = is.operator()<effect::Times>();
  key.expect(ability.when == Trigger::pour || !is.operator()<effect::Chips, effect::Mult, effect::Times>(), "when",
             "chips and mult are given only for a pour");
  key.expect(shelf == Shelf::catalysts || !is.operator()<effect::Charge, effect::Reset, effect::Feed, effect::Repeat>(),
             "do.type", "only a catalyst can do this");
  if (shelf == Shelf::catalysts && is_times) {
    key.expect(item.rarity != Rarity::common, "do.type", "a common catalyst may not give ×mult");
    key.expect(item.rarity != Rarity::uncommon || ability.condition || ability.per, "do.type",
               "an uncommon catalyst's ×mult needs an `if` or a `per`");
  }
  if (ability.condition) {
    check_gauge(key.in("if"), *ability.condition, ability, shelf);
  }
  if (ability.per) {
    check_gauge(key.in("per"), *ability.per, ability, shelf);
  }
}

void check_blurb(const Inspector& entry, const Item& item) {
  const std::vector<Fact> figures = figures_of(item);
  std::vector<std::string_view> names(figures.size());
  std::ranges::transform(figures, names.begin(), &Fact::name);
  const std::vector<std::string_view> pieces = split(item.blurb, '{');
  for (std::size_t at = 1; at < pieces.size(); ++at) {
    const std::string_view name = pieces[at].substr(0, pieces[at].find('}'));
    entry.expect(
        std::ranges::count(names, name) > 0, "blurb",
        fmt::format("this item has no number {{{}}}{}", name, names.empty() ? "" : "; " + suggest(name, names)));
  }
}

void check_catalyst(const Rules& rules, const Inspector& entry, const Item& item) {
  entry.expect(item.role.has_value(), "role", "is missing; choose from " + join(enum_names(Role{}), ", "));
  entry.expect(item.archetype.has_value(), "archetype",
               "is missing; choose from " + join(rules.archetypes.ids(), ", "));
  entry.expect(!item.abilities.empty() || !item.changes.empty(), "abilities",
               "a catalyst needs an ability or a change");
  const auto [least, most] = rules.tuning.rarities[item.rarity].prices;
  entry.expect(
      item.price >= least && item.price <= most, "price",
      fmt::format("{} is out of range for its rarity; allowed: {} to {}", item.price.value, least.value, most.value));
  const std::size_t words = split(trim(item.blurb), ' ').size();
  entry.expect(!item.blurb.empty() && words <= most_words, "blurb",
               fmt::format("must say what it does in 1 to {} words", most_words));
}

void check_shelving(const Inspector& entry, const Item& item, Shelf shelf) {
  const auto only_on = [&](Shelf owner, bool has, std::string_view key) {
    entry.expect(has == (shelf == owner), key, has ? fmt::format("only {} have this", name_of(owner)) : "is missing");
  };
  only_on(Shelf::vials, item.holds.has_value(), "holds");
  only_on(Shelf::packs, item.offers.has_value(), "offers");
  only_on(Shelf::decks, !item.vials.empty(), "vials");
  entry.expect(item.offers != Ware::pack && item.offers != Ware::upgrade, "offers",
               "choose from catalyst, vial, level, removal");
  entry.expect(!item.earned_by || shelf == Shelf::decks || shelf == Shelf::beakers, "earned_by",
               "only decks and beakers have this");
  entry.expect(shelf != Shelf::vials || item.changes.empty(), "changes", "a vial can have only abilities");
}

}  // namespace

void check_items(const Rules& rules, const Inspector& tables) {
  const auto check_id = [&](std::string_view table, std::string_view id) {
    tables.in(table).expect(
        !id.empty() && id.size() <= ShortText::capacity && id == trim(id) && id.find('/') == std::string_view::npos, id,
        "an id has 1 to 31 bytes, no slash, and no space at either end");
  };
  for (const std::string_view id : rules.kinds.ids()) {
    check_id("kinds", id);
  }
  for (const std::string_view id : rules.archetypes.ids()) {
    check_id("archetypes", id);
  }
  for (const Shelf shelf : all_of<Shelf>()) {
    for (const auto& [id, item] : rules.shelf(shelf).entries) {
      const Inspector entry = tables.in(name_of(shelf)).in(id);
      check_id(name_of(shelf), id);
      check_shelving(entry, item, shelf);
      check_blurb(entry, item);
      for (std::size_t at = 0; at < item.abilities.size(); ++at) {
        check_ability(entry.in("abilities").in(at), item.abilities[at], item, shelf);
      }
      if (shelf == Shelf::catalysts) {
        check_catalyst(rules, entry, item);
      }
    }
  }
}

}  // namespace quarters::pour
