// After a game: its figures, a review of the move that lost it, and the ways to keep the board.
#pragma once

#include "engines/minefield/measures.hpp"
#include "games/mines/rules/hint.hpp"
#include "games/mines/screens/picture.hpp"
#include "ui/errand.hpp"

namespace quarters::mines {

class Debrief {
 public:
  void draw(ui::Ui& ui, const Rules& rules, const View& seen, const ui::Showing& showing);

 private:
  struct Review {
    minefield::Clicks needed;
    minefield::Clicks made;
    std::optional<Advice> advice;  ///< For a lost game: on the position before its last move.
  };

  std::optional<Review> review_;
  ui::Errand<Review> errand_;
  std::optional<Viewport> viewport_;
};

}  // namespace quarters::mines
