// Draws a sample's wells, dividers, cups and ramps.
#pragma once

#include "games/pour/rules/sample.hpp"

namespace quarters::pour {

/// Its right and bottom are one past its last cells.
struct Box {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
};

sand::Rows empty_rows(const Tuning& tuning);
/// Whatever falls outside the rows is left out.
void paint(sand::Rows& rows, Box box, char glyph);

/// Not yet at rest. Neighbours that would react, and barriers that they could break, are the likeliest.
Sample lay_out(const Rules& rules, const sand::Chemistry& chemistry, const Build& build, const View& seen, Rng& rng);

}  // namespace quarters::pour
