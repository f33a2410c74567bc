// The same seeds with and without a change, which shows a far smaller difference than two batches could.
#pragma once

#include "lab/crew.hpp"
#include "lab/findings.hpp"

namespace quarters::lab {

struct Shift {
  Estimate before;
  Estimate after;
  Estimate difference;
  QUARTERS_FIELDS(Shift, before, after, difference)
};

struct BotShift {
  Shift win_rate;
  Catalogue<Shift> facts;
  QUARTERS_FIELDS(BotShift, win_rate, facts)
};

/// An item whose pick rate has surely halved.
struct Collapse {
  std::string name;
  Estimate before;
  Estimate after;
  QUARTERS_FIELDS(Collapse, name, before, after)
};

struct Comparison {
  std::string game;
  std::string seed;
  std::int64_t runs = 0;  ///< For each bot, on each side.
  std::int64_t changed_runs = 0;
  Catalogue<BotShift> bots;
  Catalogue<Collapse> collapsed;
  QUARTERS_FIELDS(Comparison, game, seed, runs, changed_runs, bots, collapsed)

  [[nodiscard]] std::string as_json() const;
  [[nodiscard]] std::string as_text() const;
};

/// The two must have the same seed, bots and number of runs, and no trials.
Comparison compare(const Batch& before, const Batch& after, const Crew& crew);

}  // namespace quarters::lab
