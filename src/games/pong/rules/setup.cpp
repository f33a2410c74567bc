#include "games/pong/rules/setup.hpp"

#include <fmt/core.h>

#include "kernel/options.hpp"

namespace quarters::pong {

std::vector<Option> options(const Rules& rules) {
  return {{.name = "format",
           .help = fmt::format("quick: first to {} games (the default)\nset: one set to {} games, with a tiebreak\n"
                               "match: the best of three sets",
                               rules.tuning.quick_games, rules.tuning.set_games)}};
}

Setup make_setup(const Rules& /*rules*/, const Seed& seed, const Options& chosen) {
  return {.seed = seed, .format = enum_from<Format>("format", given(chosen, "format", "quick"))};
}

Options options_of(const Rules& /*rules*/, const Setup& setup) {
  return setup.format == Format::quick ? Options{} : Options{{"format", std::string(name_of(setup.format))}};
}

/// Any seed and any format can be played.
Verdict validate(const Rules& /*rules*/, const Setup& /*setup*/) { return Verdict::accept(); }

}  // namespace quarters::pong
