// The entries of Pour Decisions' tables. Each file of `data/pour` explains its own keys.
#pragma once

#include <string>

#include "engines/sand/chemistry.hpp"
#include "games/pour/rules/effects.hpp"

namespace quarters::pour {

using Money = Quantity<struct MoneyUnit, int>;

constexpr Limit any_money = within(0, 1e6);
constexpr Limit any_ante = within(1, 99);

/// How a material's cells are shaded, so that it is known by more than its colour.
QUARTERS_ENUM(Texture, plain, grainy, chunky, speckled, sparkling, ripples, bubbles, swirls, molten, flame, wisps,
              planks, bricks, facets, plates, leaves)

struct MaterialSpec {
  std::string name;
  std::string blurb;
  std::string glyph;
  sand::Form form{};
  int density = 0;
  std::string colour;
  Texture texture{};
  std::optional<Ref> archetype;
  float fades = 0;
  std::optional<Ref> rubble;
  std::optional<Ref> like;
  bool pure = false;
  int barrier = 0;

  static constexpr void fields(auto&& field) {
    field("name", &MaterialSpec::name, required);
    field("blurb", &MaterialSpec::blurb);
    field("glyph", &MaterialSpec::glyph, required);
    field("form", &MaterialSpec::form, required);
    field("density", &MaterialSpec::density, within(0, 10'000));
    field("colour", &MaterialSpec::colour, required);
    field("texture", &MaterialSpec::texture);
    field("archetype", &MaterialSpec::archetype);
    field("fades", &MaterialSpec::fades, within(0, 1));
    field("rubble", &MaterialSpec::rubble);
    field("like", &MaterialSpec::like);
    field("pure", &MaterialSpec::pure);
    field("barrier", &MaterialSpec::barrier, within(0, 1'000));
  }
};

struct KindSpec {
  std::string name;
  std::string colour;
  int chips = 0;
  int pitch = 0;
  std::optional<Ref> archetype;

  static constexpr void fields(auto&& field) {
    field("name", &KindSpec::name, required);
    field("colour", &KindSpec::colour, required);
    field("chips", &KindSpec::chips, within(1, 1e6));
    field("pitch", &KindSpec::pitch, within(-24, 24));
    field("archetype", &KindSpec::archetype);
  }
};

struct BurstSpec {
  int every = 0;
  int size = 0;
  Ref kind;
  std::optional<Ref> stalk;

  static constexpr void fields(auto&& field) {
    field("every", &BurstSpec::every, within(1, 10'000));
    field("size", &BurstSpec::size, within(1, 64));
    field("kind", &BurstSpec::kind);
    field("stalk", &BurstSpec::stalk);
  }
};

struct ReactionSpec {
  Ref kind;
  Ref of;
  std::vector<Ref> with;
  std::optional<Ref> leaves;  ///< What `of` becomes, if it changes.
  Ref makes;                  ///< What the other becomes.
  float chance = 0;
  std::optional<BurstSpec> burst;
  bool dormant = false;

  static constexpr void fields(auto&& field) {
    field("kind", &ReactionSpec::kind, required);
    field("of", &ReactionSpec::of, required);
    field("with", &ReactionSpec::with, required);
    field("leaves", &ReactionSpec::leaves);
    field("makes", &ReactionSpec::makes, required);
    field("chance", &ReactionSpec::chance, within(0.02, 1));
    field("burst", &ReactionSpec::burst);
    field("dormant", &ReactionSpec::dormant);
  }
};

struct Layer {
  Ref material;
  int depth = 0;

  static constexpr void fields(auto&& field) {
    field("of", &Layer::material, required);
    field("depth", &Layer::depth, within(1, 500));
  }
};

/// What one well of a sample holds.
struct DepositSpec {
  std::vector<Layer> layers;  ///< From the bottom.
  int weight = 10;
  int from_ante = 1;

  static constexpr void fields(auto&& field) {
    field("layers", &DepositSpec::layers, required);
    field("weight", &DepositSpec::weight, within(0, 1'000));
    field("from_ante", &DepositSpec::from_ante, any_ante);
  }
};

struct ArchetypeSpec {
  std::string name;
  std::string blurb;
  std::string colour;
  int insight = 0;

  static constexpr void fields(auto&& field) {
    field("name", &ArchetypeSpec::name, required);
    field("blurb", &ArchetypeSpec::blurb);
    field("colour", &ArchetypeSpec::colour, required);
    field("insight", &ArchetypeSpec::insight, within(0, 10'000));
  }
};

QUARTERS_ENUM(Rarity, common, uncommon, rare, legendary)
QUARTERS_ENUM(Role, enabler, payoff, bridge, economy, scaling, utility)
QUARTERS_ENUM(Modifier, hot, pure, enchanted)
QUARTERS_ENUM(Ware, catalyst, vial, upgrade, pack, level, removal)

/// The most of each that a run has reached.
QUARTERS_ENUM(Feat, rounds, best_pour, depth, kinds, wells, broken, reactions, money, deck)

struct Achievement {
  std::string name;
  Feat feat{};
  double at_least = 0;

  static constexpr void fields(auto&& field) {
    field("name", &Achievement::name, required);
    field("feat", &Achievement::feat, required);
    field("at_least", &Achievement::at_least, above(0, 1e300));
  }
};

struct Contents {
  Ref material;
  int grains = 0;
  std::optional<Modifier> modifier;

  static constexpr void fields(auto&& field) {
    field("material", &Contents::material, required);
    field("grains", &Contents::grains, within(1, 5'000));
    field("modifier", &Contents::modifier);
  }
};

/// The tables whose entries are items.
QUARTERS_ENUM(Shelf, catalysts, vials, upgrades, packs, bosses, costs, beakers, decks, stakes)

/// Anything that a run can hold or be under. Every shelf's items may have abilities and changes.
struct Item {
  std::string name;
  std::string blurb;  ///< Its `{placeholders}` are filled from its own numbers.
  std::string skin;
  std::optional<Ref> archetype;
  std::optional<Role> role;
  Rarity rarity{};
  bool build_defining = false;
  Money price;
  int from_ante = 1;
  std::vector<Ability> abilities;
  std::vector<Change> changes;
  std::optional<Contents> holds;         ///< Vials.
  std::optional<Ware> offers;            ///< Packs.
  std::vector<Ref> vials;                ///< Decks.
  std::optional<Achievement> earned_by;  ///< Decks and beakers.

  static constexpr void fields(auto&& field) {
    field("name", &Item::name, required);
    field("blurb", &Item::blurb);
    field("skin", &Item::skin);
    field("archetype", &Item::archetype);
    field("role", &Item::role);
    field("rarity", &Item::rarity);
    field("build_defining", &Item::build_defining);
    field("price", &Item::price, within(0, 1'000));
    field("from_ante", &Item::from_ante, any_ante);
    field("abilities", &Item::abilities);
    field("changes", &Item::changes);
    field("holds", &Item::holds);
    field("offers", &Item::offers);
    field("vials", &Item::vials);
    field("earned_by", &Item::earned_by);
  }
};

/// A filled rectangle of the tutorial's beaker.
struct Block {
  Ref material;
  std::array<int, 2> columns{};  ///< The first, and one past the last.
  std::array<int, 2> rows{};

  static constexpr void fields(auto&& field) {
    field("of", &Block::material, required);
    field("columns", &Block::columns, within(0, 1'024));
    field("rows", &Block::rows, within(0, 1'024));
  }
};

struct Lesson {
  std::string blurb;
  Ref vial;
  int column = 0;            ///< Where it suggests pouring.
  std::optional<Ref> needs;  ///< Without this kind of reaction, the pour is taken back.

  static constexpr void fields(auto&& field) {
    field("blurb", &Lesson::blurb, required);
    field("vial", &Lesson::vial, required);
    field("column", &Lesson::column, within(0, 1'023));
    field("needs", &Lesson::needs);
  }
};

struct Tutorial {
  double target = 0;
  std::vector<Block> blocks;
  std::vector<Lesson> lessons;

  static constexpr void fields(auto&& field) {
    field("target", &Tutorial::target, within(1, 1e9));
    field("blocks", &Tutorial::blocks);
    field("lessons", &Tutorial::lessons, required);
  }
};

}  // namespace quarters::pour
