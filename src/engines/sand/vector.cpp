// The engine that the game uses: a row of a tile at a time, and only the tiles that are awake. Highway compiles this
// file once for each instruction set, and picks one when the program runs.
#include <algorithm>
#include <array>
#include <cstring>

#include "engines/sand/engine.hpp"

#define HWY_WANT_AVX3_DL
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/sand/vector.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle): that is how it compiles this file again.
#include <hwy/highway.h>

#include "engines/sand/pool_map.hpp"

HWY_BEFORE_NAMESPACE();
namespace quarters::sand::HWY_NAMESPACE {  // NOLINT(readability-identifier-naming): Highway's name.
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Cells stay under 128, and x86 compares only signed bytes.
using Bytes = hn::CappedTag<std::int8_t, tile_width>;
using Vector = hn::Vec<Bytes>;
using Mask = hn::Mask<Bytes>;

HWY_INLINE int lanes() { return static_cast<int>(hn::Lanes(Bytes())); }
HWY_INLINE Vector all(auto byte) { return hn::Set(Bytes(), static_cast<std::int8_t>(byte)); }
HWY_INLINE Vector load(const void* from) { return hn::LoadU(Bytes(), static_cast<const std::int8_t*>(from)); }
HWY_INLINE void store(Vector bytes, void* to) { hn::StoreU(bytes, Bytes(), static_cast<std::int8_t*>(to)); }

/// The lanes that are set, as the bits of a tile's row from `x` on.
HWY_INLINE std::uint64_t bits_of(Mask mask, int x) {
  static_assert(std::endian::native == std::endian::little);
  std::array<std::uint8_t, sizeof(std::uint64_t)> bytes{};
  const std::size_t size = hn::StoreMaskBits(Bytes(), mask, bytes.data());
  std::uint64_t bits = 0;
  std::memcpy(&bits, bytes.data(), size);
  return bits << static_cast<unsigned>(x);
}

/// Each cell sinks through whatever is less than this.
HWY_INLINE Vector sinking_limit(Vector cells, Vector first_powder, Vector first_solid) {
  return hn::IfThenElseZero(hn::Lt(cells, first_solid), hn::Min(cells, first_powder));
}

struct Classes {
  Vector acts;
  Vector suffers;
};

/// A shuffle looks up sixteen entries, so a table takes one for each sixteen materials. The newest processors look up
/// all 64 at once. The wall lands on the last entry that is used, which must be no material's.
template <std::size_t Sixteens>
HWY_INLINE Classes classes_of(const Chemistry& chemistry, Vector cells) {
#if HWY_TARGET == HWY_SCALAR
  const auto cell = static_cast<std::size_t>(hn::GetLane(cells));
  return {all(chemistry.acts[cell]), all(chemistry.suffers[cell])};
#elif HWY_TARGET == HWY_AVX3_DL
  // NOLINTBEGIN(portability-simd-intrinsics): this version of Highway has no name for it.
  return {Vector{_mm512_permutexvar_epi8(cells.raw, load(chemistry.acts.data()).raw)},
          Vector{_mm512_permutexvar_epi8(cells.raw, load(chemistry.suffers.data()).raw)}};
  // NOLINTEND(portability-simd-intrinsics)
#else
  const hn::RebindToUnsigned<Bytes> plain;
  const Vector entry = hn::And(cells, all(15));
  Classes found{hn::Zero(Bytes()), hn::Zero(Bytes())};
#pragma GCC unroll 4
  for (std::size_t first = 0; first < 16 * Sixteens; first += 16) {
    const Vector acts = hn::TableLookupBytes(hn::LoadDup128(plain, chemistry.acts.data() + first), entry);
    const Vector suffers = hn::TableLookupBytes(hn::LoadDup128(plain, chemistry.suffers.data() + first), entry);
    const Mask is_earlier = hn::Lt(cells, all(first));
    found = first == 0 ? Classes{acts, suffers}
                       : Classes{hn::IfThenElse(is_earlier, found.acts, acts),
                                 hn::IfThenElse(is_earlier, found.suffers, suffers)};
  }
  return found;
#endif
}

HWY_INLINE Mask may_react(Classes here, Classes next) {
  return hn::Not(hn::Eq(hn::Or(hn::And(here.acts, next.suffers), hn::And(here.suffers, next.acts)), hn::Zero(Bytes())));
}

struct Reader {
  HWY_INLINE static RowBits read(const Cell* cells, Cell* seen, Address stride, const Chemistry& chemistry) {
    const Vector first_powder = all(chemistry.first_powder);
    const Vector first_solid = all(chemistry.first_solid);
    RowBits bits;
    for (int x = 0; x < tile_width; x += lanes()) {
      const Vector here = load(cells + x);
      const Vector limit = hn::IfThenElse(hn::Lt(here, first_powder), here, all(index(chemistry.air) + 1));
      bits.sinking |= bits_of(hn::Lt(load(cells + stride + x), limit), x);
      bits.solid |= bits_of(hn::Not(hn::Lt(here, first_solid)), x);
      bits.liquid |= bits_of(hn::And(hn::Gt(here, all(chemistry.air)), hn::Lt(here, first_powder)), x);
      const Mask is_fluid = hn::AndNot(hn::Lt(here, all(chemistry.air)), hn::Lt(here, first_powder));
      bits.changed |= bits_of(hn::AndNot(hn::Eq(here, load(seen + x)), is_fluid), x);
      store(here, seen + x);
    }
    return bits;
  }

