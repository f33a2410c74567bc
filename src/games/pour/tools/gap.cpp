#include "games/pour/tools/gap.hpp"

#include <fmt/core.h>

#include <numeric>

#include "games/pour/rules/sample.hpp"
#include "games/pour/rules/state.hpp"
#include "games/pour/rules/tally.hpp"
#include "games/pour/tools/commands.hpp"
#include "kernel/encode.hpp"
#include "kernel/json.hpp"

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

SkillGap measure_gap(const Rules& rules, const Seed& seed, int samples) {
  SkillGap gap{.samples = samples};
  std::vector<int> ticks;
  Bench bench;
  for (int number = 0; number < samples; ++number) {
    const Seed own{fmt::format("sample{}-{}", number, seed.text)};
    View seen = start(rules, make_setup(rules, own, {})).run;
    seen.ante = 1 + (number % rules.antes());
    const Build build = build_of(rules, seen);
    Rng rng = Rng::stream(own, "gap");
    const Sample sample = make_sample(rules, build, seen, rng);
    bench.load(rules, build, sample.rows, sample.wells, seen.sand_seed);

    VialSweep best;
    for (int vial = 0; vial < std::ssize(seen.hand); ++vial) {
      const VialSweep sweep = sweep_vial(rules, bench, seen, vial);
      gap.settled_share += sweep.settled / static_cast<double>(sweep.pours * std::ssize(seen.hand));
      best = sweep.best >= best.best ? sweep : best;
    }
    gap.mean_best += best.best;
    gap.mean_random += best.total / best.pours;
    gap.scoring_share += best.scoring / static_cast<double>(best.pours);
    gap.breach_share += best.best_outcome.is_breach ? 1 : 0;
    ticks.push_back(best.best_outcome.ticks);
  }
  for (double* sum : {&gap.mean_best, &gap.mean_random, &gap.scoring_share, &gap.breach_share, &gap.settled_share}) {
    *sum /= samples;
  }
  gap.gap = gap.mean_random > 0 ? gap.mean_best / gap.mean_random : 0;
  std::ranges::sort(ticks);
  gap.median_best_seconds = static_cast<double>(to_seconds(Ticks{ticks[ticks.size() / 2]}, rules.tuning.dt).value);
  return gap;
}

std::string report_gap(const host::ToolCall& call) {
  const SkillGap gap = measure_gap(rules_in(call), Seed::parse(call.text("--seed", "0")),
                                   static_cast<int>(call.number("--samples", 200, 1, 1'000'000)));
  if (call.json) {
    return to_json(encode(gap)) + '\n';
  }
  return fmt::format(
      "Over {} samples, the best pour scores {:.0f} and that vial at a random column {:.0f}: a skill gap of {:.2f}.\n"
      "{:.1f}% of that vial's pours score, and {:.1f}% of the best pours chain across a barrier.\n"
      "{:.1f}% of all pours settle before the cap, and the median best pour takes {:.1f} s.\n",
      gap.samples, gap.mean_best, gap.mean_random, gap.gap, 100 * gap.scoring_share, 100 * gap.breach_share,
      100 * gap.settled_share, gap.median_best_seconds);
}

}  // namespace quarters::pour
