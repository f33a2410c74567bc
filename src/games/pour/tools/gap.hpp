// Whether position matters: every vial of a hand is poured at many columns of a fresh sample.
#pragma once

#include "games/pour/rules/rules.hpp"

namespace quarters::pour {

/// "Best" is over the hand's vials and all columns; "random" is the mean of that same vial over the columns.
struct SkillGap {
  int samples = 0;
  double mean_best = 0;
  double mean_random = 0;
  double gap = 0;
  double scoring_share = 0;  ///< Of the best vial's pours.
  double breach_share = 0;   ///< Of the best pours.
  double settled_share = 0;  ///< Of all pours.
  double median_best_seconds = 0;
  QUARTERS_FIELDS(SkillGap, samples, mean_best, mean_random, gap, scoring_share, breach_share, settled_share,
                  median_best_seconds)
};

/// The samples go round the antes, with the first deck and no catalysts.
SkillGap measure_gap(const Rules& rules, const Seed& seed, int samples);

}  // namespace quarters::pour
