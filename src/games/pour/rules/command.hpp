// What the player can decide. Each number is a place in one of the view's lists, counted from 0.
#pragma once

#include <variant>

#include "kernel/fields.hpp"

namespace quarters::pour {
namespace command {

struct Pour {
  static constexpr std::string_view type = "pour";
  int vial = 0;
  int x = 0;
  Degrees angle;  ///< From straight down, and positive to the right.

  static constexpr void fields(auto&& field) {
    field("vial", &Pour::vial, required);
    field("x", &Pour::x, required);
    field("angle", &Pour::angle);
  }
  bool operator==(const Pour&) const = default;
};

/// Swaps a vial in the hand for one from the deck.
struct Discard {
  static constexpr std::string_view type = "discard";
  int vial = 0;
  static constexpr void fields(auto&& field) { field("vial", &Discard::vial, required); }
};

struct Buy {
  static constexpr std::string_view type = "buy";
  int offer = 0;
  static constexpr void fields(auto&& field) { field("offer", &Buy::offer, required); }
};

struct Sell {
  static constexpr std::string_view type = "sell";
  int catalyst = 0;
  static constexpr void fields(auto&& field) { field("catalyst", &Sell::catalyst, required); }
};

struct Reorder {
  static constexpr std::string_view type = "reorder";
  int from = 0;
  int to = 0;
  static constexpr void fields(auto&& field) {
    field("from", &Reorder::from, required);
    field("to", &Reorder::to, required);
  }
};

struct Reroll {
  static constexpr std::string_view type = "reroll";
  QUARTERS_FIELDS(Reroll)
};

/// Takes one of `picks`: from an open pack, or a bargain.
struct Pick {
  static constexpr std::string_view type = "pick";
  int offer = 0;
  static constexpr void fields(auto&& field) { field("offer", &Pick::offer, required); }
};

/// Takes none of them.
struct Skip {
  static constexpr std::string_view type = "skip";
  QUARTERS_FIELDS(Skip)
};

struct NextRound {
  static constexpr std::string_view type = "next_round";
  QUARTERS_FIELDS(NextRound)
};

/// After the last boss: play on until the targets win.
struct Endless {
  static constexpr std::string_view type = "endless";
  QUARTERS_FIELDS(Endless)
};

/// After the last boss: stop there.
struct Retire {
  static constexpr std::string_view type = "retire";
  QUARTERS_FIELDS(Retire)
};

}  // namespace command

using Command =
    std::variant<command::Pour, command::Discard, command::Buy, command::Sell, command::Reorder, command::Reroll,
                 command::Pick, command::Skip, command::NextRound, command::Endless, command::Retire>;

}  // namespace quarters::pour
