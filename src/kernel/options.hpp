// Reads the names and values that a user gives, as with `--set`. A wrong one is a `UsageError` that says what is
// allowed.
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

/// Of a game, a bot or whatever else `what` says that the names are.
inline std::size_t place_among(std::span<const std::string_view> known, std::string_view name, std::string_view what) {
  const auto found = std::ranges::find(known, name);
  if (found == known.end()) {
    throw UsageError(fmt::format("there is no {} {}; {}", what, in_quotes(name), suggest(name, known)));
  }
  return static_cast<std::size_t>(found - known.begin());
}

inline std::string one_of(std::string_view option, std::string_view text, const std::vector<std::string_view>& known) {
  if (std::ranges::find(known, text) == known.end()) {
    throw UsageError(fmt::format("{}: {}", option, unknown_among(text, known)));
  }
  return std::string(text);
}

template <NamedEnum E>
E enum_from(std::string_view option, std::string_view text) {
  constexpr auto names = enum_names(E{});
  return static_cast<E>(std::ranges::find(names, one_of(option, text, {names.begin(), names.end()})) - names.begin());
}

/// Whether it was given as `yes`, rather than as `no` or not at all.
inline bool is_chosen(const Options& chosen, std::string_view option) {
  return one_of(option, given(chosen, option, "no"), {"yes", "no"}) == "yes";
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
