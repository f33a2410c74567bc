// Which part of a board is on the screen, and how large: zoom and pan, in whole cells.
#pragma once

#include "games/mines/screens/screens.hpp"

namespace quarters::mines {

class Viewport {
 public:
  /// Under this a cell is only a colour, since its number could not be read.
  static constexpr float smallest_legible = 16;

  explicit Viewport(Size board) : board_(board) {}

  /// The whole board, however small that makes it.
  static Viewport whole(Size board, Rect frame);

  /// Before anything else, in each pass. At first it shows the whole board if that can be played at.
  void fit(Rect frame);
  /// Keeps the cell at `anchor` where it is.
  void zoom(int steps, Spot anchor);
  void pan(Vec2 pixels);
  void centre_on(Spot at);
  void bring_into_view(Spot at);

  [[nodiscard]] float cell() const { return cell_; }
  [[nodiscard]] Size shown() const { return shown_; }
  [[nodiscard]] Spot corner() const { return {static_cast<int>(corner_.x), static_cast<int>(corner_.y)}; }
  [[nodiscard]] bool shows_all() const { return shown_ == board_; }
  [[nodiscard]] bool shows(Spot at) const { return shown_.contains({at.x - corner().x, at.y - corner().y}); }
  [[nodiscard]] Rect area() const { return area_; }
  [[nodiscard]] Rect rect_of(Spot at) const;
  [[nodiscard]] std::optional<Spot> cell_at(Vec2 place) const;
  /// For effects, which are placed in cells.
  [[nodiscard]] ui::Camera camera() const { return {.origin = rect_of({0, 0}).at(0, 0), .scale = cell_}; }

  void each_cell(const auto& visit) const {
    for (const Spot offset : shown_) {
      const Spot at{corner().x + offset.x, corner().y + offset.y};
      visit(at, rect_of(at));
    }
  }

 private:
  [[nodiscard]] float fitting_cell() const;
  void settle();

  Size board_;
  Rect frame_;
  float chosen_cell_ = 0;  ///< Zero until the player zooms.
  float cell_ = 1;
  Size shown_;
  Vec2 corner_;
  Rect area_;
};

}  // namespace quarters::mines
