#include "games/pour/rules/sample_sweep.hpp"

#include "games/pour/rules/sample.hpp"
#include "games/pour/rules/state.hpp"
#include "games/pour/rules/tally.hpp"

namespace quarters::pour {
namespace {

constexpr int column_step = 3;

struct VialSweep {
  double best = 0;
  Outcome best_outcome;
  double total = 0;
  int scoring = 0;
  int settled = 0;
  int pours = 0;
};

VialSweep sweep_vial(const Rules& rules, Bench& bench, const View& seen, int vial) {
  VialSweep sweep;
  for (int x = column_step / 2; x < seen.width(); x += column_step) {
    const Outcome outcome = bench.trial(aim_of(rules, seen, {vial, x}));
    const double score = tally_of(rules, bench.build(), seen, outcome).score;
    if (score > sweep.best) {
      sweep.best = score;
      sweep.best_outcome = outcome;
    }
    sweep.total += score;
    sweep.scoring += score > 0 ? 1 : 0;
    sweep.settled += outcome.is_settled ? 1 : 0;
    ++sweep.pours;
  }
  return sweep;
}

}  // namespace

SampleSweep sweep_sample(const Rules& rules, Bench& bench, const Seed& seed, int ante) {
  SampleSweep all{.seen = start(rules, make_setup(rules, seed, {})).run};
  View& seen = all.seen;
  seen.ante = ante;
  const Build build = build_of(rules, seen);
  Rng rng = Rng::stream(seed, "gap");
  Sample sample = make_sample(rules, build, seen, rng);
  seen.beaker = std::move(sample.rows);
  seen.wells = std::move(sample.wells);
  bench.load(rules, build, seen.beaker, seen.wells, seen.sand_seed);
  for (int vial = 0; vial < std::ssize(seen.hand); ++vial) {
    const VialSweep sweep = sweep_vial(rules, bench, seen, vial);
    all.settled_share += sweep.settled / static_cast<double>(sweep.pours * std::ssize(seen.hand));
    if (sweep.best >= all.best) {
      all.best = sweep.best;
      all.outcome = sweep.best_outcome;
      all.mean = sweep.total / sweep.pours;
      all.scoring_share = sweep.scoring / static_cast<double>(sweep.pours);
    }
  }
  return all;
}

}  // namespace quarters::pour
