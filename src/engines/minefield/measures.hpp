// What a layout is like, in the figures that players compare boards by.
#pragma once

#include "engines/minefield/board.hpp"

namespace quarters::minefield {

struct Clicks {
  int openings = 0;  ///< Regions of zeros that touch, at corners too.
  int bbbv = 0;      ///< 3BV: the openings, plus the numbers that touch none. The fewest digs that clear the board.
};

Clicks clicks_for(const Layout& layout);

/// The part of those clicks that the open cells stand for.
Clicks clicks_made(const Layout& layout, const Position& position);

/// How many cells that first click opens.
int opening_at(const Layout& layout, Spot first_click);

/// The mean number of mines beside a mine.
double clustering_of(const Layout& layout);

}  // namespace quarters::minefield
