// Steps and intents as short lines: a picture, a few words and a number.
#pragma once

#include "games/sweeper/screens/screens.hpp"

namespace quarters::sweeper {

struct Line {
  std::string icon;
  std::string label;
  std::string amount;
  Colour colour = theme::text;
  std::string more;  ///< For a tooltip.
};

/// `seen` names the enemies.
Line line_of(const Rules& rules, const View& seen, const Step& step);
/// One for each deed.
std::vector<Line> intent_lines(const Rules& rules, const View& seen, const Enemy& enemy);

void draw_line(ui::Ui& ui, Rect row, const Line& line);
/// As many of the last as fit. Returns the height that they took.
float draw_steps(const Scene& scene, Rect area, std::span<const Step> steps);

/// Centred, with a gap between its lines if there is room for one.
void draw_rules(ui::Canvas& canvas, Rect area, const std::string& text, ui::Font font);

/// What the hero's health gains over those steps, from what it was.
Health change_of_health(Health before, std::span<const Step> steps);

}  // namespace quarters::sweeper
