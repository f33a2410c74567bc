// The Garage: fitting parts, and keeping, naming and deleting builds.
#pragma once

#include <optional>

#include "games/top/screens/figure.hpp"
#include "games/top/screens/screens.hpp"
#include "ui/dialogs.hpp"

namespace quarters::top {

/// Steps through the profile's builds, and asks for the one that is picked.
void choose_own_build(ui::Ui& ui, const Lobby::Visit& visit, ui::Rect area);

class Garage {
 public:
  /// Returns false once the player has left.
  bool draw(ui::Ui& ui, const Lobby::Visit& visit);

 private:
  void draw_build_bar(ui::Ui& ui, const Lobby::Visit& visit, ui::Rect area);
  void draw_shelf(ui::Ui& ui, const Lobby::Visit& visit, Slot slot, ui::Rect area);
  void draw_part(ui::Ui& ui, const Lobby::Visit& visit, const Build& trial, ui::Rect area) const;
  void draw_dialogs(ui::Ui& ui, const Lobby::Visit& visit);

  Turntable turntable_;
  EnumMap<Slot, ui::Pager> pagers_;
  Slot slot_ = Slot::weapon_wheel;        ///< Of the part that was last looked at.
  std::optional<std::string> looked_at_;  ///< While a part has the focus.
  std::optional<ui::TextPrompt> renaming_;
  std::optional<ui::TextPrompt> naming_new_;
  bool is_deleting_ = false;
};

}  // namespace quarters::top
