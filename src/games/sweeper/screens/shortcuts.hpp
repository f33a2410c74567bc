// What Dungeon Sweeper does at one press. The player can move each to another key or button.
#pragma once

#include <array>

#include "ui/shortcuts.hpp"
#include "ui/words.hpp"

namespace quarters::sweeper::shortcuts {

constexpr ui::Shortcut seal{"sweeper.seal", ui::to_tr("Seal or move"), ui::Key::f, ui::PadButton::west};
constexpr ui::Shortcut note{"sweeper.note", ui::to_tr("Note"), ui::Key::n, ui::PadButton::east};
constexpr ui::Shortcut target{"sweeper.target", ui::to_tr("Target"), ui::Key::t, ui::PadButton::right_bumper};
constexpr ui::Shortcut end_round{"sweeper.end_round", ui::to_tr("End round"), ui::Key::e, ui::PadButton::north};
constexpr ui::Shortcut map{"sweeper.map", ui::to_tr("Map and pack"), ui::Key::m, ui::PadButton::left_bumper};

constexpr std::array all{seal, note, target, end_round, map};

}  // namespace quarters::sweeper::shortcuts