  /// From `low`, to just under `high`.
  HWY_INLINE static std::uint64_t between(const Cell* cells, Cell low, Cell high) {
    std::uint64_t bits = 0;
    for (int x = 0; x < tile_width; x += lanes()) {
      const Vector here = load(cells + x);
      bits |= bits_of(hn::AndNot(hn::Lt(here, all(low)), hn::Lt(here, all(high))), x);
    }
    return bits;
  }
};

/// What was found in a band's tiles, kept until it can be listed row by row.
class BandFinds {
 public:
  /// For each of two directions, for each row.
  using TileBits = std::array<std::array<std::uint64_t, tile_height>, 2>;

  TileBits& open(int strip) {
    strips_[count_] = strip;
    return tiles_[count_];
  }

  void keep_if(bool has_any) { count_ += has_any ? 1 : 0; }

  /// On the rows where `(y + turn) & turning` is set, the second direction comes first.
  void list(const Grid& grid, int band, std::array<Address, 2> towards, int turn, int turning, MarkList& found) {
    if (count_ == 0) {
      return;
    }
    for (int row = tile_height - 1; row >= 0; --row) {
      const int y = (band * tile_height) + row;
      for (const int order : {0, 1}) {
        const auto direction = static_cast<std::size_t>(order ^ ((y + turn) & turning));
        for (std::size_t tile = 0; tile < count_; ++tile) {
          found.add({grid.address({strips_[tile] * tile_width, y}),
                     tiles_[tile][direction][static_cast<std::size_t>(row)], towards[direction]});
        }
      }
    }
    count_ = 0;
  }

 private:
  static constexpr std::size_t most_strips = longest_side / tile_width;

