// All of Dungeon Sweeper's tables.
#pragma once

#include "games/sweeper/rules/bot_spec.hpp"
#include "games/sweeper/rules/tutorial.hpp"
#include "kernel/game.hpp"
#include "kernel/places.hpp"

namespace quarters {
class Complaints;
}

namespace quarters::sweeper {

struct Rules {
  Tuning tuning;
  Catalogue<LevelSpec> levels;
  Catalogue<Tier> difficulty;
  Catalogue<TerrainSpec> terrains;
  Catalogue<StatusSpec> statuses;
  Catalogue<LootSpec> loot;
  Catalogue<EnemySpec> enemies;
  Catalogue<Item> relics;
  Catalogue<Item> feats;
  Catalogue<Item> supplies;
  Catalogue<Item> heroes;
  Catalogue<Item> ranks;
  Catalogue<EventSpec> events;
  Tutorial tutorial;
  Judgement judgement;
  Catalogue<BotSpec> bots;

  static constexpr void fields(auto&& field) {
    field("tuning", &Rules::tuning, required);
    field("levels", &Rules::levels);
    field("difficulty", &Rules::difficulty);
    field("terrains", &Rules::terrains);
    field("statuses", &Rules::statuses);
    field("loot", &Rules::loot);
    field("enemies", &Rules::enemies);
    field("relics", &Rules::relics);
    field("feats", &Rules::feats);
    field("supplies", &Rules::supplies);
    field("heroes", &Rules::heroes);
    field("ranks", &Rules::ranks);
    field("events", &Rules::events);
    field("tutorial", &Rules::tutorial, required);
    field("judgement", &Rules::judgement);
    field("bots", &Rules::bots);
  }
  /// Also links every `Ref`.
  void check(Complaints& complaints);

  [[nodiscard]] const Catalogue<Item>& shelf(Shelf which) const { return this->*shelves[which]; }

  static constexpr EnumMap<Shelf, Catalogue<Item> Rules::*> shelves{
      {&Rules::relics, &Rules::feats, &Rules::supplies, &Rules::heroes, &Rules::ranks}};
};

/// The entry must be there. A `Ref` from a save, or from before a reload, may have lost its place and is looked up.
template <class T>
const T& spec_of(const Catalogue<T>& table, const Ref& ref) {
  const bool is_in_place = ref.at < table.entries.size() && table.entries[ref.at].id == ref.id;
  return table.entries[is_in_place ? ref.at : table.place_of(ref.id)].spec;
}

/// Each entry that passes the test.
template <class T>
std::vector<Ref> refs_in(const Catalogue<T>& table, const auto& passes) {
  std::vector<Ref> found;
  for (std::size_t at = 0; at < table.entries.size(); ++at) {
    if (passes(table.entries[at].id, table.entries[at].spec)) {
      found.push_back({.id = table.entries[at].id, .at = at});
    }
  }
  return found;
}

inline bool is_among(const std::vector<Ref>& refs, std::string_view id) {
  return std::ranges::find(refs, id, &Ref::id) != refs.end();
}

}  // namespace quarters::sweeper
