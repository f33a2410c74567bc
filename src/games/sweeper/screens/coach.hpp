// What the battle screen says in words: about the cell under the cursor, a mistake, and the tutorial's lesson.
#pragma once

#include "games/sweeper/rules/economy.hpp"
#include "games/sweeper/screens/floorplan.hpp"

namespace quarters::sweeper {

/// What the numbers had said before a mistake.
struct Review {
  std::string words;
  std::optional<Spot> certain;  ///< The cell that they proved; after a guess, another that they did.
};

/// Nothing if the events hold no mistake.
std::optional<Review> review_of(const View& before, std::span<const Event> events);

void draw_cell_notes(const Scene& scene, Rect area, const Batch& aim);
void draw_lesson(const Scene& scene, Rect area, const Lattice& lattice, const Lesson& lesson);

}  // namespace quarters::sweeper
