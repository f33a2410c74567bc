// A replay's timeline: where it stands, its notable moments, and every way of moving along it.
#pragma once

#include "app/cabinet/replay_player.hpp"

namespace quarters::app {

/// Seeks as the player asks. The response says whether the timeline was pressed, or is being dragged.
ui::Response timeline(ui::Ui& ui, ui::Rect area, ReplayPlayer& player, std::span<const ui::SeatLabel> seats);

}  // namespace quarters::app
