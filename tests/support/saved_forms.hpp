// The bytes that Notepad, Windows and people make of one text.
#pragma once

#include <bit>
#include <string>
#include <vector>

#include "kernel/text.hpp"

namespace quarters::testing {

/// With a byte-order mark only if the text begins with one.
inline std::string as_utf16(std::u16string_view units, std::endian order) {
  std::string bytes;
  for (const char16_t unit : units) {
    const auto low = static_cast<char>(unit);
    const auto high = static_cast<char>(unit >> 8U);
    bytes += order == std::endian::big ? std::string{high, low} : std::string{low, high};
  }
  return bytes;
}

/// The text must be ASCII.
inline std::vector<std::string> as_people_save(const std::string& text) {
  const auto with_line_ends = [&](std::string_view end) { return join(split(text, '\n'), end); };
  const std::string windows = with_line_ends("\r\n");
  const std::u16string marked = u'\uFEFF' + std::u16string(windows.begin(), windows.end());
  return {windows,
          "\xEF\xBB\xBF" + windows,
          as_utf16(marked, std::endian::little),
          as_utf16(marked, std::endian::big),
          with_line_ends("\r"),
          with_line_ends(" \t\n"),
          "\n" + with_line_ends("\n\n") + "\n",
          std::string(trim(text))};
}

}  // namespace quarters::testing
