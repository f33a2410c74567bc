// Numbers written as text.
#pragma once

#include <charconv>
#include <cmath>
#include <optional>
#include <string_view>

namespace quarters {

/// Nothing unless the whole text is one finite decimal number that fits the type.
template <class Number>
std::optional<Number> number_in(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc{} && end == text.end() && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

}  // namespace quarters