  std::size_t count_ = 0;
  std::array<int, most_strips> strips_{};
  std::array<TileBits, most_strips> tiles_{};
};

Address corner_of(const Grid& grid, int strip, int band) {
  return grid.address({strip * tile_width, band * tile_height});
}

struct Survey {
  bool has_gas = false;
  bool has_pairs = false;
};

template <std::size_t Sixteens>
Survey filter_pairs(const Cell* corner, Address stride, const Chemistry& chemistry, BandFinds::TileBits& found) {
  Vector lightest = all(chemistry.air);
  std::uint64_t any = 0;
  for (int x = 0; x < tile_width; x += lanes()) {
    const Cell* at = corner + (tile_height * stride) + x;
    Classes lower = classes_of<Sixteens>(chemistry, load(at));
#pragma GCC unroll 8
    for (std::size_t row = tile_height; row > 0; --row) {
      at -= stride;
      const Vector cells = load(at);
      const Classes here = classes_of<Sixteens>(chemistry, cells);
      const std::uint64_t downwards = bits_of(may_react(here, lower), x);
      const std::uint64_t sideways = bits_of(may_react(here, classes_of<Sixteens>(chemistry, load(at + 1))), x);
      found[0][row - 1] = downwards | (x > 0 ? found[0][row - 1] : 0);
      found[1][row - 1] = sideways | (x > 0 ? found[1][row - 1] : 0);
      any |= downwards | sideways;
      lightest = hn::Min(lightest, cells);
      lower = here;
    }
  }
  return {.has_gas = !hn::AllFalse(Bytes(), hn::Lt(lightest, all(chemistry.air))), .has_pairs = any != 0};
}

/// The columns of a tile in which something fell: from any row, from its top one, and from its bottom one.
struct Falls {
  std::uint64_t any = 0;
  std::uint64_t top = 0;
  std::uint64_t bottom = 0;
};

/// `bubbles` is not zero for each column whose top cell has just risen: in the tile below, and then in this one.
HWY_INLINE Falls fall_in(Cell* cells, Tag* tags, Address stride, const Chemistry& chemistry, std::int8_t* bubbles) {
  const Vector air = all(chemistry.air);
  const Vector first_powder = all(chemistry.first_powder);
  const Vector first_solid = all(chemistry.first_solid);
  const Vector hold = all(held_bit);
  Falls falls;
  for (int x = 0; x < tile_width; x += lanes()) {
    Address at = (tile_height * stride) + x;
    Vector beneath = load(cells + at + stride);
    Vector lower = load(cells + at);
    Vector lower_tags = load(tags + at);
    Mask any = hn::FirstN(Bytes(), 0);
    Mask sinks = any;
    Mask is_bubble = hn::Lt(load(bubbles + x), hn::Zero(Bytes()));
#pragma GCC unroll 8
    for (int row = tile_height - 1; row >= 0; --row) {
      const Vector upper = load(cells + at - stride);
      const Vector upper_tags = load(tags + at - stride);
      const Vector limit = sinking_limit(upper, first_powder, first_solid);
      sinks = hn::AndNot(is_bubble, hn::Lt(lower, limit));
      is_bubble = hn::And(sinks, hn::AndNot(hn::Eq(lower, air), hn::Lt(upper, first_powder)));
      const Vector fallen = hn::Or(upper, hn::IfThenElse(hn::Lt(beneath, limit), hold, hn::And(beneath, hold)));
      beneath = hn::IfThenElse(sinks, fallen, lower);
      store(beneath, cells + at);
      store(hn::IfThenElse(sinks, upper_tags, lower_tags), tags + at);
      lower = hn::IfThenElse(sinks, lower, upper);
      lower_tags = hn::IfThenElse(sinks, lower_tags, upper_tags);
      any = hn::Or(any, sinks);
      falls.bottom |= row == tile_height - 1 ? bits_of(sinks, x) : 0;
      at -= stride;
    }
    store(lower, cells + at);
    store(lower_tags, tags + at);
    store(hn::VecFromMask(Bytes(), is_bubble), bubbles + x);
    falls.any |= bits_of(any, x);
    falls.top |= bits_of(sinks, x);
  }
  return falls;
}

HWY_INLINE void wake_columns(Grid& grid, int strip, int band, std::uint64_t columns) {
  if (columns != 0) {
    grid.wake_tile(strip, band);
    grid.wake_tile(strip - static_cast<int>(columns & 1U), band);
    grid.wake_tile(strip + static_cast<int>(columns >> 63U), band);
  }
}

/// Returns whether it found any.
bool filter_slides(const Cell* corner, Address stride, const Chemistry& chemistry, BandFinds::TileBits& found) {
  const Vector air = all(chemistry.air);
  const Vector first_powder = all(chemistry.first_powder);
  const Vector first_solid = all(chemistry.first_solid);
  const Vector hold = all(held_bit);
  std::uint64_t any = 0;
  for (int x = 0; x < tile_width; x += lanes()) {
    const Cell* at = corner + (tile_height * stride) + x;
    Vector lower_left = load(at - 1);
    Vector lower_right = load(at + 1);
#pragma GCC unroll 8
    for (std::size_t row = tile_height; row > 0; --row) {
      at -= stride;
      const Vector here = load(at);
      const Vector left = load(at - 1);
      const Vector right = load(at + 1);
      const Vector limit = hn::IfThenElseZero(hn::Gt(here, air), sinking_limit(here, first_powder, first_solid));
      const std::uint64_t leftwards = bits_of(hn::Lt(hn::Max(hn::AndNot(hold, left), lower_left), limit), x);
      const std::uint64_t rightwards = bits_of(hn::Lt(hn::Max(hn::AndNot(hold, right), lower_right), limit), x);
      found[0][row - 1] = leftwards | (x > 0 ? found[0][row - 1] : 0);
      found[1][row - 1] = rightwards | (x > 0 ? found[1][row - 1] : 0);
      any |= leftwards | rightwards;
      lower_left = left;
      lower_right = right;
    }
  }
  return any != 0;
}

class VectorEngine final : public Engine {
 public:
  void begin(const Grid& grid) override { pools_.begin(grid); }

