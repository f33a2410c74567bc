// What Classic does at one press. The player can move each to another key or button.
#pragma once

#include <array>

#include "ui/shortcuts.hpp"
#include "ui/words.hpp"

namespace quarters::mines::shortcuts {

constexpr ui::Shortcut flag{"mines.flag", ui::to_tr("Flag"), ui::Key::f, ui::PadButton::west};
constexpr ui::Shortcut hint{"mines.hint", ui::to_tr("Hint"), ui::Key::h, ui::PadButton::north};
constexpr ui::Shortcut odds{"mines.odds", ui::to_tr("Odds"), ui::Key::p, ui::PadButton::left_trigger};
constexpr ui::Shortcut new_board{"mines.new_board", ui::to_tr("New board"), ui::Key::r};
constexpr ui::Shortcut zoom_out{"mines.zoom_out", ui::to_tr("Zoom out"), ui::Key::q, ui::PadButton::left_bumper};
constexpr ui::Shortcut zoom_in{"mines.zoom_in", ui::to_tr("Zoom in"), ui::Key::e, ui::PadButton::right_bumper};

constexpr std::array all{flag, hint, odds, new_board, zoom_out, zoom_in};

}  // namespace quarters::mines::shortcuts
