// A slow, plain minesweeper player that works on rows of text, and shares no code with the engine.
#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace quarters::judge {

using Rows = std::vector<std::string>;
using Cell = std::pair<std::size_t, std::size_t>;  ///< Row, column.

inline std::vector<Cell> cells_holding(const Rows& rows, std::string_view glyphs) {
  std::vector<Cell> found;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      if (glyphs.find(rows[row][column]) != std::string_view::npos) {
        found.emplace_back(row, column);
      }
    }
  }
  return found;
}

inline std::vector<Cell> beside(const Rows& rows, Cell at) {
  std::vector<Cell> found;
  for (const std::size_t row : {at.first - 1, at.first, at.first + 1}) {
    for (const std::size_t column : {at.second - 1, at.second, at.second + 1}) {
      if (row < rows.size() && column < rows[0].size() && Cell{row, column} != at) {
        found.emplace_back(row, column);
      }
    }
  }
  return found;
}

inline int count_beside(const Rows& rows, Cell at, char glyph) {
  return static_cast<int>(
      std::ranges::count(beside(rows, at), glyph, [&](Cell near) { return rows[near.first][near.second]; }));
}

/// Whether the cell, if it is a number, can still be met. `H` is undecided, `*` a mine and `.` safe.
inline bool can_be_met(const Rows& rows, Cell at) {
  const int number = rows[at.first][at.second] - '0';
  return number < 0 || number > 8 ||
         (count_beside(rows, at, '*') <= number && count_beside(rows, at, '*') + count_beside(rows, at, 'H') >= number);
}

/// Calls `take` with each way to decide the cells, until it returns true. Returns whether it did.
inline bool try_all(Rows& rows, std::vector<Cell> cells, const std::function<bool(const Rows&)>& take) {
  if (cells.empty()) {
    return take(rows);
  }
  const Cell at = cells.back();
  cells.pop_back();
  bool is_done = false;
  for (const char glyph : {'.', '*'}) {
    rows[at.first][at.second] = glyph;
    is_done = is_done || (std::ranges::all_of(beside(rows, at), [&](Cell near) { return can_be_met(rows, near); }) &&
                          try_all(rows, cells, take));
  }
  rows[at.first][at.second] = 'H';
  return is_done;
}

inline std::vector<Rows> all_layouts(Rows position, int mines) {
  std::vector<Rows> found;
  try_all(position, cells_holding(position, "H"), [&](const Rows& rows) {
    if (std::ssize(cells_holding(rows, "*")) == mines &&
        std::ranges::all_of(cells_holding(rows, "012345678"), [&](Cell at) { return can_be_met(rows, at); })) {
      found.push_back(rows);
    }
    return false;
  });
  return found;
}

/// Whether any layout fits the position once the cell is taken to be that.
inline bool could_be(Rows position, int mines, Cell at, char glyph) {
  std::vector<Cell> frontier;
  std::ranges::copy_if(cells_holding(position, "H"), std::back_inserter(frontier), [&](Cell cell) {
    return cell != at && std::ranges::any_of(beside(position, cell), [&](Cell near) {
             return position[near.first][near.second] >= '0' && position[near.first][near.second] <= '8';
           });
  });
  // The nearest first, so that a contradiction is met early.
  const auto apart = [](std::size_t a, std::size_t b) { return std::max(a, b) - std::min(a, b); };
  std::ranges::sort(frontier, std::greater{},
                    [&](Cell cell) { return apart(cell.first, at.first) + apart(cell.second, at.second); });
  position[at.first][at.second] = glyph;
  return std::ranges::all_of(beside(position, at), [&](Cell near) { return can_be_met(position, near); }) &&
         try_all(position, frontier, [&](const Rows& rows) {
           const auto placed = std::ssize(cells_holding(rows, "*"));
           return placed <= mines && placed + std::ssize(cells_holding(rows, "H")) >= mines;
         });
}

/// Plays the layout from that click, settling a cell only when it could not be otherwise.
inline bool needs_no_guess(const Rows& layout, Cell first_click) {
  const auto mines = static_cast<int>(cells_holding(layout, "*").size());
  Rows position(layout.size(), std::string(layout[0].size(), 'H'));
  const auto settle = [&](Cell at) {
    const bool is_mine = layout[at.first][at.second] == '*';
    position[at.first][at.second] = is_mine ? '*' : static_cast<char>('0' + count_beside(layout, at, '*'));
  };
  settle(first_click);
  for (Rows before; std::exchange(before, position) != position;) {
    for (const Cell& at : cells_holding(position, "H")) {
      if (!could_be(position, mines, at, layout[at.first][at.second] == '*' ? '.' : '*')) {
        settle(at);
      }
    }
  }
  return layout[first_click.first][first_click.second] != '*' && cells_holding(position, "H").empty();
}

}  // namespace quarters::judge
