// A modal that asks for a line of text.
#pragma once

#include "ui/widgets.hpp"

namespace quarters::ui {

/// It has keys of its own, for a gamepad or a mouse.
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
