// What a run starts from.
#pragma once

#include "games/pour/rules/rules.hpp"

namespace quarters::pour {

struct Setup {
  Seed seed;
  std::string deck;
  std::string beaker;
  int stake = 1;                        ///< From 1. Those below it also hold.
  std::vector<std::string> archetypes;  ///< Those that are unlocked, in the table's order.
  bool tutorial = false;
  QUARTERS_FIELDS(Setup, seed, deck, beaker, stake, archetypes, tutorial)

  /// Whether something of that archetype, or of none, can turn up.
  [[nodiscard]] bool has(const std::optional<Ref>& archetype) const {
    return !archetype || std::ranges::find(archetypes, archetype->id) != archetypes.end();
  }
};

/// Those that so much insight has unlocked.
std::vector<std::string> archetypes_at(const Rules& rules, int insight);

std::vector<Option> options(const Rules& rules);
Setup make_setup(const Rules& rules, const Seed& seed, const Options& chosen);
Options options_of(const Rules& rules, const Setup& setup);
Verdict validate(const Rules& rules, const Setup& setup);

}  // namespace quarters::pour
