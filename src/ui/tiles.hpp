// The cells of a minefield, as both games that have one draw them.
#pragma once

#include "ui/ui.hpp"

namespace quarters::ui::tiles {

constexpr Colour covered = Colour::rgb(0x3C4674);
constexpr Colour floor = Colour::rgb(0x0F1428);

Colour colour_of(int number);

void draw_covered(Canvas& canvas, Rect cell, Colour colour = covered);
/// A cover that is that far through being lifted off.
void draw_lifting(Canvas& canvas, Rect cell, float share);
void draw_floor(Canvas& canvas, Rect cell, Colour colour = floor);
void draw_number(Canvas& canvas, Rect cell, int number, float strength = 1);
void draw_outline(Canvas& canvas, Rect cell, Colour colour, float width = 2.5F);

/// One cell's move, if this pass brings a direction from the keys or a gamepad.
struct Nudge {
  int x = 0;
  int y = 0;
};

std::optional<Nudge> take_nudge(Ui& ui);

}  // namespace quarters::ui::tiles
