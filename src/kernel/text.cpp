#include "kernel/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <numeric>

namespace quarters {
namespace {

using boost::locale::conv::utf_to_utf;
using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

enum class ByteOrder : std::uint8_t { little, big };

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

std::string from_utf16(std::string_view bytes, ByteOrder order) {
  std::u16string units;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    const unsigned first = static_cast<unsigned char>(bytes[at]);
    const unsigned second = static_cast<unsigned char>(bytes[at + 1]);
    units += static_cast<char16_t>(order == ByteOrder::little ? (second << 8U) | first : (first << 8U) | second);
  }
  return utf_to_utf<char>(units);
}

/// Notepad's "ANSI" in the West: Latin-1, with punctuation in place of its second block of control characters.
std::string from_windows_1252(std::string_view bytes) {
  constexpr std::u16string_view from_0x80 = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
  std::u16string units;
  for (const char byte : bytes) {
    const auto code = static_cast<unsigned char>(byte);
    units += code >= 0x80U && code < 0xA0U ? from_0x80[code - 0x80U] : char16_t{code};
  }
  return utf_to_utf<char>(units);
}

std::string to_utf8(std::string_view bytes) {
  // Without a mark, UTF-16 gives itself away by the zero half of an ASCII first character.
  const bool has_unit = bytes.size() >= 2;
  if (bytes.starts_with("\xFF\xFE") || (has_unit && bytes[0] != 0 && bytes[1] == 0)) {
    return from_utf16(bytes, ByteOrder::little);
  }
  if (bytes.starts_with("\xFE\xFF") || (has_unit && bytes[0] == 0 && bytes[1] != 0)) {
    return from_utf16(bytes, ByteOrder::big);
  }
  return is_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes);
}

/// Insertions, deletions and replacements needed to turn one word into the other.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 0; at < to.size(); ++at) {
      const std::size_t replaced = diagonal + (letter == to[at] ? 0 : 1);
      diagonal = row[at + 1];
      row[at + 1] = std::min({replaced, row[at] + 1, row[at + 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  const std::string utf8 = to_utf8(bytes);
  std::string_view rest = utf8;
  while (rest.starts_with(utf8_mark)) {
    rest.remove_prefix(utf8_mark.size());
  }
  std::string text;
  text.reserve(rest.size());
  char previous = 0;
  for (const char byte : rest) {
    if (byte != '\n' || previous != '\r') {
      text += byte == '\r' ? '\n' : byte;
    }
    previous = byte;
  }
  return text;
}

bool is_utf8(std::string_view text) {
  namespace utf = boost::locale::utf;
  for (std::string_view::iterator at = text.begin(); at != text.end();) {
    const utf::code_point code = utf::utf_traits<char>::decode(at, text.end());
    if (code == utf::illegal || code == utf::incomplete) {
      return false;
    }
  }
  return true;
}

std::string_view trim(std::string_view text) {
  constexpr std::array blanks{" "sv, "\t"sv, "\r"sv, "\n"sv, "\u00A0"sv, "\u3000"sv, utf8_mark};
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view blank : blanks) {
      if (text.starts_with(blank)) {
        text.remove_prefix(blank.size());
      }
      if (text.ends_with(blank)) {
        text.remove_suffix(blank.size());
      }
    }
  }
  return text;
}

std::size_t count_characters(std::string_view utf8) {
  return utf8.size() - static_cast<std::size_t>(std::ranges::count_if(utf8, continues_character));
}

std::string_view first_characters(std::string_view utf8, std::size_t count) {
  for (std::size_t at = 0; at < utf8.size(); ++at) {
    if (!continues_character(utf8[at]) && count-- == 0) {
      return utf8.substr(0, at);
    }
  }
  return utf8;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::string join(std::span<const std::string_view> pieces, std::string_view separator) {
  std::string text;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    text += at == 0 ? "" : separator;
    text += pieces[at];
  }
  return text;
}

std::string join(std::span<const std::string> pieces, std::string_view separator) {
  return join(std::vector<std::string_view>(pieces.begin(), pieces.end()), separator);
}

std::string on_one_line(std::string_view text) {
  std::string line;
  for (const char byte : text) {
    const auto code = static_cast<unsigned char>(byte);
    line += code < 0x20U || code == 0x7FU ? fmt::format("\\x{:02x}", code) : std::string(1, byte);
  }
  return line;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 60;
  const std::string_view shown = first_characters(text, longest);
  return '"' + on_one_line(shown) + (shown.size() < text.size() ? "...\"" : "\"");
}

std::string suggest(std::string_view unknown, std::span<const std::string_view> known) {
  if (known.empty()) {
    return "none is expected here";
  }
  const std::string_view word = first_characters(unknown, 64);
  const std::string_view nearest =
      std::ranges::min(known, {}, [&](std::string_view name) { return edit_distance(word, name); });
  if (edit_distance(word, nearest) <= std::max<std::size_t>(2, nearest.size() / 2)) {
    return "did you mean " + in_quotes(nearest) + "?";
  }
  return "choose from " + join(known, ", ");
}

std::string unknown_among(std::string_view name, std::span<const std::string_view> known) {
  return fmt::format("{} is unknown; {}", in_quotes(name), suggest(name, known));
}

ShortText::ShortText(std::string_view text) {
  std::size_t size = std::min(text.size(), capacity);
  while (size > 0 && size < text.size() && continues_character(text[size])) {
    --size;
  }
  std::copy_n(text.begin(), size, bytes_.begin());
  size_ = static_cast<std::uint8_t>(size);
}

}  // namespace quarters
