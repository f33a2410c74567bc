// The Garage: fitting parts, and keeping, naming and deleting builds.
#pragma once

#include <optional>

#include "games/top/screens/pit.hpp"
#include "ui/dialogs.hpp"
#include "ui/text_prompt.hpp"

namespace quarters::top {

class Garage {
 public:
  /// Returns false once the player has left.
  bool draw(const Pit& pit);

 private:
  void draw_build_bar(const Pit& pit, Rect area);
  void draw_shelf(const Pit& pit, Slot slot, std::size_t rows, Rect area);
  void draw_part(const Pit& pit, const Build& trial, Rect area) const;
  void draw_dialogs(const Pit& pit);

  EnumMap<Slot, ui::Pager> pagers_;
  Slot slot_ = Slot::weapon_wheel;        ///< Of the part that was last looked at.
  std::optional<std::string> looked_at_;  ///< While a part has the focus.
  std::optional<ui::TextPrompt> renaming_;
  std::optional<ui::TextPrompt> naming_new_;
  bool is_deleting_ = false;
};

}  // namespace quarters::top
