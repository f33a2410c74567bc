// Draws a top as a stack of its parts' art.
#pragma once

#include "games/top/rules/rules.hpp"
#include "ui/ui.hpp"

namespace quarters::top {

struct Figure {
  Vec2 centre;
  float radius = 0;  ///< In logical pixels.
  ui::Colour colour;
  Radians angle;
  Radians weapon_angle;
  Vec2 lean;  ///< How far its peak is from over its foot, in radii.
  float opacity = 1;
};

void draw_figure(ui::Canvas& canvas, const Rules& rules, const Build& build, const Figure& figure);

/// A top that turns slowly on a stand.
class Turntable {
 public:
  void turn(const ui::Ui& ui);
  void draw(ui::Canvas& canvas, const Rules& rules, const Build& build, ui::Rect area, ui::Colour colour) const;

 private:
  Radians angle_{5.6F};
};

}  // namespace quarters::top
