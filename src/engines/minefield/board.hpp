// Where the mines are, and what a player can see of them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engines/minefield/grid.hpp"

namespace quarters::minefield {

enum class Ground : std::uint8_t { clear, mine };

using Layout = Grid<Ground>;

/// A board's size and how many mines it has, written as `30x16n99`.
struct Shape {
  Size size;
  int mines = 0;

  static constexpr void fields(auto&& field) {
    field("size", &Shape::size, required);
    field("mines", &Shape::mines, within(0, longest_side * longest_side));
  }
  bool operator==(const Shape&) const = default;
};

struct Board {
  Layout layout;
  std::optional<Spot> first_click;

  [[nodiscard]] Shape shape() const { return {.size = layout.size(), .mines = layout.count(Ground::mine)}; }
};

/// 0 to 8 are open numbers. A cell known to be a `mine`, or `safe`, is taken on trust, so a player's flag is `covered`.
enum class Face : std::uint8_t { zero = 0, covered = 9, mine = 10, safe = 11 };

constexpr Face face_of(int number) { return static_cast<Face>(number); }
constexpr bool is_number(Face face) { return face < Face::covered; }
constexpr int number_of(Face face) { return static_cast<int>(face); }

struct Position {
  Grid<Face> faces;
  int mines = 0;  ///< On the whole board, known or not.

  static Position covered(Shape shape) { return {.faces = Grid(shape.size, Face::covered), .mines = shape.mines}; }
  [[nodiscard]] Size size() const { return faces.size(); }
  bool operator==(const Position&) const = default;
};

/// Opens a cell that holds no mine, and cascades. Returns how many cells it opened.
int open(Position& position, const Layout& layout, Spot at);

/// One string for each row, from the top, and one glyph for each cell.
using Rows = std::vector<std::string>;

namespace glyph {
constexpr char mine = '*';
constexpr char clear = '.';
constexpr char covered = 'H';
constexpr char flag = 'F';

constexpr char of(int number) { return static_cast<char>('0' + number); }
constexpr bool is_number(char glyph) { return glyph >= '0' && glyph <= '8'; }
}  // namespace glyph

inline char& cell(Rows& rows, Spot at) { return rows[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)]; }
inline char cell(const Rows& rows, Spot at) {
  return rows[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)];
}

Rows filled_rows(Size size, char glyph);
/// There must be a row.
Size size_of(const Rows& rows);
/// Whether the rows are of that size, and hold only those glyphs.
bool is_made_of(const Rows& rows, Size size, std::string_view glyphs);
int count_glyph(const Rows& rows, char glyph);
int count_around(const Rows& rows, Spot at, char glyph);

Rows rows_of(const Layout& layout);
Layout layout_of(const Rows& rows);
/// Digits are open and `*` is a known mine. Anything else, a flag too, is covered.
Position position_of(const Rows& rows, int mines);

}  // namespace quarters::minefield
