// The ids of Simon Tatham's Mines: `WxH:x,y,m` and a bitmap in hexadecimal, masked with SHA-1.
#include <fmt/core.h>
#include <sha1.h>

#include <charconv>
#include <span>

#include "engines/minefield/formats.hpp"
#include "kernel/error.hpp"
#include "kernel/text.hpp"

namespace quarters::minefield {
namespace {

using Bytes = std::vector<std::uint8_t>;

/// Xors `target` with SHA1(seed + "0"), SHA1(seed + "1") and so on.
void mask_with(std::span<const std::uint8_t> seed, std::span<std::uint8_t> target) {
  SHA1_CTX seeded;
  SHA1Init(&seeded);
  SHA1Update(&seeded, seed.data(), seed.size());
  std::array<std::uint8_t, SHA1_DIGEST_LENGTH> digest{};
  for (std::size_t at = 0; at < target.size(); ++at) {
    if (at % digest.size() == 0) {
      const std::string counter = std::to_string(at / digest.size());
      SHA1_CTX block = seeded;
      SHA1Update(&block, Bytes(counter.begin(), counter.end()).data(), counter.size());
      SHA1Final(digest.data(), &block);
    }
    target[at] ^= digest[at % digest.size()];
  }
}

enum class Half : std::uint8_t { first, second };

void mask_half(Bytes& bitmap, int cells, Half half) {
  const std::span<std::uint8_t> first = std::span(bitmap).first(bitmap.size() / 2);
  const std::span<std::uint8_t> second = std::span(bitmap).subspan(first.size());
  mask_with(half == Half::first ? second : first, half == Half::first ? first : second);
  bitmap.back() &= static_cast<std::uint8_t>(0xFFU << static_cast<unsigned>((8 - (cells % 8)) % 8));
}

std::size_t digits_for(Size size) { return static_cast<std::size_t>(size.area() + 3) / 4; }
std::uint8_t bit_for(std::size_t cell) { return static_cast<std::uint8_t>(0x80U >> (cell % 8)); }

Bytes bitmap_in(std::string_view digits, Size size) {
  Bytes bitmap((digits.size() + 1) / 2);
  for (std::size_t at = 0; at < digits.size(); ++at) {
    unsigned digit = 0;
    if (std::from_chars(&digits[at], &digits[at] + 1, digit, 16).ec != std::errc{}) {
      throw Error(fmt::format("the id's layout has {} where a hexadecimal digit should be",
                              in_quotes(first_characters(digits.substr(at), 1))));
    }
    bitmap[at / 2] |= static_cast<std::uint8_t>(at % 2 == 0 ? digit << 4U : digit);
  }
  if (digits.size() != digits_for(size)) {
    throw Error(fmt::format("the id's layout has {} digits, where {} by {} takes {}", digits.size(), size.width,
                            size.height, digits_for(size)));
  }
  return bitmap;
}

std::optional<Spot> take_first_click(std::string_view& text, Size size) {
  if (text.find(',') == std::string_view::npos) {
    return std::nullopt;
  }
  const auto take = [&] {
    const std::optional<int> number = take_number(text);
    if (!number || !text.starts_with(',')) {
      throw Error("the id's first click should be written as x,y,");
    }
    text.remove_prefix(1);
    return *number;
  };
  const int x = take();
  const Spot click{x, take()};
  if (!size.contains(click)) {
    throw Error(fmt::format("the id's first click, {},{}, is off the board", click.x, click.y));
  }
  return click;
}

}  // namespace

Board read_tatham_id(std::string_view id) {
  std::string_view text = trim(id);
  const std::optional<Size> size = take_size(text);
  const std::size_t joint = text.find_first_of(":#");
  if (!size || joint == std::string_view::npos) {
    throw Error(fmt::format("{} is not an id, such as 9x9:4,4,m and a row of digits", in_quotes(trim(id))));
  }
  if (text[joint] == '#' || text.substr(joint).starts_with(":r")) {
    throw Error("this id holds a random seed, and no layout; copy the game's own id after the first click");
  }
  text.remove_prefix(joint + 1);
  Board board{.layout = Layout(*size), .first_click = take_first_click(text, *size)};
  const bool is_masked = text.starts_with('m');
  text.remove_prefix(is_masked || text.starts_with('u') ? 1 : 0);
  Bytes bitmap = bitmap_in(text, *size);
  if (is_masked) {
    mask_half(bitmap, size->area(), Half::second);
    mask_half(bitmap, size->area(), Half::first);
  }
  for (const Spot at : *size) {
    const std::size_t place = size->index(at);
    board.layout[at] = (bitmap[place / 8] & bit_for(place)) != 0 ? Ground::mine : Ground::clear;
  }
  return board;
}

std::string to_tatham_id(const Board& board) {
  const Size size = board.layout.size();
  Bytes bitmap((digits_for(size) + 1) / 2);
  for (const Spot at : size) {
    const std::size_t place = size.index(at);
    bitmap[place / 8] |= board.layout[at] == Ground::mine ? bit_for(place) : std::uint8_t{0};
  }
  mask_half(bitmap, size.area(), Half::first);
  mask_half(bitmap, size.area(), Half::second);
  std::string id = fmt::format("{}x{}:", size.width, size.height);
  id += board.first_click ? fmt::format("{},{},", board.first_click->x, board.first_click->y) : "";
  id += 'm';
  for (std::size_t at = 0; at < digits_for(size); ++at) {
    id += std::string_view("0123456789abcdef")[at % 2 == 0 ? bitmap[at / 2] / 16U : bitmap[at / 2] % 16U];
  }
  return id;
}

}  // namespace quarters::minefield
