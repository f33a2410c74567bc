// The sand engine's chemistry, made from the tables.
#pragma once

#include "games/pour/rules/rules.hpp"

namespace quarters::pour {

/// How the rules have bent the chemistry.
struct Twist {
  std::vector<std::size_t> woken;  ///< Dormant reactions.
  double blast_radius = 1;
  double stalk_length = 1;

  bool operator==(const Twist&) const = default;
};

/// A reaction's id is its place in the table.
sand::Chemistry chemistry_of(const Rules& rules, const Twist& twist = {});

}  // namespace quarters::pour
