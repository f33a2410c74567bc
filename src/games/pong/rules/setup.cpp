#include "games/pong/rules/setup.hpp"

#include <fmt/core.h>

#include "kernel/error.hpp"
#include "kernel/text.hpp"

namespace quarters::pong {
namespace {

Format parse_format(std::string_view text) {
  for (const Format format : all_of<Format>()) {
    if (name_of(format) == text) {
      return format;
    }
  }
  throw UsageError(fmt::format("format: {} is unknown; {}", in_quotes(text), suggest(text, enum_names(Format{}))));
}

}  // namespace

std::vector<Option> options(const Rules& rules) {
  return {{.name = "format",
           .help = fmt::format("quick: first to {} games (the default)\nset: one set to {} games, with a tiebreak\n"
                               "match: the best of three sets",
                               rules.tuning.quick_games, rules.tuning.set_games)}};
}

Setup make_setup(const Rules& /*rules*/, const Seed& seed, const Options& chosen) {
  const auto format = chosen.find("format");
  return {.seed = seed, .format = format == chosen.end() ? Format::quick : parse_format(format->second)};
}

Options options_of(const Rules& /*rules*/, const Setup& setup) {
  return setup.format == Format::quick ? Options{} : Options{{"format", std::string(name_of(setup.format))}};
}

/// Any seed and any format can be played.
Verdict validate(const Rules& /*rules*/, const Setup& /*setup*/) { return Verdict::accept(); }

}  // namespace quarters::pong
