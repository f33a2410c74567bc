// The engine that the game uses: a row of a tile at a time, and only the tiles that are awake. Highway compiles this
// file once for each instruction set, and picks one when the program runs.
#include <cstring>

#include "engines/sand/engine.hpp"
#include "engines/sand/pool_map.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/sand/vector.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle): that is how it compiles this file again.
#include <hwy/highway.h>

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

/// A shuffle looks up sixteen entries, so a table takes one for each sixteen materials.
HWY_INLINE Vector look_up(const Chemistry::ByCell<std::uint8_t>& table, std::size_t size, Vector cells) {
#if HWY_TARGET == HWY_SCALAR
  return all(hn::GetLane(cells) < static_cast<int>(size) ? table[static_cast<std::size_t>(hn::GetLane(cells))] : 0);
#else
  const hn::RebindToUnsigned<Bytes> plain;
  auto found = hn::Zero(plain);
  for (std::size_t first = 0; first < size; first += 16) {
    // The top bit, which gives zero, is set for a cell outside these sixteen.
    const auto entry = hn::SaturatedAdd(hn::BitCast(plain, hn::Sub(cells, all(first))), hn::Set(plain, 0x70));
    const auto within = hn::And(entry, hn::Set(plain, 0x8F));
    found = hn::Or(found, hn::TableLookupBytesOr0(hn::LoadDup128(plain, table.data() + first), within));
  }
  return hn::BitCast(Bytes(), found);
#endif
}

struct Reader {
  static RowBits read(const Cell* cells, Cell* seen, Address stride, const Chemistry& chemistry) {
    const Vector first_powder = all(chemistry.first_powder);
    const Vector first_solid = all(chemistry.first_solid);
    RowBits bits;
    for (int x = 0; x < tile_width; x += lanes()) {
      const Vector here = load(cells + x);
      bits.sinking |= bits_of(hn::Lt(load(cells + stride + x), sinking_limit(here, first_powder, first_solid)), x);
      bits.solid |= bits_of(hn::Not(hn::Lt(here, first_solid)), x);
      bits.liquid |= bits_of(hn::And(hn::Gt(here, all(chemistry.air)), hn::Lt(here, first_powder)), x);
      bits.changed |= bits_of(hn::Not(hn::Eq(here, load(seen + x))), x);
      store(here, seen + x);
    }
    return bits;
  }

