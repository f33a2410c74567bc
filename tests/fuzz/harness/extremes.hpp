// Gives each key of a target's seeds, in turn, the ends of what its reader says that it allows.
//
// A fuzzer reaches any one key by chance, and seldom. This reaches every one, but changes only one at a time.
#pragma once

#include <functional>

#include "tests/fuzz/harness/targets.hpp"

namespace quarters::fuzz {

struct SweepCounts {
  int keys = 0;
  int inputs = 0;
  int accepted = 0;
};

/// Of every `stride` keys, one. `announce` is told each change before it is tried, since a finding may be a crash.
SweepCounts sweep_extremes(const Target& target, int stride, const std::function<void(const std::string&)>& announce);

}  // namespace quarters::fuzz
