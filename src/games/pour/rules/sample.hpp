// What a round's beaker starts with: wells of deposits behind barriers, with cups and ramps above them.
#pragma once

#include "games/pour/rules/build.hpp"

namespace quarters::pour {

struct Sample {
  sand::Rows rows;
  std::vector<Well> wells;
};

/// At rest, and such that a vial of the view's hand can score in it.
Sample make_sample(const Rules& rules, const Build& build, const View& seen, Rng& rng);

Sample tutorial_sample(const Rules& rules);

/// Turns and sprinkles materials as the build says, and lets them come to rest.
void dress(const Rules& rules, const Build& build, Sample& sample, Rng& rng);

/// Whether that deposit can turn up in that ante of this run.
bool is_in_play(const Rules& rules, const Setup& setup, int ante, const DepositSpec& deposit);

}  // namespace quarters::pour