  /// From `low`, to just under `high`.
  static std::uint64_t between(const Cell* cells, Cell low, Cell high) {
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

  void keep_if_any() {
    std::uint64_t any = 0;
    for (const auto& rows : tiles_[count_]) {
      for (const std::uint64_t bits : rows) {
        any |= bits;
      }
    }
    count_ += any != 0 ? 1 : 0;
  }

  /// On the rows where `(y + turn) & turning` is set, the second direction comes first.
  void list(const Grid& grid, int band, std::array<Address, 2> towards, int turn, int turning,
            std::vector<Marks>& found) {
    if (count_ == 0) {
      return;
    }
    // Every word is written and only some are kept, which costs less than the branches would.
    std::size_t kept = 0;
    for (int row = tile_height - 1; row >= 0; --row) {
      const int y = (band * tile_height) + row;
      for (const int order : {0, 1}) {
        const auto direction = static_cast<std::size_t>(order ^ ((y + turn) & turning));
        for (std::size_t tile = 0; tile < count_; ++tile) {
          const std::uint64_t bits = tiles_[tile][direction][static_cast<std::size_t>(row)];
          marks_[kept] = {grid.address({strips_[tile] * tile_width, y}), bits, towards[direction]};
          kept += bits != 0 ? 1 : 0;
        }
      }
    }
    found.insert(found.end(), marks_.begin(), marks_.begin() + static_cast<std::ptrdiff_t>(kept));
    count_ = 0;
  }

 private:
  static constexpr std::size_t most_strips = longest_side / tile_width;

  std::size_t count_ = 0;
  std::array<int, most_strips> strips_{};
  std::array<TileBits, most_strips> tiles_{};
  std::array<Marks, most_strips * tile_height * 2> marks_{};
};

Address corner_of(const Grid& grid, int strip, int band) {
  return grid.address({strip * tile_width, band * tile_height});
}

struct Glance {
  bool has_gas = false;
  bool has_contact = false;  ///< Between two different things, neither of them air or the wall.
};

Glance glance_at(const Cell* corner, Address stride, Cell air_cell) {
  const Vector air = all(air_cell);
  Vector lightest = air;
  Mask touching = hn::FirstN(Bytes(), 0);
  for (int row = 0; row < tile_height; ++row) {
    for (int x = 0; x < tile_width; x += lanes()) {
      const Cell* at = corner + (row * stride) + x;
      const Vector here = load(at);
      lightest = hn::Min(lightest, here);
      for (const Address toward : {stride, Address{1}}) {
        const Vector other = load(at + toward);
        const Mask has_air = hn::Or(hn::Eq(here, air), hn::Eq(other, air));
        touching =
            hn::Or(touching, hn::AndNot(hn::Or(has_air, hn::Eq(here, other)), hn::Lt(hn::Max(here, other), all(wall))));
      }
    }
  }
  return {.has_gas = !hn::AllFalse(Bytes(), hn::Lt(lightest, air)), .has_contact = !hn::AllFalse(Bytes(), touching)};
}

void filter_pairs(const Cell* corner, Address stride, const Chemistry& chemistry, BandFinds::TileBits& found) {
  found = {};
  const std::size_t size = chemistry.size();
  const Vector none = hn::Zero(Bytes());
  for (int x = 0; x < tile_width; x += lanes()) {
    const Cell* at = corner + (tile_height * stride) + x;
    Vector lower_acts = look_up(chemistry.acts, size, load(at));
    Vector lower_suffers = look_up(chemistry.suffers, size, load(at));
    for (std::size_t row = tile_height; row-- > 0;) {
      at -= stride;
      const Vector acts = look_up(chemistry.acts, size, load(at));
      const Vector suffers = look_up(chemistry.suffers, size, load(at));
      const Vector right_acts = look_up(chemistry.acts, size, load(at + 1));
      const Vector right_suffers = look_up(chemistry.suffers, size, load(at + 1));
      const Vector downwards = hn::Or(hn::And(acts, lower_suffers), hn::And(suffers, lower_acts));
      const Vector sideways = hn::Or(hn::And(acts, right_suffers), hn::And(suffers, right_acts));
      found[0][row] |= bits_of(hn::Not(hn::Eq(downwards, none)), x);
      found[1][row] |= bits_of(hn::Not(hn::Eq(sideways, none)), x);
      lower_acts = acts;
      lower_suffers = suffers;
    }
  }
}

/// The columns of a tile in which something fell: from any row, from its top one, and from its bottom one.
struct Falls {
  std::uint64_t any = 0;
  std::uint64_t top = 0;
  std::uint64_t bottom = 0;
};

Falls fall_in(Cell* cells, Tag* tags, Address stride, const Chemistry& chemistry) {
  const Vector air = all(chemistry.air);
  const Vector first_powder = all(chemistry.first_powder);
  const Vector first_solid = all(chemistry.first_solid);
  const Vector hold = all(held_bit);
  Falls falls;
  for (int x = 0; x < tile_width; x += lanes()) {
    Address at = (tile_height * stride) + x;
    Vector lower = load(cells + at);
    Vector lower_tags = load(tags + at);
    Mask any = hn::FirstN(Bytes(), 0);
    Mask sinks = any;
#pragma GCC unroll 8
    for (int row = tile_height - 1; row >= 0; --row) {
      const Vector upper = load(cells + at - stride);
      const Vector upper_tags = load(tags + at - stride);
      sinks = hn::Lt(lower, sinking_limit(upper, first_powder, first_solid));
      store(hn::IfThenElse(sinks, hn::Or(upper, hold), lower), cells + at);
      store(hn::IfThenElse(sinks, upper_tags, lower_tags), tags + at);
      lower = hn::IfThenElse(sinks, hn::IfThenElse(hn::Eq(lower, air), air, hn::Or(lower, hold)), upper);
      lower_tags = hn::IfThenElse(sinks, lower_tags, upper_tags);
      any = hn::Or(any, sinks);
      falls.bottom |= row == tile_height - 1 ? bits_of(sinks, x) : 0;
      at -= stride;
    }
    store(lower, cells + at);
    store(lower_tags, tags + at);
    falls.any |= bits_of(any, x);
    falls.top |= bits_of(sinks, x);
  }
  return falls;
}

void wake_columns(Grid& grid, int strip, int band, std::uint64_t columns) {
  if (columns != 0) {
    grid.wake_tile(strip, band);
    grid.wake_tile(strip - static_cast<int>(columns & 1U), band);
    grid.wake_tile(strip + static_cast<int>(columns >> 63U), band);
  }
}

void filter_slides(const Cell* corner, Address stride, const Chemistry& chemistry, BandFinds::TileBits& found) {
  const Vector air = all(chemistry.air);
  const Vector first_powder = all(chemistry.first_powder);
  const Vector first_solid = all(chemistry.first_solid);
  found = {};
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
      found[0][row - 1] |= bits_of(hn::Lt(hn::Max(left, lower_left), limit), x);
      found[1][row - 1] |= bits_of(hn::Lt(hn::Max(right, lower_right), limit), x);
      lower_left = left;
      lower_right = right;
    }
  }
}

