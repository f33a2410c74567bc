// A game's one-press actions, and where the player has moved them to.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/devices.hpp"

namespace quarters::ui {

struct Shortcut {
  std::string_view id;     ///< Unique in the arcade. The settings store it.
  std::string_view label;  ///< In English.
  std::optional<Key> key;
  std::optional<PadButton> button;
};

struct Rebinding {
  std::string shortcut;
  std::optional<Key> key;
  std::optional<PadButton> button;
  QUARTERS_FIELDS(Rebinding, shortcut, key, button)
};

using Rebindings = std::vector<Rebinding>;

/// With the player's choices in place of the usual ones.
Shortcut as_bound(Shortcut shortcut, const Rebindings& moved);

/// Whether a game would hear it: it does not steer, choose or work a menu.
bool is_free_for_shortcuts(Key key, const Bindings& steering);
bool is_free_for_shortcuts(PadButton button);

/// Whichever of the game's other shortcuts had it gets the old one.
void rebind(Rebindings& moved, std::span<const Shortcut> game, const Shortcut& shortcut, Key key);
void rebind(Rebindings& moved, std::span<const Shortcut> game, const Shortcut& shortcut, PadButton button);

}  // namespace quarters::ui
