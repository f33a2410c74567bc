// The row of controls at the foot of a screen, named for the device in use.
#pragma once

#include <string>
#include <vector>

#include "ui/ui.hpp"

namespace quarters::ui {

struct Hint {
  std::string keys;  ///< Empty for a label alone.
  std::string label;
};

using Hints = std::vector<Hint>;

/// A control as a game thinks of it.
enum class Grip : std::uint8_t { steer, up_down, primary, secondary };

struct GameHint {
  Grip grip{};
  std::string label;
};

constexpr Rect hint_bar{32, 758, 1216, 28};

/// The keyboard's or the gamepad's name for a control, whichever is in use.
Hint either(const Ui& ui, std::string keys, std::string buttons, std::string label);

/// What the shortcut is on the device in use; empty if it has nothing there.
std::string name_for(const Ui& ui, const Shortcut& shortcut);

/// Choosing, accepting and going back, with what the last two do here.
Hints menu_hints(const Ui& ui, std::string accept, std::string back);

Hint hint_for(const Ui& ui, Person person, const GameHint& hint);

/// A modal's hints cover those of the screen beneath it.
void draw_hints(Ui& ui, const Hints& hints, Rect area = hint_bar, Align align = Align::left);

}  // namespace quarters::ui
