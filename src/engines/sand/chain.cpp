#include "engines/sand/chain.hpp"

#include <algorithm>

namespace quarters::sand {

void Chain::clear() {
  links_.reserve(most_links);
  next_.reserve(most_links);
  links_.assign(1, Link{});
  next_.assign(1, {});
  counts_ = {};
  caused_ = {};
  broken_ = 0;
}

Tag Chain::branch(Tag cause, Kind kind, bool breaks_a_solid, Spot place) {
  const Link before = links_[index(cause)];
  for (KindSet earlier = before.kinds & ~only(kind); earlier != 0; earlier &= earlier - 1) {
    caused_[static_cast<std::size_t>(std::countr_zero(earlier))] |= only(kind);
  }
  const Link wanted{.kind = kind,
                    .kinds = before.kinds | only(kind),
                    .is_past_barrier = before.is_past_barrier || breaks_a_solid,
                    .parent = cause,
                    .first = place,
                    .left = place.x,
                    .right = place.x};
  const auto is_wanted = [&](const Link& link) {
    return link.kind == kind && link.kinds == wanted.kinds && link.is_past_barrier == wanted.is_past_barrier;
  };
  auto at = static_cast<std::size_t>(std::ranges::find_if(links_, is_wanted) - links_.begin());
  if (at == most_links) {
    at = most_links - 1;
  } else if (at == links_.size()) {
    links_.push_back(wanted);
    next_.emplace_back();
    ranks_[at] = (static_cast<std::size_t>((2 * wanted.depth()) + (wanted.is_past_barrier ? 1 : 0)) * most_links) + at;
  }
  return next_[index(cause)][(2 * index(kind)) + (breaks_a_solid ? 1 : 0)] = static_cast<Tag>(at);
}

}  // namespace quarters::sand
