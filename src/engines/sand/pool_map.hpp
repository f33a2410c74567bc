// The vector engine's memory of which liquid is at rest, as one bit for each cell, and its flood fill.
//
// A pool that was level, and near which nothing has changed, is still level. So only the others are traced.
//
// Only vector.cpp includes this, once for each instruction set, which is why it has Highway's kind of guard.
#if defined(QUARTERS_POOL_MAP) == defined(HWY_TARGET_TOGGLE)
#ifdef QUARTERS_POOL_MAP
#undef QUARTERS_POOL_MAP
#else
#define QUARTERS_POOL_MAP
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "engines/sand/engine.hpp"

HWY_BEFORE_NAMESPACE();
namespace quarters::sand::HWY_NAMESPACE {  // NOLINT(readability-identifier-naming): Highway's name.

/// One row of a tile.
struct RowBits {
  std::uint64_t sinking = 0;  ///< So that it is not at rest, unless it is solid.
  std::uint64_t solid = 0;
  std::uint64_t liquid = 0;
  std::uint64_t changed = 0;  ///< Into air or liquid, since it was last read. Nothing else can unlevel a pool.
};

/// `Reader` turns 64 cells into bits: `read(cells, seen, stride, chemistry)`, which also copies them to `seen`, and
/// `between(cells, low, high)`.
template <class Reader>
class PoolMap {
 public:
  void begin(const Grid& grid) {
    const auto words = static_cast<std::size_t>(grid.size() / tile_width);
    across_ = grid.stride() / tile_width;
    words_.assign(words, Word{});
    seen_.assign(static_cast<std::size_t>(grid.size()), held(wall));
    changes_.clear();
    last_read_ = 0;
  }

  void find(const Grid& grid, const Chemistry& chemistry, int turn, Pools& found) {
    read_changes(grid, chemistry);
    for (const auto [word, bits] : changes_) {
      around(word, bits, bits | (bits << 1U) | (bits >> 1U), [&](Address near, std::uint64_t seeds) {
        while (const std::uint64_t untraced = seeds & at(near).pooled) {
          list_pool(grid, chemistry, turn, {near, untraced & -untraced}, found);
        }
      });
    }
    for (const auto [word, bits] : traced_) {
      at(word).pooled |= bits;
    }
    traced_.clear();
    changes_.clear();
    std::swap(changes_, unlevel_);
  }

 private:
  struct Word {
    std::uint64_t resting = ~std::uint64_t{0};
    std::uint64_t pooled = 0;   ///< Liquid at rest that has not been traced yet.
    std::uint64_t in_pool = 0;  ///< In the pool that is being traced.
  };

  struct Piece {
    Address word = 0;  ///< The address of its first cell, over 64.
    std::uint64_t bits = 0;

    Piece(Address its_word, std::uint64_t its_bits) : word(its_word), bits(its_bits) {}
  };

  Word& at(Address word) { return words_[static_cast<std::size_t>(word)]; }

  /// Visits the cells that touch these in each of the four words around, and `within` in their own.
  HWY_INLINE void around(Address word, std::uint64_t bits, std::uint64_t within, auto visit) const {
    visit(word, within);
    visit(word - 1, bits << 63U);
    visit(word + 1, bits >> 63U);
    visit(word - across_, bits);
    visit(word + across_, bits);
  }

  void read_changes(const Grid& grid, const Chemistry& chemistry) {
    for (int strip = 0; strip < grid.strips(); ++strip) {
      bool has_footing_changed = false;
      for (int band = grid.bands() - 1; band >= 0; --band) {
        if (has_footing_changed || grid.has_changed_since(last_read_, strip, band)) {
          has_footing_changed = read_tile(grid, chemistry, grid.address({strip * tile_width, band * tile_height}));
        }
      }
    }
    last_read_ = grid.now();
  }

  /// Returns whether any of its top row has come to rest, or left it.
  HWY_INLINE bool read_tile(const Grid& grid, const Chemistry& chemistry, Address corner) {
    std::uint64_t flipped = 0;
    for (int row = tile_height - 1; row >= 0; --row) {
      const Address first = corner + (row * grid.stride());
      const Address word = first / tile_width;
      const RowBits bits = Reader::read(grid.cells() + first, seen_.data() + first, grid.stride(), chemistry);
      Word& known = at(word);
      const std::uint64_t resting = bits.solid | (at(word + across_).resting & ~bits.sinking);
      const std::uint64_t pooled = resting & bits.liquid;
      if (const std::uint64_t changed = bits.changed | (pooled & ~known.pooled); changed != 0) {
        changes_.emplace_back(word, changed);
      }
      flipped = resting ^ known.resting;
      known.resting = resting;
      known.pooled = pooled;
    }
    return flipped != 0;
  }

