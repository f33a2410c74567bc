// What the player can decide. A number that is not a cell's is a place in one of the view's lists, counted from 0.
#pragma once

#include <variant>

#include "games/sweeper/rules/cells.hpp"

namespace quarters::sweeper {
namespace command {

/// Out of reach, it includes a move.
template <Deed Which>
struct Act {
  static constexpr std::string_view type = name_of(Which);
  int x = 0;
  int y = 0;

  static constexpr void fields(auto&& field) {
    field("x", &Act::x, required);
    field("y", &Act::y, required);
  }
};

using Dig = Act<Deed::dig>;
using Seal = Act<Deed::seal>;
using Chain = Act<Deed::chain>;
using Walk = Act<Deed::move>;

/// Pencils a mine on a covered cell, then a safe mark, and then rubs it out.
struct Pencil {
  static constexpr std::string_view type = "note";
  int x = 0;
  int y = 0;

  static constexpr void fields(auto&& field) {
    field("x", &Pencil::x, required);
    field("y", &Pencil::y, required);
  }
};

struct Target {
  static constexpr std::string_view type = "target";
  int enemy = 0;
  static constexpr void fields(auto&& field) { field("enemy", &Target::enemy, required); }
};

struct EndRound {
  static constexpr std::string_view type = "stop";
  QUARTERS_FIELDS(EndRound)
};

struct Travel {
  static constexpr std::string_view type = "travel";
  int node = 0;
  static constexpr void fields(auto&& field) { field("node", &Travel::node, required); }
};

struct Pick {
  static constexpr std::string_view type = "pick";
  int offer = 0;
  static constexpr void fields(auto&& field) { field("offer", &Pick::offer, required); }
};

struct Buy {
  static constexpr std::string_view type = "buy";
  int offer = 0;
  static constexpr void fields(auto&& field) { field("offer", &Buy::offer, required); }
};

/// At an event or a rest.
struct Choose {
  static constexpr std::string_view type = "choose";
  int choice = 0;
  static constexpr void fields(auto&& field) { field("choice", &Choose::choice, required); }
};

/// Goes on from a victory, a shop or an event's outcome, or takes none of a pick.
struct Proceed {
  static constexpr std::string_view type = "proceed";
  QUARTERS_FIELDS(Proceed)
};

}  // namespace command

using Command =
    std::variant<command::Dig, command::Seal, command::Chain, command::Walk, command::Pencil, command::Target,
                 command::EndRound, command::Travel, command::Pick, command::Buy, command::Choose, command::Proceed>;

inline Command command_for(Deed deed, Spot at) {
  return EnumMap<Deed, Command>{{command::Dig{at.x, at.y}, command::Seal{at.x, at.y}, command::Chain{at.x, at.y},
                                 command::Walk{at.x, at.y}}}[deed];
}

}  // namespace quarters::sweeper
