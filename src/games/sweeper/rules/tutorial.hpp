// The guided first battle, as `tutorial.toml` gives it.
#pragma once

#include "games/sweeper/rules/cells.hpp"

namespace quarters::sweeper {

/// It asks for a deed on a cell, or for a stop. With neither it stays until the battle ends.
struct Lesson {
  std::string blurb;
  std::optional<Deed> deed;
  Spot at;
  std::optional<Spot> clue;
  bool stops = false;
  QUARTERS_FIELDS(Lesson, blurb, deed, at, clue, stops)
};

struct Tutorial {
  Rows layout;
  Spot start;
  Ref enemy;
  std::vector<Loot> loot;
  std::vector<Lesson> lessons;

  static constexpr void fields(auto&& field) {
    field("layout", &Tutorial::layout, required);
    field("start", &Tutorial::start, required);
    field("enemy", &Tutorial::enemy, required);
    field("loot", &Tutorial::loot);
    field("lessons", &Tutorial::lessons);
  }
};

}  // namespace quarters::sweeper
