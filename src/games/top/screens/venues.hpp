// The two faces of the lobby.
#pragma once

#include "games/top/screens/pit.hpp"

namespace quarters::top {

/// The ladder of rivals, and the next fight on it. The tables must have a Circuit.
void draw_circuit(const Pit& pit, Rect area);

/// Who plays, with what, and where.
void draw_quick_battle(const Pit& pit, Rect area);

}  // namespace quarters::top
