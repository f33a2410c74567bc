// What a match starts from.
#pragma once

#include <vector>

#include "games/pong/rules/rules.hpp"
#include "kernel/game.hpp"

namespace quarters::pong {

/// First to a few games, one set, or the best of three sets.
QUARTERS_ENUM(Format, quick, set, match)

struct Setup {
  Seed seed;
  Format format = Format::quick;
  QUARTERS_FIELDS(Setup, seed, format)
};

std::vector<Option> options(const Rules& rules);
Setup make_setup(const Rules& rules, const Seed& seed, const Options& chosen);
Options options_of(const Rules& rules, const Setup& setup);
Verdict validate(const Rules& rules, const Setup& setup);

}  // namespace quarters::pong
