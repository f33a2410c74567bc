// Reads the numbers that abilities ask about.
#pragma once

#include "games/pour/rules/bench.hpp"

namespace quarters::pour {

class Gauges {
 public:
  Gauges(const Rules& rules, const Build& build, const View& seen, const Outcome& outcome);

  [[nodiscard]] int read(const Gauge& gauge, std::size_t slot) const;
  /// How many times the ability applies: none if its condition fails.
  [[nodiscard]] int repeats(const Ability& ability, std::size_t slot) const;

  ByKind<int> counts{};  ///< With what counts as another kind.
  int kinds = 0;
  std::array<double, most_slots> charges{};  ///< As they stand part-way through a tally.

 private:
  /// Whether it is the gauge's material, or a variant of it.
  [[nodiscard]] bool is_of(std::size_t material, const Gauge& gauge) const;
  [[nodiscard]] int count_of(const Ids& vials, const Gauge& gauge) const;
  [[nodiscard]] int materials_in(std::initializer_list<const Ids*> lists) const;
  [[nodiscard]] int cells_of(const Gauge& gauge) const;
  [[nodiscard]] int materials_in_beaker() const;
  [[nodiscard]] std::size_t family_in(const std::string& vial) const;
  [[nodiscard]] std::size_t archetype_in(std::size_t slot) const;
  [[nodiscard]] int archetypes() const;
  [[nodiscard]] int causes(const Gauge& gauge) const;
  [[nodiscard]] int new_kinds() const;

  const Rules& rules_;
  const Build& build_;
  const View& seen_;
  const Outcome& outcome_;
};

}  // namespace quarters::pour
