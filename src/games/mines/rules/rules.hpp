// All of Classic's tables. `data/mines/` explains each number.
#pragma once

#include <string>

#include "engines/minefield/generator.hpp"

namespace quarters {
class Complaints;
}

namespace quarters::mines {

using minefield::Rows;
using minefield::Shape;
using minefield::Size;
using minefield::Spot;
using minefield::Steps;
namespace glyph = minefield::glyph;

struct StandardSize {
  std::string name;
  int width = 0;
  int height = 0;
  int mines = 0;

  static constexpr void fields(auto&& field) {
    field("name", &StandardSize::name, required);
    field("width", &StandardSize::width, within(1, minefield::longest_side));
    field("height", &StandardSize::height, within(1, minefield::longest_side));
    field("mines", &StandardSize::mines, within(0, 65'024));
  }
  void check(Complaints& complaints) const;

  [[nodiscard]] Shape shape() const { return {.size = {width, height}, .mines = mines}; }
};

struct Tuning {
  minefield::Logic logic = minefield::Logic::pair;
  int counting_up_to = 0;
  Steps generator_steps;
  Steps solver_steps;
  Catalogue<StandardSize> sizes;

  static constexpr void fields(auto&& field) {
    field("logic", &Tuning::logic);
    field("counting_up_to", &Tuning::counting_up_to, within(0, 65'025));
    field("generator_steps", &Tuning::generator_steps, within(1'000, 2e9));
    field("solver_steps", &Tuning::solver_steps, within(1, 5e7));
    field("sizes", &Tuning::sizes);
  }
  void check(Complaints& complaints) const;

  [[nodiscard]] Shape usual_shape() const { return sizes.entries.front().spec.shape(); }
  /// For a no-guess board.
  [[nodiscard]] minefield::Request request(Shape shape, std::optional<Spot> first_click) const;
};

QUARTERS_ENUM(BotStyle, random, greedy, lookahead)

struct BotSpec {
  std::string name;
  BotStyle style = BotStyle::greedy;
  float safety_margin = 1;
  int candidates = 1;
  float progress_weight = 0;
  int endgame_layouts = 0;
  Steps endgame_steps;

  static constexpr void fields(auto&& field) {
    field("name", &BotSpec::name, required);
    field("style", &BotSpec::style);
    field("safety_margin", &BotSpec::safety_margin, within(0, 1));
    field("candidates", &BotSpec::candidates, within(1, 500));
    field("progress_weight", &BotSpec::progress_weight, within(0, 10));
    field("endgame_layouts", &BotSpec::endgame_layouts, within(0, 60'000));
    field("endgame_steps", &BotSpec::endgame_steps, within(0, 1e9));
  }
};

struct Rules {
  Tuning tuning;
  Catalogue<BotSpec> bots;

  static constexpr void fields(auto&& field) {
    field("tuning", &Rules::tuning, required);
    field("bots", &Rules::bots);
  }
  void check(Complaints& complaints) const;
};

}  // namespace quarters::mines
