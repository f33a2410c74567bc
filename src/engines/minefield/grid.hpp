// Cells, their neighbours, and a value for each cell of a board.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <vector>

#include "kernel/few.hpp"
#include "kernel/fields.hpp"

namespace quarters::minefield {

constexpr int longest_side = 255;

/// A cell, counted from 0 at the top left.
struct Spot {
  int x = 0;
  int y = 0;

  static constexpr void fields(auto&& field) {
    field("x", &Spot::x, within(0, longest_side - 1));
    field("y", &Spot::y, within(0, longest_side - 1));
  }
  bool operator==(const Spot&) const = default;
};

/// In a king's moves.
inline int distance(Spot a, Spot b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }

using Neighbours = Few<Spot, 8>;

/// A board's size. As a range, it is the board's cells in row order.
struct Size {
  int width = 1;
  int height = 1;

  static constexpr void fields(auto&& field) {
    field("width", &Size::width, within(1, longest_side));
    field("height", &Size::height, within(1, longest_side));
  }
  bool operator==(const Size&) const = default;

  class Cursor {
   public:
    // NOLINTBEGIN(readability-identifier-naming): the standard library's names.
    using value_type = Spot;
    using difference_type = std::ptrdiff_t;
    // NOLINTEND(readability-identifier-naming)

    Cursor() = default;
    Cursor(Spot at, int width) : at_(at), width_(width) {}

    Spot operator*() const { return at_; }
    Cursor& operator++() {
      at_ = at_.x + 1 < width_ ? Spot{at_.x + 1, at_.y} : Spot{0, at_.y + 1};
      return *this;
    }
    Cursor operator++(int) {
      const Cursor before = *this;
      ++*this;
      return before;
    }
    bool operator==(const Cursor& other) const { return at_ == other.at_; }

   private:
    Spot at_;
    int width_ = 1;
  };

  [[nodiscard]] Cursor begin() const { return {{0, 0}, width}; }
  [[nodiscard]] Cursor end() const { return {{0, height}, width}; }

  [[nodiscard]] constexpr int area() const { return width * height; }
  [[nodiscard]] constexpr bool contains(Spot at) const {
    return at.x >= 0 && at.y >= 0 && at.x < width && at.y < height;
  }
  [[nodiscard]] constexpr std::size_t index(Spot at) const {
    const int place = (at.y * width) + at.x;
    return static_cast<std::size_t>(place);
  }
  [[nodiscard]] constexpr Spot spot(std::size_t index) const {
    return {static_cast<int>(index) % width, static_cast<int>(index) / width};
  }

  /// Calls `visit` with each cell within that many moves of `at`, itself left out, in row order.
  void around(Spot at, int reach, const auto& visit) const {
    const int right = std::min(at.x + reach, width - 1);
    const int bottom = std::min(at.y + reach, height - 1);
    for (int y = std::max(at.y - reach, 0); y <= bottom; ++y) {
      for (int x = std::max(at.x - reach, 0); x <= right; ++x) {
        if (x != at.x || y != at.y) {
          visit(Spot{x, y});
        }
      }
    }
  }

  /// In row order.
  [[nodiscard]] Neighbours neighbours(Spot at) const {
    Neighbours found;
    around(at, 1, [&](Spot near) { found.push_back(near); });
    return found;
  }
};

template <class T>
class Grid {
 public:
  Grid() : Grid(Size{}) {}
  explicit Grid(Size size, const T& fill = {}) : size_(size), cells_(static_cast<std::size_t>(size.area()), fill) {}

  T& operator[](Spot at) { return cells_[size_.index(at)]; }
  const T& operator[](Spot at) const { return cells_[size_.index(at)]; }
  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] int count(const T& value) const { return static_cast<int>(std::ranges::count(cells_, value)); }

  [[nodiscard]] int count_around(Spot at, const T& value) const {
    int found = 0;
    size_.around(at, 1, [&](Spot near) { found += (*this)[near] == value ? 1 : 0; });
    return found;
  }

  bool operator==(const Grid&) const = default;

 private:
  Size size_;
  std::vector<T> cells_;
};

/// Opens `from`, and spreads from each zero: breadth first, with neighbours in row order. `open` opens a cell if it
/// can, and returns whether it has just opened a zero.
void cascade(Size size, Spot from, const auto& open) {
  if (!open(from)) {
    return;
  }
  std::vector<Spot> zeros{from};
  for (std::size_t next = 0; next < zeros.size(); ++next) {
    size.around(zeros[next], 1, [&](Spot near) {
      if (open(near)) {
        zeros.push_back(near);
      }
    });
  }
}

}  // namespace quarters::minefield
