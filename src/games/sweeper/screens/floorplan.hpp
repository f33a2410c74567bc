// Where each part of the adventure screen is.
#pragma once

#include <cmath>

#include "games/sweeper/screens/screens.hpp"

namespace quarters::sweeper {

/// Where a board's cells fall.
struct Lattice {
  Size size;
  Vec2 corner;
  float cell = 1;

  /// With a margin for the surveys, if there are any.
  static Lattice of(const View& seen, Rect area) {
    const Field& field = seen.battle.field;
    area.cut_left(field.row_mines.empty() ? 0 : 24);
    area.cut_top(field.column_mines.empty() ? 0 : 20);
    const Size size = seen.size();
    const float cell =
        std::floor(std::min({area.width / to_float(size.width), area.height / to_float(size.height), 72.F}));
    const Rect all = area.centred(cell * to_float(size.width), cell * to_float(size.height));
    return {.size = size, .corner = {std::round(all.x), std::round(all.y)}, .cell = cell};
  }

  [[nodiscard]] Rect rect_of(Spot at, Size cells = {}) const {
    return {corner.x + (cell * to_float(at.x)), corner.y + (cell * to_float(at.y)), cell * to_float(cells.width),
            cell * to_float(cells.height)};
  }

  [[nodiscard]] std::optional<Spot> cell_at(Vec2 point) const {
    if (!rect_of({}, size).contains(point)) {
      return std::nullopt;
    }
    return Spot{std::min(size.width - 1, static_cast<int>((point.x - corner.x) / cell)),
                std::min(size.height - 1, static_cast<int>((point.y - corner.y) / cell))};
  }
};

struct Floorplan {
  Rect title;
  Rect hero;
  Rect actions;
  Rect relics;
  Rect hall;  ///< All that is right of those, for a stop point. The rest divide it for a battle.
  Rect foes;
  Rect board;
  Rect side;
  std::size_t places = 1;  ///< In the row of foes.

  static Floorplan of(Rect area, const View& seen) {
    Floorplan plan;
    area = area.inset(24, 6);
    plan.title = area.cut_top(46, 4);
    plan.relics = area.cut_left(270, 24);
    plan.hero = plan.relics.cut_top(190, 16);
    plan.actions = plan.relics.cut_top(150, 16);
    plan.hall = area;
    plan.side = area.cut_right(270, 24);
    plan.foes = area.cut_top(134, 16);
    plan.board = area;
    plan.places = std::max<std::size_t>(1, seen.enemies.size());
    return plan;
  }

  [[nodiscard]] Rect foe(int place) const { return foes.column(static_cast<std::size_t>(place), places, 12); }
  [[nodiscard]] Vec2 portrait() const { return {hero.x + 56, hero.y + 52}; }
  [[nodiscard]] Lattice lattice(const View& seen) const { return Lattice::of(seen, board.inset(10)); }
};

}  // namespace quarters::sweeper
