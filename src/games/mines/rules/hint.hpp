// The next step that a player could take, with its proof.
#pragma once

#include "engines/minefield/proof.hpp"
#include "games/mines/rules/view.hpp"

namespace quarters::mines {

/// What would follow, one number at a time, if a proof's cell were otherwise.
struct Sequel {
  std::vector<std::pair<Spot, bool>> marks;  ///< Each cell, and whether it would be a mine.
  std::optional<Spot> broken;                ///< The number that could then not be met.
};

/// What the solver makes of a view.
struct Advice {
  minefield::Analysis analysis;
  /// The easiest step near the player: a safe cell, or a mine whose flag would make a safe cell easier to see. It takes
  /// as given only the flags that the numbers prove.
  std::optional<minefield::Proof> step;
  Sequel sequel;  ///< For a proof by three numbers or more, if it can be told that way.
  Spot safest;    ///< For when there is no step.

  [[nodiscard]] Spot target() const { return step ? step->cell : safest; }
};

/// About a loss, the step is the proof of the mine that was dug, which is the place given; or else of a safe cell.
enum class Asking : std::uint8_t { for_the_easiest, about_a_loss };

/// Finds the step only if it is given a place to look near.
Advice advise(const Rules& rules, const View& seen, std::optional<Spot> near, Asking asking = Asking::for_the_easiest);

}  // namespace quarters::mines
