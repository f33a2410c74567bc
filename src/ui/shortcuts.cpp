#include "ui/shortcuts.hpp"

#include <algorithm>

namespace quarters::ui {
namespace {

template <class Control>
void move_shortcut(Rebindings& moved, std::span<const Shortcut> game, const Shortcut& shortcut,
                   std::optional<Control> Shortcut::* which, Control wanted) {
  const std::optional<Control> old = as_bound(shortcut, moved).*which;
  for (const Shortcut& usual : game) {
    Shortcut bound = as_bound(usual, moved);
    if (usual.id == shortcut.id || bound.*which == wanted) {
      bound.*which = usual.id == shortcut.id ? wanted : old;
      std::erase_if(moved, [&](const Rebinding& entry) { return entry.shortcut == usual.id; });
      moved.push_back({.shortcut = std::string(usual.id), .key = bound.key, .button = bound.button});
    }
  }
}

}  // namespace

Shortcut as_bound(Shortcut shortcut, const Rebindings& moved) {
  if (const auto found = std::ranges::find(moved, shortcut.id, &Rebinding::shortcut); found != moved.end()) {
    shortcut.key = found->key;
    shortcut.button = found->button;
  }
  return shortcut;
}

bool is_free_for_shortcuts(Key key, const Bindings& steering) {
  const bool steers =
      std::ranges::any_of(steering, [&](const KeySet& keys) { return std::ranges::count(keys.items, key) > 0; });
  return !steers && !is_reserved(key) && !works_menus(key) && (key < Key::one || key > Key::nine);
}

bool is_free_for_shortcuts(PadButton button) { return !is_reserved(button) && button != PadButton::south; }

void rebind(Rebindings& moved, std::span<const Shortcut> game, const Shortcut& shortcut, Key key) {
  move_shortcut(moved, game, shortcut, &Shortcut::key, key);
}

void rebind(Rebindings& moved, std::span<const Shortcut> game, const Shortcut& shortcut, PadButton button) {
  move_shortcut(moved, game, shortcut, &Shortcut::button, button);
}

}  // namespace quarters::ui
