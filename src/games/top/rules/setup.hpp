// What a match starts from.
#pragma once

#include <vector>

#include "games/top/rules/rules.hpp"
#include "kernel/game.hpp"

namespace quarters::top {

struct Setup {
  Seed seed;
  std::vector<Build> builds;  ///< By seat.
  QUARTERS_FIELDS(Setup, seed, builds)
};

/// The build that the seed gives a seat for which none was chosen.
Build draw_build(const Rules& rules, const Seed& seed, Seat seat);

std::vector<Option> options(const Rules& rules);
Setup make_setup(const Rules& rules, const Seed& seed, const Options& chosen);
Options options_of(const Rules& rules, const Setup& setup);
Verdict validate(const Rules& rules, const Setup& setup);

}  // namespace quarters::top
