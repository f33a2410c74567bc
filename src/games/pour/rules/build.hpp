// Everything that a run holds or is under, looked up and added together.
#pragma once

#include <cmath>

#include "games/pour/rules/chemistry.hpp"
#include "games/pour/rules/view.hpp"

namespace quarters::pour {

template <class T>
using ByKind = std::array<T, sand::most_kinds>;

inline int kinds_in(const ByKind<int>& counts) {
  return static_cast<int>(std::ranges::count_if(counts, [](int count) { return count > 0; }));
}

/// An item that is in force.
struct Source {
  Shelf shelf{};
  const Entry<Item>* entry = nullptr;
  std::size_t slot = 0;  ///< Of a catalyst.
};

/// It points into the rules, and is made afresh for each decision.
struct Build {
  std::vector<Source> sources;  ///< The catalysts that work first, in their order.
  EnumMap<Stat, double> stats;
  ByKind<int> levels{};
  ByKind<double> worth{};
  ByKind<sand::KindSet> also{};  ///< The other kinds that each counts as.
  Twist twist;
  std::vector<const change::Turn*> turns;
  std::vector<const change::Sprinkle*> sprinkles;
  std::vector<const change::Chaser*> chasers;

  /// The counts of each kind, with what counts as another kind added to that one.
  [[nodiscard]] ByKind<int> counted(const ByKind<int>& counts) const;
  [[nodiscard]] int whole(Stat stat) const { return static_cast<int>(std::lround(stats[stat])); }
  /// What that material has been turned into there.
  [[nodiscard]] std::size_t turned(std::size_t material, Where where) const;
  /// The first and last columns that can be poured from.
  [[nodiscard]] std::pair<int, int> mouth(int width) const;
};

/// No build takes a stat past these.
Limit bounds_of(Stat stat);

/// A boss counts only during its round, unless `with_boss` says otherwise.
Build build_of(const Rules& rules, const View& seen, std::optional<bool> with_boss = {});

/// What a vial pours under this build: the material's place in its table, and how many grains.
std::pair<std::size_t, int> load_of(const Build& build, const Item& vial);

}  // namespace quarters::pour
