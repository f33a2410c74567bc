// TOML text to a value tree that remembers its lines.
#pragma once

#include <string>
#include <string_view>

#include "kernel/value.hpp"

namespace quarters {

/// Reads a file's bytes in any common encoding. Throws `Error`, naming `source` and the line.
Value parse_toml(std::string_view bytes, const std::string& source);

/// A table with no nulls in it: a line for each key, and for each item of a list that stands under one. Its own
/// keys are written as they stand, and so may be dotted.
std::string to_toml(const Value& table);

/// In quotes if it needs them.
std::string toml_key(std::string_view key);

}  // namespace quarters
