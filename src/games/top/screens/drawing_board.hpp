// The arena editor's floor: picking a piece with the pointer, and dragging it or its handles.
#pragma once

#include "games/top/rules/arena.hpp"
#include "ui/ui.hpp"

namespace quarters::top {

class DrawingBoard {
 public:
  /// Returns the arena as a drag has left it, which may be flawed.
  std::optional<Arena> draw(ui::Ui& ui, const Arena& arena, ui::Rect area);

  std::optional<std::size_t> selected;
  bool snaps = true;

 private:
  enum class Grip : std::uint8_t { move, turn, size, corner, new_corner };

  struct Handle {
    Grip grip{};
    Vec2 place;
    std::size_t corner = 0;
  };

  struct Drag {
    Handle handle;
    Vec2 offset;  ///< From the pointer to the handle.
    Piece piece;
    bool has_moved = false;
  };

  static std::vector<Handle> handles_of(const Piece& piece);
  [[nodiscard]] std::optional<Handle> handle_at(const Arena& arena, Vec2 point, float slack) const;
  void grab(const Arena& arena, Vec2 point, float slack);
  void pull(Drag& drag, Vec2 point) const;
  void draw_guides(ui::Canvas& canvas, ui::Camera camera, const Arena& arena) const;
  static void draw_selection(ui::Canvas& canvas, ui::Camera camera, const Piece& piece, ui::Colour colour);

  std::optional<Drag> drag_;
};

}  // namespace quarters::top
