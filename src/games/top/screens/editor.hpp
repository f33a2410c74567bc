// The arena editor. Each change is saved at once, and one that would spoil the arena is refused.
#pragma once

#include "games/top/screens/dial_board.hpp"
#include "games/top/screens/drawing_board.hpp"
#include "games/top/screens/pit.hpp"
#include "ui/text_prompt.hpp"

namespace quarters::top {

class Editor {
 public:
  /// Returns false once the player has left.
  bool draw(const Pit& pit);
  /// It is added in the next pass. Throws an `Error` that gives the place and cause of each fault.
  void import(std::string_view bytes);

 private:
  void draw_bar(const Pit& pit, const Arena& arena, Rect area);
  void draw_palette(const Pit& pit, const Arena& arena, Rect area);
  void draw_tools(const Pit& pit, const Arena& arena, Rect area);
  void draw_inspector(const Pit& pit, const Arena& arena, Rect area);
  void draw_piece_tools(const Pit& pit, const Arena& arena, std::size_t which, Rect& area);
  void draw_dialogs(const Pit& pit, const Arena& arena);

  /// The first change to one of the tables' arenas makes a copy of it.
  bool change(const Pit& pit, Arena next);
  void place(const Pit& pit, Arena arena, Piece piece);
  void turn(const Pit& pit, Arena arena, const DialBoard::Turn& turn);
  void add_arena(const Pit& pit, Arena arena);
  void start_afresh();

  DrawingBoard board_;
  DialBoard dials_;
  std::vector<Arena> undone_;
  std::vector<Arena> done_;  ///< As it was before each change.
  std::optional<Arena> imported_;
  std::optional<ui::FileChooser> importing_;
  ui::Pager palette_pager_;
  std::optional<ui::TextPrompt> renaming_;
  bool is_deleting_ = false;
};

}  // namespace quarters::top