class VectorEngine final : public Engine {
 public:
  void begin(const Grid& grid) override { pools_.begin(grid); }

  void survey(const Grid& grid, const Chemistry& chemistry, std::vector<Marks>& pairs,
              std::vector<Marks>& gas) override {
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
    for (int band = grid.bands() - 1; band >= 0; --band) {
      for (int strip = 0; strip < grid.strips(); ++strip) {
        if (grid.is_awake(strip, band)) {
          const Address corner = corner_of(grid, strip, band);
          const Falls falls = fall_in(grid.cells() + corner, grid.tags() + corner, grid.stride(), chemistry);
          wake_columns(grid, strip, band, falls.any);
          wake_columns(grid, strip, band - 1, falls.top);
          wake_columns(grid, strip, band + 1, falls.bottom);
          any |= falls.any;
        }
      }
    }
    return any != 0;
  }

  void find_slides(const Grid& grid, const Chemistry& chemistry, int turn, std::vector<Marks>& slides) override {
    for (int band = grid.bands() - 1; band >= 0; --band) {
      for (int strip = 0; strip < grid.strips(); ++strip) {
        if (grid.is_awake(strip, band)) {
          filter_slides(grid.cells() + corner_of(grid, strip, band), grid.stride(), chemistry, finds_.open(strip));
          finds_.keep_if_any();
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
  void survey_tile(const Grid& grid, const Chemistry& chemistry, int strip, int band, std::vector<Marks>& gas) {
    const Address corner = corner_of(grid, strip, band);
    const Glance glance = glance_at(grid.cells() + corner, grid.stride(), chemistry.air);
    if (glance.has_contact) {
      filter_pairs(grid.cells() + corner, grid.stride(), chemistry, finds_.open(strip));
      finds_.keep_if_any();
    }
    for (int row = tile_height - 1; glance.has_gas && row >= 0; --row) {
      const Address first = corner + (row * grid.stride());
      if (const std::uint64_t bits = Reader::between(grid.cells() + first, Cell{}, chemistry.air); bits != 0) {
        gas.push_back({.first = first, .bits = bits});
      }
    }
  }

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
