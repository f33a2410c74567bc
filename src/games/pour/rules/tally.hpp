// Scoring: (chips + bonus chips) x (mult + bonus mult) x each ×mult, as a list of steps in the order they are shown.
#pragma once

#include "games/pour/rules/bench.hpp"

namespace quarters::pour {

struct Tally {
  std::vector<Step> steps;
  double chips = 0;
  double mult = 1;
  double score = 0;
};

/// Grows like the square root of the count. Zero for none.
int tier_of(const Build& build, int count);
/// The count at which that tier starts.
int tier_start(const Build& build, int tier);
/// Base x level x tier, before any item's bonus.
double chips_of(const Rules& rules, const Build& build, std::size_t kind, int count);

/// For the view as it stands once the vial has left the hand. A pour with no reaction scores nothing and triggers
/// nothing.
Tally tally_of(const Rules& rules, const Build& build, const View& seen, const Outcome& outcome);

PourLog log_of(const std::string& vial, const Outcome& outcome, const Tally& tally);

/// The steps of every ability with another trigger than a pour.
std::vector<Step> steps_on(Trigger trigger, const Rules& rules, const Build& build, const View& seen);

/// Carries out what lasts of these steps: money, charges, feeding and levels.
void enact(const Rules& rules, View& seen, std::span<const Step> steps);

/// The view once that vial has left the hand and cost its pour.
void take_vial(View& seen, int vial);

/// Exactly what the pour would score. The command must be allowed.
Tally preview(const Rules& rules, const View& seen, const command::Pour& pour);

}  // namespace quarters::pour
