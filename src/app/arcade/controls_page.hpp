// The settings' tabs on which keys and gamepad buttons are changed.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "app/cabinet/machine.hpp"
#include "ui/ui.hpp"

namespace quarters::app {

/// Each function returns whether it has changed the preferences.
class ControlsPage {
 public:
  bool show_steering(ui::Ui& ui, ui::Rect area, ui::Preferences& chosen);
  bool show_shortcuts(ui::Ui& ui, ui::Rect area, std::span<const Machine> machines, ui::Preferences& chosen);
  /// Shows the dialog that waits for a press, while one is wanted.
  bool listen(ui::Ui& ui, ui::Preferences& chosen);

 private:
  /// It has one of the two functions, which returns false for a press that cannot be used.
  struct Wanted {
    std::string purpose;
    std::function<bool(ui::Preferences&, ui::Key)> take_key;
    std::function<bool(ui::Preferences&, ui::PadButton)> take_button;
    bool has_refused = false;
  };

  void show_action(ui::Ui& ui, ui::Rect row, ui::Action action, const ui::Preferences& chosen);
  void show_shortcut(ui::Ui& ui, ui::Rect row, std::span<const ui::Shortcut> game, const ui::Shortcut& usual,
                     const ui::Preferences& chosen);

  std::optional<Wanted> wanted_;
};

}  // namespace quarters::app
