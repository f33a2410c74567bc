// Why a duel ended as it did: spin over time, and damage by source.
#pragma once

#include "games/top/rules/view.hpp"
#include "ui/game_screens.hpp"

namespace quarters::top {

void draw_debrief(ui::Canvas& canvas, const View& world, const ui::Showing& showing, Seat asker);

/// What a first win over a rival of the Circuit has unlocked.
void draw_spoils(ui::Ui& ui, const Rules& rules, const Rival& beaten, bool is_last, ui::Rect area);

}  // namespace quarters::top
