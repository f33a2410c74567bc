#include "engines/minefield/board.hpp"

namespace quarters::minefield {

int open(Position& position, const Layout& layout, Spot at) {
  int opened = 0;
  cascade(layout.size(), at, [&](Spot next) {
    if (is_number(position.faces[next])) {
      return false;
    }
    ++opened;
    position.faces[next] = face_of(layout.count_around(next, Ground::mine));
    return position.faces[next] == Face::zero;
  });
  return opened;
}

Rows filled_rows(Size size, char glyph) {
  Rows rows(static_cast<std::size_t>(size.height), std::string(static_cast<std::size_t>(size.width), glyph));
  return rows;
}

Size size_of(const Rows& rows) { return {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())}; }

bool is_made_of(const Rows& rows, Size size, std::string_view glyphs) {
  return std::ssize(rows) == size.height && std::ranges::all_of(rows, [&](const std::string& row) {
           return std::ssize(row) == size.width && row.find_first_not_of(glyphs) == std::string::npos;
         });
}

int count_glyph(const Rows& rows, char glyph) {
  int found = 0;
  for (const std::string& row : rows) {
    found += static_cast<int>(std::ranges::count(row, glyph));
  }
  return found;
}

int count_around(const Rows& rows, Spot at, char glyph) {
  int found = 0;
  size_of(rows).around(at, 1, [&](Spot near) { found += cell(rows, near) == glyph ? 1 : 0; });
  return found;
}

Rows rows_of(const Layout& layout) {
  Rows rows = filled_rows(layout.size(), glyph::clear);
  for (const Spot at : layout.size()) {
    cell(rows, at) = layout[at] == Ground::mine ? glyph::mine : glyph::clear;
  }
  return rows;
}

Layout layout_of(const Rows& rows) {
  Layout layout(size_of(rows));
  for (const Spot at : layout.size()) {
    layout[at] = cell(rows, at) == glyph::mine ? Ground::mine : Ground::clear;
  }
  return layout;
}

Position position_of(const Rows& rows, int mines) {
  Position position = Position::covered({.size = size_of(rows), .mines = mines});
  for (const Spot at : position.size()) {
    if (const char seen = cell(rows, at); glyph::is_number(seen)) {
      position.faces[at] = face_of(seen - '0');
    } else if (seen == glyph::mine) {
      position.faces[at] = Face::mine;
    }
  }
  return position;
}

}  // namespace quarters::minefield