  /// The runs of `room` that hold a seed.
  static std::uint64_t spread(std::uint64_t seeds, std::uint64_t room) {
    if (seeds == room) {
      return room;
    }
    seeds |= ((room + seeds) ^ room) & room;
    for (unsigned reach = 1; reach < tile_width; reach *= 2) {
      seeds |= room & (seeds >> reach);
      room &= room >> reach;
    }
    return seeds;
  }

  /// Moves a pool's cells from `pooled` to `in_pool`. Returns its first and last words.
  std::pair<Address, Address> trace(const Grid& grid, Cell liquid, Piece start) {
    const auto heavier = static_cast<Cell>(index(liquid) + 1);
    Address first = start.word;
    Address last = start.word;
    const auto claim = [&](Address word, std::uint64_t seeds) __attribute__((always_inline)) {
      Word& known = at(word);
      if ((seeds & known.pooled) == 0) {
        return;
      }
      const std::uint64_t room = known.pooled & Reader::between(grid.cells() + (word * tile_width), liquid, heavier);
      if ((seeds & room) != 0) {
        const std::uint64_t bits = spread(seeds & room, room);
        known.pooled &= ~bits;
        known.in_pool |= bits;
        traced_.emplace_back(word, bits);
        first = std::min(first, word);
        last = std::max(last, word);
      }
    };
    std::size_t next = traced_.size();
    for (claim(start.word, start.bits); next < traced_.size(); ++next) {
      around(traced_[next].word, traced_[next].bits, 0, claim);
    }
    return {first, last};
  }

  /// Adds the cells of one row that `bits_of` gives, up to the list's limit.
  void list_row(Address row, int strips, int turn, std::size_t limit, std::vector<Address>& cells, auto bits_of) const {
    const bool is_from_left = turn % 2 == 0;
    for (int step = 0; step < strips; ++step) {
      const Address word = (row * across_) + (is_from_left ? step : strips - 1 - step);
      for (std::uint64_t left = bits_of(word); left != 0 && cells.size() < limit;) {
        const int bit = is_from_left ? std::countr_zero(left) : 63 - std::countl_zero(left);
        left ^= std::uint64_t{1} << static_cast<unsigned>(bit);
        cells.push_back((word * tile_width) + bit);
      }
    }
  }

  void list_pool(const Grid& grid, const Chemistry& chemistry, int turn, Piece start, Pools& found) {
    const Cell liquid = grid[(start.word * tile_width) + std::countr_zero(start.bits)];
    const std::size_t first_piece = traced_.size();
    const auto [first_word, last_word] = trace(grid, liquid, start);
    const Address top = first_word >> std::countr_zero(static_cast<std::size_t>(across_));
    const Address bottom = last_word >> std::countr_zero(static_cast<std::size_t>(across_));
    const auto flow = static_cast<std::size_t>(chemistry.physics.flow);

    Pools::Pool pool{.liquid = liquid, .openings = found.cells.size()};
    for (Address row = bottom; row > top && found.cells.size() < pool.openings + flow; --row) {
      list_row(row, grid.strips(), turn, pool.openings + flow, found.cells, [&](Address word) -> std::uint64_t {
        const std::uint64_t own = at(word).in_pool;
        const std::uint64_t touching = (own << 1U) | (own >> 1U) | (at(word - 1).in_pool >> 63U) |
                                       (at(word + 1).in_pool << 63U) | at(word + across_).in_pool;
        return (touching & ~own) == 0
                   ? 0
                   : touching & Reader::between(grid.cells() + (word * tile_width), chemistry.air, liquid);
      });
    }
    pool.sources = found.cells.size();
    if (pool.sources > pool.openings) {
      for (Address row = top; row <= bottom && found.cells.size() < pool.sources + flow; ++row) {
        list_row(row, grid.strips(), turn, pool.sources + flow, found.cells,
                 [&](Address word) { return at(word).in_pool; });
      }
      pool.end = found.cells.size();
      found.pools.push_back(pool);
      unlevel_.insert(unlevel_.end(), traced_.begin() + static_cast<std::ptrdiff_t>(first_piece), traced_.end());
    }
    for (std::size_t piece = first_piece; piece < traced_.size(); ++piece) {
      at(traced_[piece].word).in_pool = 0;
    }
  }

  Address across_ = 0;  ///< Words in a row.
  std::uint32_t last_read_ = 0;
  std::vector<Word> words_;
  std::vector<Cell, TileAligned<Cell>> seen_;
  std::vector<Piece> changes_;
  std::vector<Piece> unlevel_;  ///< To be traced next time, whether or not they change.
  std::vector<Piece> traced_;
};

}  // namespace quarters::sand::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
