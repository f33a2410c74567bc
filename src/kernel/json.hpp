// JSON text to and from a value tree.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "kernel/value.hpp"

namespace quarters {

enum class JsonStyle : std::uint8_t { one_line, indented };

/// Throws `Error` on bad syntax, or on nesting past the limit.
Value parse_json(std::string_view text);

/// Every number reads back to the same bits.
std::string to_json(const Value& value, JsonStyle style = JsonStyle::one_line);

}  // namespace quarters
