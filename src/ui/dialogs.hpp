// Modal questions that are answered with a button.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/widgets.hpp"

namespace quarters::ui {

struct Answer {
  std::string id;
  Button button;
};

/// Draws a card with a title in the middle of the screen, and returns the area under the title.
Rect dialog_card(Ui& ui, float width, float height, std::string_view title);

/// Shows the question for this pass. Returns the id of the answer once one is pressed; going back gives the last.
std::optional<std::string> ask(Ui& ui, std::string_view name, std::string_view title, std::string_view text,
                               const std::vector<Answer>& answers);

/// Shows the question while `is_open`. Returns true in the pass in which the player agrees.
bool confirms_deletion(Ui& ui, bool& is_open, std::string_view title, std::string_view text);

}  // namespace quarters::ui
