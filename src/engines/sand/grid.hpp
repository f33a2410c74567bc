// The cells, the tag of each, and which tiles of them have changed lately.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <utility>
#include <vector>

#include "engines/sand/chemistry.hpp"

namespace quarters::sand {

constexpr int longest_side = 1'024;

/// A tile is what an engine may skip: a row of it is one word of bits, and one or a few vectors.
constexpr int tile_width = 64;
constexpr int tile_height = 8;

/// The link of a chain that last touched a cell. Zero for none.
enum class Tag : std::uint8_t {};

constexpr std::size_t index(Tag tag) { return static_cast<std::size_t>(tag); }

/// Columns count from the left, and rows from the top.
struct Spot {
  int x = 0;
  int y = 0;
  QUARTERS_FIELDS(Spot, x, y)

  bool operator==(const Spot&) const = default;
};

/// A cell's place in a grid's memory. The next is to its right, and the one a stride on is below it.
using Address = std::ptrdiff_t;

template <class T>
struct TileAligned {
  using value_type = T;  // NOLINT(readability-identifier-naming): the standard's name.

  TileAligned() = default;
  template <class Other>
  explicit TileAligned(TileAligned<Other> /*other*/) {}

  T* allocate(std::size_t count) {
    return static_cast<T*>(::operator new(count * sizeof(T), std::align_val_t{tile_width}));
  }
  void deallocate(T* memory, std::size_t /*count*/) { ::operator delete(memory, std::align_val_t{tile_width}); }
  bool operator==(const TileAligned&) const = default;
};

/// Walled on all four sides: any cell of a whole tile, and any neighbour of one, can be read.
class Grid {
 public:
  /// Makes it that size, full of one cell, keeping its memory.
  void reset(int width, int height, Cell filling);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] Address stride() const { return Address{1} << stride_bits_; }
  [[nodiscard]] int strips() const { return (width_ + tile_width - 1) / tile_width; }
  [[nodiscard]] int bands() const { return (height_ + tile_height - 1) / tile_height; }
  [[nodiscard]] Address size() const { return std::ssize(cells_); }

  [[nodiscard]] bool contains(Spot spot) const {
    return spot.x >= 0 && spot.x < width_ && spot.y >= 0 && spot.y < height_;
  }
  [[nodiscard]] Address address(Spot spot) const { return ((spot.y + margin_rows) * stride()) + spot.x; }
  [[nodiscard]] Spot spot(Address at) const {
    return {static_cast<int>(at & (stride() - 1)), static_cast<int>(at >> stride_bits_) - margin_rows};
  }

  [[nodiscard]] Cell* cells() { return cells_.data(); }
  [[nodiscard]] const Cell* cells() const { return cells_.data(); }
  [[nodiscard]] Tag* tags() { return tags_.data(); }
  [[nodiscard]] const Tag* tags() const { return tags_.data(); }
  [[nodiscard]] Cell operator[](Address at) const { return cells()[at]; }
  [[nodiscard]] Cell operator[](Spot spot) const { return cells()[address(spot)]; }

  void put(Address at, Cell cell, Tag tag = {}) {
    cells()[at] = cell;
    tags()[at] = tag;
    wake(at);
  }
  void put(Spot spot, Cell cell) { put(address(spot), cell); }

  /// Trades two cells with their tags. The caller wakes them.
  void trade(Address one, Address other) {
    std::swap(cells()[one], cells()[other]);
    std::swap(tags()[one], tags()[other]);
  }

  void turn_over();
  void clear_tags();

  // A change wakes every tile that holds it or a neighbour of it, for the rest of this tick and all of the next.
  void next_tick() { ++now_; }
  void wake(Address at) {
    const Spot changed = spot(at);
    wake(changed, changed);
  }
  /// The corners of a box that spans at most two tiles each way, with its neighbours.
  void wake(Spot first, Spot last) {
    for (const int y : {first.y - 1, last.y + 1}) {
      for (const int x : {first.x - 1, last.x + 1}) {
        wake_tile(x >> 6, y >> 3);
      }
    }
  }
  void wake_tile(int strip, int band) { stamps_[tile(strip, band)] = now_; }
  void wake_all();

  [[nodiscard]] std::uint32_t now() const { return now_; }
  [[nodiscard]] bool has_changed_since(std::uint32_t tick, int strip, int band) const {
    return stamps_[tile(strip, band)] >= tick;
  }
  [[nodiscard]] bool is_awake(int strip, int band) const { return has_changed_since(now_ - 1, strip, band); }

 private:
  static_assert(tile_width == 1 << 6 && tile_height == 1 << 3);
  static constexpr int margin_rows = 2;

  [[nodiscard]] std::size_t tile(int strip, int band) const {
    return static_cast<std::size_t>(((Address{band} + 1) * tiles_across_) + strip + 1);
  }

  int width_ = 0;
  int height_ = 0;
  int stride_bits_ = 0;
  int tiles_across_ = 0;
  std::uint32_t now_ = 1;
  std::vector<Cell, TileAligned<Cell>> cells_;
  std::vector<Tag, TileAligned<Tag>> tags_;
  std::vector<std::uint32_t> stamps_;  ///< The tick in which each tile was last woken.
};

}  // namespace quarters::sand
