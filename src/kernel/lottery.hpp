// Drawing by weight.
#pragma once

#include <algorithm>
#include <vector>

#include "kernel/rng.hpp"

namespace quarters {

/// Null if every weight is zero. It draws once either way, so that an empty pool does not shift later draws.
template <class List>
const typename List::value_type* draw_lot(Rng& rng, const List& lots, auto weight_of) {
  std::vector<std::uint64_t> ends;
  ends.reserve(lots.size());
  std::uint64_t total = 0;
  for (const auto& lot : lots) {
    total += static_cast<std::uint64_t>(weight_of(lot));
    ends.push_back(total);
  }
  const std::uint64_t drawn = rng.below(std::max<std::uint64_t>(total, 1));
  return total == 0 ? nullptr : &lots[static_cast<std::size_t>(std::ranges::upper_bound(ends, drawn) - ends.begin())];
}

}  // namespace quarters