  void survey(const Grid& grid, const Chemistry& chemistry, MarkList& pairs, MarkList& gas) override {
    for (int band = grid.bands() - 1; band >= 0; --band) {
      for (int strip = 0; strip < grid.strips(); ++strip) {
        if (grid.is_awake(strip, band)) {
          survey_tile(grid, chemistry, strip, band, gas);
        }
      }
      finds_.list(grid, band, {grid.stride(), 1}, 0, 0, pairs);
    }
  }

  bool fall(Grid& grid, const Chemistry& chemistry) override {
    std::uint64_t any = 0;
    std::fill_n(bubbles_.begin(), grid.strips() * tile_width, 0);
    for (int band = grid.bands() - 1; band >= 0; --band) {
      for (int strip = 0; strip < grid.strips(); ++strip) {
        // A tile that leaves a bubble wakes the one above it, so none is skipped.
        if (grid.is_awake(strip, band)) {
          const Address corner = corner_of(grid, strip, band);
          const Falls falls = fall_in(grid.cells() + corner, grid.tags() + corner, grid.stride(), chemistry,
                                      bubbles_.data() + (Address{strip} * tile_width));
          wake_columns(grid, strip, band, falls.any);
          wake_columns(grid, strip, band - 1, falls.top);
          wake_columns(grid, strip, band + 1, falls.bottom);
          any |= falls.any;
        }
      }
    }
    return any != 0;
  }

  void find_slides(const Grid& grid, const Chemistry& chemistry, int turn, MarkList& slides) override {
    for (int band = grid.bands() - 1; band >= 0; --band) {
      for (int strip = 0; strip < grid.strips(); ++strip) {
        if (grid.is_awake(strip, band)) {
          finds_.keep_if(
              filter_slides(grid.cells() + corner_of(grid, strip, band), grid.stride(), chemistry, finds_.open(strip)));
        }
      }
      static_assert(first_side(0, 0) == -1 && first_side(0, 1) == 1);
      finds_.list(grid, band, {grid.stride() - 1, grid.stride() + 1}, turn, 1, slides);
    }
  }

  void release(Grid& grid) override {
    const Address stride = grid.stride();
    for (int band = 0; band < grid.bands(); ++band) {
      for (int strip = 0; strip < grid.strips(); ++strip) {
        if (!grid.has_changed_since(grid.now(), strip, band)) {
          continue;
        }
        Cell* at = grid.cells() + corner_of(grid, strip, band);
        for (int row = 0; row < tile_height; ++row, at += stride) {
          for (int x = 0; x < tile_width; x += lanes()) {
            store(hn::AndNot(all(held_bit), load(at + x)), at + x);
          }
        }
      }
    }
  }

  void find_pools(const Grid& grid, const Chemistry& chemistry, int turn, Pools& found) override {
    pools_.find(grid, chemistry, turn, found);
  }

 private:
  void survey_tile(const Grid& grid, const Chemistry& chemistry, int strip, int band, MarkList& gas) {
    const Address corner = corner_of(grid, strip, band);
    const auto filter = chemistry.size() < 48 ? filter_pairs<3> : filter_pairs<4>;
    const Survey found = filter(grid.cells() + corner, grid.stride(), chemistry, finds_.open(strip));
    finds_.keep_if(found.has_pairs);
    for (int row = tile_height - 1; found.has_gas && row >= 0; --row) {
      const Address first = corner + (row * grid.stride());
      gas.add({.first = first, .bits = Reader::between(grid.cells() + first, Cell{}, chemistry.air)});
    }
  }

  std::array<std::int8_t, longest_side> bubbles_{};
  BandFinds finds_;
  PoolMap<Reader> pools_;
};

std::unique_ptr<Engine> make_engine() { return std::make_unique<VectorEngine>(); }

}  // namespace
}  // namespace quarters::sand::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace quarters::sand {

HWY_EXPORT(make_engine);

std::unique_ptr<Engine> make_vector_engine() { return HWY_DYNAMIC_DISPATCH(make_engine)(); }

}  // namespace quarters::sand
#endif
