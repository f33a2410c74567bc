// The names that players give to themselves and to what they make.
#pragma once

#include <algorithm>
#include <string_view>

#include "kernel/text.hpp"

namespace quarters {

constexpr std::size_t longest_name = 24;

/// One line of text that is not too long. It may be empty.
inline bool can_be_a_name(std::string_view name) {
  const auto is_control = [](unsigned char byte) { return byte < ' ' || byte == '\x7F'; };
  return is_utf8(name) && count_characters(name) <= longest_name && std::ranges::none_of(name, is_control);
}

}  // namespace quarters
