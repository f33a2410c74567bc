// The panels on either side of a run's screen: the score, the boss and the catalysts.
#pragma once

#include "games/pour/screens/cards.hpp"
#include "games/pour/screens/reckoning.hpp"

namespace quarters::pour {

void draw_score_panel(const Scene& scene, double score, Rect area);
/// Between rounds: the three targets of the ante.
void draw_agenda(const Scene& scene, Rect area);
void draw_bosses(const Scene& scene, Rect area);
float height_of_bosses(const View& seen);
/// The tutorial's prompt.
void draw_prompt(const Scene& scene, bool was_taken_back, Rect area);

class CatalystRack {
 public:
  /// Returns the one that is looked at.
  std::optional<Subject> draw(const Scene& scene, const Reckoning& reckoning, Rect area);
  /// Moving and selling, in a dialog over everything else.
  void draw_dialog(const Scene& scene);

  void flash(const Step& step) { flashes_.emplace_back(step, Seconds{}); }
  /// Lights those whose changes act on a new sample, or those whose changes act on a pour.
  void flash_changes(const Rules& rules, const View& seen, bool of_the_sample);
  void animate(Seconds time);

 private:
  std::optional<int> opened_;
  std::vector<std::pair<Step, Seconds>> flashes_;  ///< Of triggers outside a tally.
};

}  // namespace quarters::pour
