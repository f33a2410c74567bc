// Text as people type and save it.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace quarters {

/// The UTF-8 text in a file's bytes, whether saved as UTF-8, UTF-16 or Windows-1252, with or without a
/// byte-order mark. Every line ends in "\n".
std::string decode_text(std::string_view bytes);

bool is_utf8(std::string_view text);

/// Drops surrounding white space, including the no-break and full-width spaces that come with pasted text.
std::string_view trim(std::string_view text);

std::size_t count_characters(std::string_view utf8);
std::string_view first_characters(std::string_view utf8, std::size_t count);

std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string_view> pieces, std::string_view separator);
std::string join(std::span<const std::string> pieces, std::string_view separator);

/// Spells out control characters, which would break a message's line or cut it short.
std::string on_one_line(std::string_view text);

/// `"text"` on one line, shortened if it would flood a message.
std::string in_quotes(std::string_view text);

/// Advice for an unknown name: the nearest known one if it looks like a slip, or else all of them.
std::string suggest(std::string_view unknown, std::span<const std::string_view> known);
/// `"name" is unknown`, and that advice.
std::string unknown_among(std::string_view name, std::span<const std::string_view> known);

/// A short name stored in place, so that copying it in a tick allocates nothing.
class ShortText {
 public:
  static constexpr std::size_t capacity = 31;

  ShortText() = default;
  /// Keeps as many whole characters as fit.
  explicit ShortText(std::string_view text);

  [[nodiscard]] std::string_view view() const { return {bytes_.data(), size_}; }
  bool operator==(const ShortText&) const = default;

 private:
  std::array<char, capacity> bytes_{};
  std::uint8_t size_ = 0;
};

}  // namespace quarters
