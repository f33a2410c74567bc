// Every vial of a first hand, poured at many columns of a fresh sample.
#pragma once

#include "games/pour/rules/bench.hpp"

namespace quarters::pour {

struct SampleSweep {
  View seen;  ///< With the sample as its beaker.
  double best = 0;
  Outcome outcome;           ///< Of the best pour.
  double mean = 0;           ///< Of that vial over the columns.
  double scoring_share = 0;  ///< Of that vial's pours.
  double settled_share = 0;  ///< Of all pours.
};

/// With the first deck and no catalysts.
SampleSweep sweep_sample(const Rules& rules, Bench& bench, const Seed& seed, int ante);

}  // namespace quarters::pour
