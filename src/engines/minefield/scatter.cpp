#include "engines/minefield/scatter.hpp"

namespace quarters::minefield {
namespace {

/// A cell that a pattern does not favour is taken once in this many draws.
constexpr std::uint64_t reluctance = 12;

void set_around(Bitboard& cells, Size size, Spot centre, int reach) {
  const auto set = [&](Spot at) { cells[cells.word_of(at)] |= Bitboard::bit_of(at); };
  set(centre);
  size.around(centre, reach, set);
}

void add_vein(Bitboard& cells, Size size, Rng& rng) {
  static constexpr std::array<Spot, 4> headings{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};
  const Spot heading = rng.pick(headings);
  const Spot middle = any_spot(size, rng);
  for (int along = -3; along <= 3; ++along) {
    if (const Spot at{middle.x + (heading.x * along), middle.y + (heading.y * along)}; size.contains(at)) {
      set_around(cells, size, at, 0);
    }
  }
}

/// Nothing for a pattern that favours no cell.
std::optional<Bitboard> favoured_by(Pattern pattern, Shape shape, Rng& rng) {
  Bitboard cells(shape.size);
  switch (pattern) {
    case Pattern::even:
    case Pattern::caverns:
    case Pattern::mirrored:
      return std::nullopt;
    case Pattern::veins:
      for (int vein = 0; vein <= shape.mines / 5; ++vein) {
        add_vein(cells, shape.size, rng);
      }
      break;
    case Pattern::clusters:
      for (int knot = 0; knot <= shape.mines / 6; ++knot) {
        set_around(cells, shape.size, any_spot(shape.size, rng), 1);
      }
      break;
    case Pattern::rim:
    case Pattern::lattice:
      for (const Spot at : shape.size) {
        if (pattern == Pattern::rim ? cells_within(shape.size, at, 2) < 25 : at.x % 2 == 0 && at.y % 2 == 0) {
          cells.flip(at);
        }
      }
      break;
  }
  return cells;
}

Spot twin_of(Size size, Spot at) { return {size.width - 1 - at.x, at.y}; }

Bitboard barred_by(Pattern pattern, Size size, Spot first_click, int clearance, Rng& rng) {
  Bitboard cells(size);
  set_around(cells, size, first_click, clearance);
  if (pattern == Pattern::mirrored) {
    set_around(cells, size, twin_of(size, first_click), clearance);
  }
  for (int hollow = 0; pattern == Pattern::caverns && hollow < size.area() / 30; ++hollow) {
    set_around(cells, size, any_spot(size, rng), 1);
  }
  return cells;
}

}  // namespace

Spot any_spot(Size size, Rng& rng) {
  // Scaling 32 bits to at most 255 is uneven by a part in sixteen million, and spares a division.
  const std::uint64_t draw = rng.next();
  const auto scale = [](std::uint64_t bits, int side) {
    return static_cast<int>((bits * static_cast<std::uint64_t>(side)) >> 32U);
  };
  return {scale(draw >> 32U, size.width), scale(draw & 0xFFFFFFFFU, size.height)};
}

int cells_within(Size size, Spot at, int reach) {
  const auto span = [&](int middle, int side) {
    return std::min(middle + reach, side - 1) - std::max(middle - reach, 0) + 1;
  };
  return span(at.x, size.width) * span(at.y, size.height);
}

std::optional<Scatter> scatter(Shape shape, Pattern pattern, Spot first_click, int clearance, Rng& rng) {
  const Size size = shape.size;
  Scatter laid{.mines = Bitboard(size), .barred = barred_by(pattern, size, first_click, clearance, rng)};
  const std::optional<Bitboard> favoured = favoured_by(pattern, shape, rng);
  if (shape.mines > size.area() - laid.barred.count()) {
    return std::nullopt;
  }
  // Far more than the fullest board takes. Only a mirrored board can be left with a mine that fits nowhere.
  int draws = 1000 * size.area();
  int left = shape.mines;
  while (left > 0 && draws-- > 0) {
    const Spot at = any_spot(size, rng);
    if (laid.mines.has(at) || laid.barred.has(at) || (favoured && !favoured->has(at) && rng.below(reluctance) != 0)) {
      continue;
    }
    const bool has_twin = pattern == Pattern::mirrored && twin_of(size, at) != at;
    if (has_twin && left < 2) {
      return std::nullopt;
    }
    if (has_twin) {
      laid.mines.flip(twin_of(size, at));
    }
    laid.mines.flip(at);
    left -= has_twin ? 2 : 1;
  }
  return left == 0 ? std::optional(std::move(laid)) : std::nullopt;
}

Layout layout_of(Size size, const Bitboard& mines) {
  Layout layout(size);
  std::vector<Spot> spots;
  mines.list(spots);
  for (const Spot at : spots) {
    layout[at] = Ground::mine;
  }
  return layout;
}

}  // namespace quarters::minefield
