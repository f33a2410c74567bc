// The panels on either side of a run's screen: the score, the targets, the boss and the tutorial's prompt.
#pragma once

#include "games/pour/screens/cards.hpp"

namespace quarters::pour {

void draw_score_panel(const Scene& scene, double score, Rect area);
/// Between rounds: the three targets of the ante.
void draw_agenda(const Scene& scene, Rect area);
void draw_bosses(const Scene& scene, Rect area);
float height_of_bosses(const View& seen);
/// The tutorial's prompt.
void draw_prompt(const Scene& scene, bool was_taken_back, Rect area);

}  // namespace quarters::pour
