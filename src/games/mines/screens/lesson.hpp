// A proof, shown on the board and put into words.
#pragma once

#include "games/mines/rules/hint.hpp"
#include "games/mines/screens/viewport.hpp"

namespace quarters::mines {

/// With no step, it says that a guess is needed, and where it is safest.
std::string words_for(const View& seen, const Advice& advice);

void draw_advice(ui::Canvas& canvas, const Viewport& viewport, const Advice& advice);

}  // namespace quarters::mines
