// The Workshop: copying any body or part, and changing the copy's numbers.
#pragma once

#include "games/top/screens/dial_board.hpp"
#include "games/top/screens/pit.hpp"
#include "ui/text_prompt.hpp"

namespace quarters::top {

class Workshop {
 public:
  /// Returns false once the player has left.
  bool draw(const Pit& pit);

 private:
  void draw_list(const Pit& pit, Rect area);
  void draw_card(const Pit& pit, const Build& trial, Rect area);
  void draw_dialogs(const Pit& pit);

  Slot slot_ = Slot::weapon_wheel;
  std::string id_;
  std::optional<std::size_t> parts_before_copy_;  ///< For one pass, after which the copy is there to be shown.
  ui::Pager pager_;
  DialBoard dials_;
  std::optional<ui::TextPrompt> naming_copy_;
  std::optional<ui::TextPrompt> renaming_;
  bool is_deleting_ = false;
};

}  // namespace quarters::top
