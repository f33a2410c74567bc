// What caused what. A cell's tag names a link, and a reaction of a tagged cell goes on from that link.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "engines/sand/grid.hpp"

namespace quarters::sand {

using KindSet = std::uint32_t;

constexpr KindSet only(Kind kind) { return KindSet{1} << index(kind); }

/// The reactions of one kind that the same kinds led up to.
struct Link {
  Kind kind{};
  KindSet kinds = 0;             ///< Its own, and all before it.
  bool is_past_barrier = false;  ///< Whether it, or one before it, destroyed a solid.
  Tag parent{};                  ///< The first that led to it.
  int count = 0;
  Spot first;
  Spot latest;
  int left = 0;  ///< The columns that it spans.
  int right = 0;

  /// Grows only when one kind causes a different kind, so an oil fire has depth 1 however far it spreads.
  [[nodiscard]] int depth() const { return std::popcount(kinds); }
  bool operator==(const Link&) const = default;
};

class Chain {
 public:
  Chain() { clear(); }
  void clear();

  /// Counts a reaction, and returns the tag for what it made.
  Tag add(Tag cause, Kind kind, bool breaks_a_solid, Spot place) {
    Tag tag = next_[index(cause)][(2 * index(kind)) + (breaks_a_solid ? 1 : 0)];
    if (tag == Tag{}) {
      tag = branch(cause, kind, breaks_a_solid, place);
    }
    Link& link = links_[index(tag)];
    ++link.count;
    link.latest = place;
    link.left = std::min(link.left, place.x);
    link.right = std::max(link.right, place.x);
    ++counts_[index(kind)];
    broken_ += breaks_a_solid ? 1 : 0;
    return tag;
  }

  /// The one with the longer history; a later link where they are equal.
  [[nodiscard]] Tag deeper(Tag one, Tag other) const { return ranks_[index(one)] > ranks_[index(other)] ? one : other; }

  /// By tag. The first is the pour itself, and has no kinds.
  [[nodiscard]] const std::vector<Link>& links() const { return links_; }
  [[nodiscard]] int count(Kind kind) const { return counts_[index(kind)]; }
  /// The other kinds that this one has led to, at once or later in a chain.
  [[nodiscard]] KindSet caused_by(Kind kind) const { return caused_[index(kind)]; }
  /// How many solid cells were destroyed.
  [[nodiscard]] int broken() const { return broken_; }

 private:
  static constexpr std::size_t most_links = 256;

  Tag branch(Tag cause, Kind kind, bool breaks_a_solid, Spot place);

  std::vector<Link> links_;
  std::vector<std::array<Tag, 2 * most_kinds>> next_;  ///< What `branch` has already answered.
  std::array<std::size_t, most_links> ranks_{};
  std::array<int, most_kinds> counts_{};
  std::array<KindSet, most_kinds> caused_{};
  int broken_ = 0;
};

}  // namespace quarters::sand
