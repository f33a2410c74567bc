#include "host/tool.hpp"

#include <fmt/core.h>

#include "kernel/error.hpp"
#include "kernel/numerals.hpp"
#include "kernel/options.hpp"
#include "kernel/text.hpp"

namespace quarters::host {

std::string ToolCall::text(std::string_view option, std::string_view usual) const {
  return std::string(quarters::given(given, option, usual));
}

std::int64_t ToolCall::number(std::string_view option, std::int64_t usual, std::int64_t least,
                              std::int64_t most) const {
  const std::string typed(trim(text(option, std::to_string(usual))));
  const auto value = number_in<std::int64_t>(typed);
  if (!value || *value < least || *value > most) {
    throw UsageError(
        fmt::format("{} takes a whole number from {} to {}, not {}", option, least, most, in_quotes(typed)));
  }
  return *value;
}

}  // namespace quarters::host
