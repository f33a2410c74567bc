// What Pour Decisions does at one press. The player can move each to another key or button.
#pragma once

#include <array>

#include "ui/shortcuts.hpp"
#include "ui/words.hpp"

namespace quarters::pour::shortcuts {

constexpr ui::Shortcut next_vial{"pour.next_vial", ui::to_tr("Next vial"), ui::Key::v, ui::PadButton::west};
constexpr ui::Shortcut tilt_left{"pour.tilt_left", ui::to_tr("Tilt left"), ui::Key::q, ui::PadButton::left_bumper};
constexpr ui::Shortcut tilt_right{"pour.tilt_right", ui::to_tr("Tilt right"), ui::Key::e, ui::PadButton::right_bumper};
constexpr ui::Shortcut discard{"pour.discard", ui::to_tr("Discard"), ui::Key::x, ui::PadButton::left_trigger};
constexpr ui::Shortcut speed{"pour.speed", ui::to_tr("Speed"), ui::Key::f, ui::PadButton::north};
constexpr ui::Shortcut reroll{"pour.reroll", ui::to_tr("Reroll"), ui::Key::r};
constexpr ui::Shortcut codex{"pour.codex", ui::to_tr("Codex"), ui::Key::c, ui::PadButton::right_trigger};

constexpr std::array all{next_vial, tilt_left, tilt_right, discard, speed, reroll, codex};

}  // namespace quarters::pour::shortcuts
