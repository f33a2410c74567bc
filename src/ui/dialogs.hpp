// Modal questions: a choice of buttons, and a line of text.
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

/// Asks for a line of text. It has keys of its own, for a gamepad or a mouse.
class TextPrompt {
 public:
  enum class Progress : std::uint8_t { open, done, cancelled };

  TextPrompt(std::string title, std::string help, std::string text, std::size_t most_characters)
      : title_(std::move(title)), help_(std::move(help)), text_(std::move(text)), most_characters_(most_characters) {}

  /// Shows it for this pass. After `done` the caller may drop it, or `refuse` the text and keep it open.
  Progress show(Ui& ui);
  void refuse(std::string reason) { refusal_ = std::move(reason); }
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  void read_keyboard(Ui& ui);
  void draw_field(Ui& ui, Rect area) const;
  void draw_keys(Ui& ui, Rect area);
  void type(std::string_view more);
  void erase();

  std::string title_;
  std::string help_;
  std::string text_;
  std::size_t most_characters_;
  std::string draft_;
  std::string refusal_;
  bool is_selected_ = true;  ///< Until the first edit, typing replaces the whole text.
  bool is_shifted_ = false;
};

/// Shows the prompt if there is one, and drops it once it is closed. Returns the text in the pass in which it is given.
std::optional<std::string> answer_of(Ui& ui, std::optional<TextPrompt>& prompt);

}  // namespace quarters::ui
