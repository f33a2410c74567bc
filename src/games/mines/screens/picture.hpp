// Draws a board: its cells, and how they change.
#pragma once

#include "engines/minefield/solver.hpp"
#include "games/mines/screens/viewport.hpp"
#include "ui/effects.hpp"

namespace quarters::mines {

class Picture {
 public:
  void follow(const View& seen, std::span<const Event> events, ui::Cues& cues);
  void animate(Seconds time);

  /// `pressed` are covered cells that the pointer is holding down.
  void draw(ui::Ui& ui, const View& seen, const Viewport& viewport, std::span<const Spot> pressed = {}) const;

 private:
  struct Lifting {
    Spot at;
    Seconds age;  ///< Negative until the wave reaches it.
  };

  void draw_cell(ui::Canvas& canvas, const View& seen, Spot at, Rect cell) const;

  std::vector<Lifting> lifting_;
  Seconds since_the_end_{100};
  ui::Effects effects_;
};

/// One colour for each cell on show.
void draw_in_miniature(ui::Canvas& canvas, const View& seen, const Viewport& viewport);

/// Each covered cell's chance of a mine.
void draw_odds(ui::Canvas& canvas, const View& seen, const Viewport& viewport, const minefield::Analysis& analysis);

void draw_safe_cells(ui::Canvas& canvas, const View& seen, const Viewport& viewport,
                     const minefield::Analysis& analysis);

/// Never 0% or 100% unless it is certain.
std::string chance_text(double chance);

}  // namespace quarters::mines
