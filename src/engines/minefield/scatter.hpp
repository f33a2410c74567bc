// Lays mines at random, evenly or in a pattern, with no thought for whether they can be found.
#pragma once

#include "engines/minefield/bitboard.hpp"
#include "engines/minefield/board.hpp"
#include "kernel/rng.hpp"

namespace quarters::minefield {

/// `veins` run in lines and `clusters` in knots. `caverns` leaves hollows empty, `rim` favours the edges and
/// `lattice` every other row and column, and `mirrored` makes the left half the image of the right.
QUARTERS_ENUM(Pattern, even, veins, clusters, caverns, rim, lattice, mirrored)

struct Scatter {
  Bitboard mines;
  Bitboard barred;  ///< Cells that must stay free of mines.
};

Spot any_spot(Size size, Rng& rng);

/// How many cells lie within that many moves of `at`, itself included.
int cells_within(Size size, Spot at, int reach);

/// Keeps mines off the cells within `clearance` of the first click. Nothing if the pattern leaves too little room.
std::optional<Scatter> scatter(Shape shape, Pattern pattern, Spot first_click, int clearance, Rng& rng);

Layout layout_of(Size size, const Bitboard& mines);

}  // namespace quarters::minefield
