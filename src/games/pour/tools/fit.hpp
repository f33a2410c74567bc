// Targets from the scores of runs that used every pour.
#pragma once

#include "games/pour/rules/rules.hpp"

namespace quarters::pour {

struct FittedRound {
  double target = 0;     ///< Ends the scheduled share of the runs that are left.
  double median = 0;     ///< Of all runs.
  double by_median = 0;  ///< The median times its share, for comparison.
  double ended = 0;      ///< The share of all runs that `target` ends.
  QUARTERS_FIELDS(FittedRound, target, median, by_median, ended)
};

/// `scores` has one list for each run, with one number for each round. No target is lower than the one before it.
std::vector<FittedRound> fit_rounds(const Targets& targets, const std::vector<std::vector<double>>& scores);

/// Quantiles are noisy, and a player feels each kink. This evens the targets out, and then scales them all so that they
/// end as many runs as they did.
void smooth_rounds(std::vector<FittedRound>& rounds, const std::vector<std::vector<double>>& scores);

}  // namespace quarters::pour
