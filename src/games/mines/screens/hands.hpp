// Turns the mouse, the keys and a gamepad into moves on a board, by the habits that players bring with them.
#pragma once

#include "games/mines/screens/viewport.hpp"

namespace quarters::mines {

/// The left button digs when it is let go, and chords on a number. The right flags as it goes down. Both together
/// chord, and so does the middle one, unless it is dragged to pan.
class Hands {
 public:
  explicit Hands(Spot cursor) : cursor_(cursor) {}

  /// The command may be one that the rules would refuse.
  std::optional<Command> read(ui::Ui& ui, const View& seen, Viewport& viewport);

  [[nodiscard]] Spot cursor() const { return cursor_; }
  void move_to(Spot at) { cursor_ = at; }
  /// The covered cells that look pushed in.
  [[nodiscard]] std::vector<Spot> pressed(const ui::Ui& ui, const View& seen, const Viewport& viewport) const;

 private:
  std::optional<Command> read_pointer(ui::Ui& ui, const View& seen, Viewport& viewport);
  std::optional<Command> press(const View& seen, ui::PointerButton button, std::optional<Spot> at);
  std::optional<Command> let_go(const View& seen, ui::PointerButton button, std::optional<Spot> at);
  std::optional<Command> read_buttons(ui::Ui& ui, const View& seen, Viewport& viewport);
  [[nodiscard]] bool is_chording() const { return (is_left_down_ && is_right_down_) || grabbed_.has_value(); }

  Spot cursor_;
  bool is_left_down_ = false;
  bool is_right_down_ = false;
  bool is_spent_ = false;  ///< The buttons that are still down have done their work.
  std::optional<Vec2> grabbed_;
};

}  // namespace quarters::mines
