// The catalysts that a run holds: showing them, lighting those that trigger, and moving and selling them.
#pragma once

#include "games/pour/screens/cards.hpp"
#include "games/pour/screens/reckoning.hpp"

namespace quarters::pour {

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
