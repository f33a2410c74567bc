// All of Cyber Top's tables.
#pragma once

#include <optional>

#include "games/top/rules/arena.hpp"
#include "games/top/rules/bot_spec.hpp"
#include "games/top/rules/parts.hpp"
#include "games/top/rules/tuning.hpp"

namespace quarters::top {

/// A build that every new profile starts with.
struct Preset {
  std::string name;
  Build parts;

  static constexpr void fields(auto&& field) {
    field("name", &Preset::name, required);
    field("parts", &Preset::parts, required);
  }
};

/// One of the Circuit's. Its id is also a bot's, which is `bot` with its own name and temper.
struct Rival {
  std::string name;
  std::string blurb;
  std::string bot;
  Temper temper = Temper::even;
  Build parts;
  std::string arena;  ///< Empty for the open ring.
  bool teaches = false;
  EnumMap<Slot, std::vector<std::string>> unlocks;  ///< These parts are locked until it is beaten.

  static constexpr void fields(auto&& field) {
    field("name", &Rival::name, required);
    field("blurb", &Rival::blurb);
    field("bot", &Rival::bot, required);
    field("temper", &Rival::temper);
    field("parts", &Rival::parts, required);
    field("arena", &Rival::arena);
    field("teaches", &Rival::teaches);
    field("unlocks", &Rival::unlocks);
  }
};

/// The table that holds each slot's parts.
constexpr EnumMap<Slot, std::string_view> table_names{{"tops", "weapons", "shafts", "chassis", "screws"}};

struct Rules {
  Tuning tuning;
  Catalogue<Part> tops;
  Catalogue<Part> weapons;
  Catalogue<Part> shafts;
  Catalogue<Part> chassis;
  Catalogue<Part> screws;
  Catalogue<Preset> builds;
  Catalogue<BotSpec> bots;
  Catalogue<Arena> arenas;
  Catalogue<Piece> pieces;  ///< What the arena editor offers.
  Catalogue<Rival> circuit;

  static constexpr void fields(auto&& field) {
    field("tuning", &Rules::tuning, required);
    field("tops", &Rules::tops);
    field("weapons", &Rules::weapons);
    field("shafts", &Rules::shafts);
    field("chassis", &Rules::chassis);
    field("screws", &Rules::screws);
    field("builds", &Rules::builds);
    field("bots", &Rules::bots);
    field("arenas", &Rules::arenas);
    field("pieces", &Rules::pieces);
    field("circuit", &Rules::circuit);
  }
  void check(Complaints& complaints) const;

  [[nodiscard]] const Catalogue<Part>& parts(Slot slot) const { return this->*shelves[slot]; }
  /// Null if the part is gone, as after a mod was removed.
  [[nodiscard]] const Part* part(const Build& build, Slot slot) const { return parts(slot).find(build[slot]); }
  /// The first slot whose part is gone.
  [[nodiscard]] std::optional<Slot> missing_part(const Build& build) const;
  /// A copy in which those are parts like any other.
  [[nodiscard]] Rules with(const std::vector<OwnPart>& own_parts) const;
  /// One of `bots`, or a rival's.
  [[nodiscard]] std::optional<BotSpec> bot(std::string_view id) const;

  static constexpr EnumMap<Slot, Catalogue<Part> Rules::*> shelves{
      {&Rules::tops, &Rules::weapons, &Rules::shafts, &Rules::chassis, &Rules::screws}};
};

}  // namespace quarters::top
