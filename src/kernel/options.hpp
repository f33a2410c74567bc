// Reads the values of `--set` options. A wrong one is a `UsageError` that names the option.
#pragma once

#include <fmt/core.h>

#include "kernel/error.hpp"
#include "kernel/game.hpp"
#include "kernel/numerals.hpp"
#include "kernel/text.hpp"

namespace quarters {

inline std::string_view given(const Options& chosen, std::string_view option, std::string_view usual) {
  const auto found = chosen.find(option);
  return found != chosen.end() ? std::string_view(found->second) : usual;
}

inline std::string one_of(std::string_view option, std::string_view text, const std::vector<std::string_view>& known) {
  if (std::ranges::find(known, text) == known.end()) {
    throw UsageError(fmt::format("{}: {} is unknown; {}", option, in_quotes(text), suggest(text, known)));
  }
  return std::string(text);
}

/// Those of `known` that the text names, as `a/b`, in their own order.
inline std::vector<std::string> some_of(std::string_view option, std::string_view text,
                                        std::vector<std::string> known) {
  const std::vector<std::string_view> named = split(text, '/');
  for (const std::string_view id : named) {
    one_of(option, id, {known.begin(), known.end()});
  }
  std::erase_if(known, [&](const std::string& id) { return std::ranges::find(named, id) == named.end(); });
  return known;
}

inline int number_from(std::string_view option, std::string_view text, int least, int most) {
  const std::optional<int> number = number_in<int>(text);
  if (!number || *number < least || *number > most) {
    throw UsageError(fmt::format("{}: {} is not a number from {} to {}", option, in_quotes(text), least, most));
  }
  return *number;
}

}  // namespace quarters
