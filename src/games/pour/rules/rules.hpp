// All of Pour Decisions' tables.
#pragma once

#include <utility>

#include "games/pour/rules/tuning.hpp"
#include "kernel/game.hpp"
#include "kernel/places.hpp"

namespace quarters {
class Complaints;
}

namespace quarters::pour {

struct Rules {
  Tuning tuning;
  Targets targets;
  Catalogue<MaterialSpec> materials;
  Catalogue<KindSpec> kinds;
  Catalogue<ReactionSpec> reactions;
  Catalogue<DepositSpec> deposits;
  Catalogue<ArchetypeSpec> archetypes;
  Catalogue<Item> catalysts;
  Catalogue<Item> vials;
  Catalogue<Item> upgrades;
  Catalogue<Item> packs;
  Catalogue<Item> bosses;
  Catalogue<Item> costs;
  Catalogue<Item> beakers;
  Catalogue<Item> decks;
  Catalogue<Item> stakes;
  Tutorial tutorial;
  Catalogue<BotSpec> bots;

  static constexpr void fields(auto&& field) {
    field("tuning", &Rules::tuning, required);
    field("targets", &Rules::targets, required);
    field("materials", &Rules::materials);
    field("kinds", &Rules::kinds);
    field("reactions", &Rules::reactions);
    field("deposits", &Rules::deposits);
    field("archetypes", &Rules::archetypes);
    field("catalysts", &Rules::catalysts);
    field("vials", &Rules::vials);
    field("upgrades", &Rules::upgrades);
    field("packs", &Rules::packs);
    field("bosses", &Rules::bosses);
    field("costs", &Rules::costs);
    field("beakers", &Rules::beakers);
    field("decks", &Rules::decks);
    field("stakes", &Rules::stakes);
    field("tutorial", &Rules::tutorial, required);
    field("bots", &Rules::bots);
  }
  /// Also links every `Ref`.
  void check(Complaints& complaints);

  [[nodiscard]] const Catalogue<Item>& shelf(Shelf which) const { return this->*shelves[which]; }
  /// It must be there.
  [[nodiscard]] const Item& item(Shelf which, std::string_view id) const { return *shelf(which).find(id); }
  [[nodiscard]] const MaterialSpec& material(const Ref& ref) const { return materials.entries[ref.at].spec; }
  /// For a variant, the material that it is like.
  [[nodiscard]] std::size_t family_of(std::size_t material) const {
    const std::optional<Ref>& like = materials.entries[material].spec.like;
    return like ? like->at : material;
  }
  [[nodiscard]] int antes() const { return static_cast<int>(targets.rounds.size()) / rounds_an_ante; }

  static constexpr EnumMap<Shelf, Catalogue<Item> Rules::*> shelves{{&Rules::catalysts, &Rules::vials, &Rules::upgrades,
                                                                     &Rules::packs, &Rules::bosses, &Rules::costs,
                                                                     &Rules::beakers, &Rules::decks, &Rules::stakes}};
};

constexpr char air_glyph = '.';
constexpr char glass_glyph = '#';

inline sand::MaterialId material_id(const Ref& material) { return static_cast<sand::MaterialId>(material.at); }
inline sand::Kind kind_id(const Ref& kind) { return static_cast<sand::Kind>(kind.at); }

/// A vial's contents. The item must be a vial.
const Contents& contents_of(const Item& vial);

/// The 0xRRGGBB of "#RRGGBB".
std::optional<std::uint32_t> parse_colour(std::string_view text);

}  // namespace quarters::pour
