// A list of numbers to turn, for the Workshop and the arena editor.
#pragma once

#include <span>

#include "kernel/dials.hpp"
#include "ui/text_prompt.hpp"

namespace quarters::top {

/// What a player calls the number at that path.
std::string dial_name(std::string_view path);

class DialBoard {
 public:
  struct Turn {
    std::string path;
    double value = 0;
  };

  std::optional<Turn> draw(ui::Ui& ui, std::span<const Dial> dials, ui::Rect area, bool is_enabled = true);
  /// Last in the pass: the prompt for a number that is being typed.
  std::optional<Turn> draw_prompt(ui::Ui& ui);
  void rewind() { pager_ = {}; }

 private:
  std::optional<Turn> draw_row(ui::Ui& ui, const Dial& dial, ui::Rect area, bool is_enabled);

  ui::Pager pager_;
  std::optional<ui::TextPrompt> prompt_;
  std::string typed_path_;
  Limit typed_limit_;
};

}  // namespace quarters::top
