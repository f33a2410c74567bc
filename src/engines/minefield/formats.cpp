#include "engines/minefield/formats.hpp"

#include <fmt/core.h>

#include <span>

#include "kernel/error.hpp"
#include "kernel/text.hpp"

namespace quarters::minefield {
namespace {

struct Line {
  std::string_view text;
  std::size_t number = 0;
};

/// Trimmed, and without the blank ones.
std::vector<Line> lines_of(std::string_view text) {
  std::vector<Line> lines;
  std::size_t number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (!trim(line).empty()) {
      lines.push_back({.text = trim(line), .number = number});
    }
  }
  return lines;
}

Size checked_size(std::ptrdiff_t width, std::ptrdiff_t height) {
  if (std::max(width, height) > longest_side || std::min(width, height) < 1) {
    throw Error(fmt::format("a board is from 1 by 1 to {0} by {0}, and this one is {1}", longest_side,
                            std::min(width, height) < 1 ? "empty" : "larger"));
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

Rows rows_in(std::span<const Line> lines, Size size, std::string_view glyphs, std::string_view advice) {
  Rows rows;
  for (const Line& line : lines) {
    if (const std::size_t odd = line.text.find_first_not_of(glyphs); odd != std::string_view::npos) {
      throw Error(fmt::format("line {}, column {}: {} is not {}", line.number, odd + 1,
                              in_quotes(first_characters(line.text.substr(odd), 1)), advice));
    }
    if (std::ssize(line.text) != size.width) {
      throw Error(fmt::format("line {}: this row has {} cells, not {}", line.number, line.text.size(), size.width));
    }
    rows.emplace_back(line.text);
  }
  if (std::ssize(rows) != size.height) {
    throw Error(fmt::format("there are {} rows, not {}", rows.size(), size.height));
  }
  return rows;
}

/// `WxH`, one of the letters, and the mines.
std::optional<Shape> shape_in(std::string_view text, std::string_view letters) {
  const std::optional<Size> size = take_size(text);
  if (!size || text.empty() || letters.find(text.front()) == std::string_view::npos) {
    return std::nullopt;
  }
  text.remove_prefix(1);
  const std::optional<int> mines = take_number(text);
  if (!mines || !text.empty()) {
    return std::nullopt;
  }
  if (*mines > size->area()) {
    throw Error(fmt::format("too many mines: {} by {} has only {} cells", size->width, size->height, size->area()));
  }
  return Shape{.size = *size, .mines = *mines};
}

Board read_text_board(std::span<const Line> lines) {
  if (lines.empty()) {
    throw Error("there is no board in it");
  }
  if (const auto heading = std::ranges::find(lines, "Board:", &Line::text); heading != lines.end()) {
    const auto is_heading = [](const Line& line) { return line.text.find(':') != std::string_view::npos; };
    lines = {heading + 1, std::find_if(heading + 1, lines.end(), is_heading)};
  } else if (shape_in(lines.front().text, "xX")) {
    throw Error("this is a position, which does not say where the mines are; `mines analyse` reads it");
  } else if (std::string_view rest = lines.front().text; take_size(rest)) {
    if (lines.size() > 1) {
      throw Error(fmt::format("line {}: there is more after the id; give one board at a time", lines[1].number));
    }
    return read_tatham_id(lines.front().text);
  }
  const Size size = checked_size(lines.empty() ? 0 : std::ssize(lines.front().text), std::ssize(lines));
  return {.layout = layout_of(rows_in(lines, size, "*.0", "a mine (*) or an empty cell (. or 0)"))};
}

Board read_mbf(std::string_view bytes) {
  const auto byte = [&](std::size_t at) { return at < bytes.size() ? int{static_cast<std::uint8_t>(bytes[at])} : 0; };
  const int mines = (256 * byte(2)) + byte(3);
  if (std::ssize(bytes) != 4 + (2 * mines)) {
    throw Error(fmt::format("this is not text, nor a whole MBF file: that would have {} bytes, not {}", 4 + (2 * mines),
                            bytes.size()));
  }
  Board board{.layout = Layout(checked_size(byte(0), byte(1)))};
  for (std::size_t at = 4; at < bytes.size(); at += 2) {
    const Spot mine{byte(at), byte(at + 1)};
    if (!board.layout.size().contains(mine)) {
      throw Error(fmt::format("the MBF file has a mine at {},{}, which is off the board", mine.x, mine.y));
    }
    if (std::exchange(board.layout[mine], Ground::mine) == Ground::mine) {
      throw Error(fmt::format("the MBF file has two mines at {},{}", mine.x, mine.y));
    }
  }
  return board;
}

bool is_binary(std::string_view text) {
  return std::ranges::any_of(text, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; });
}

bool has_mbf_length(std::string_view bytes) {
  return bytes.size() >= 4 &&
         bytes.size() == 4 + (512U * static_cast<std::uint8_t>(bytes[2])) + (2U * static_cast<std::uint8_t>(bytes[3]));
}

}  // namespace

std::optional<int> take_number(std::string_view& text) {
  constexpr int very_large = 10'000'000;
  std::optional<int> number;
  for (; !text.empty() && text.front() >= '0' && text.front() <= '9'; text.remove_prefix(1)) {
    number = std::min(very_large, (number.value_or(0) * 10) + (text.front() - '0'));
  }
  return number;
}

std::optional<Size> take_size(std::string_view& text) {
  const std::optional<int> width = take_number(text);
  if (!width || !(text.starts_with('x') || text.starts_with('X'))) {
    return std::nullopt;
  }
  text.remove_prefix(1);
  const std::optional<int> height = take_number(text);
  return height ? std::optional(checked_size(*width, *height)) : std::nullopt;
}

bool is_shape(std::string_view text) { return shape_in(trim(text), "nN").has_value(); }

Shape read_shape(std::string_view text) {
  if (const std::optional<Shape> shape = shape_in(trim(text), "nN")) {
    return *shape;
  }
  throw Error(fmt::format("{} is not a size with its mines, such as 30x16n99", in_quotes(text)));
}

std::string to_text(Shape shape) { return fmt::format("{}x{}n{}", shape.size.width, shape.size.height, shape.mines); }

Board read_board(std::string_view bytes) {
  // MBF has no signature, and its first bytes can look like a byte-order mark. So it is what does not read as text.
  std::string text;
  try {
    text = decode_text(bytes);
    return read_text_board(lines_of(text));
  } catch (const Error&) {
    if (!has_mbf_length(bytes) && !is_binary(text)) {
      throw;
    }
  }
  return read_mbf(bytes);
}

Position read_position(std::string_view bytes) {
  const std::string text = decode_text(bytes);
  const std::vector<Line> lines = lines_of(text);
  const std::optional<Shape> shape = lines.empty() ? std::nullopt : shape_in(lines.front().text, "xX");
  if (!shape) {
    throw Error("a position begins with its width, height and mines, such as 30x16x99");
  }
  return position_of(rows_in(std::span(lines).subspan(1), shape->size, "012345678HF", "a digit up to 8, H or F"),
                     shape->mines);
}

std::string to_mbf(const Layout& layout) {
  const int mines = layout.count(Ground::mine);
  std::string bytes;
  const auto add = [&](int first, int second) { bytes += {static_cast<char>(first), static_cast<char>(second)}; };
  add(layout.size().width, layout.size().height);
  add(mines / 256, mines % 256);
  for (const Spot at : layout.size()) {
    if (layout[at] == Ground::mine) {
      add(at.x, at.y);
    }
  }
  return bytes;
}

}  // namespace quarters::minefield
