#include "games/pour/tools/gap.hpp"

#include <fmt/core.h>

#include "games/pour/rules/sample_sweep.hpp"
#include "games/pour/tools/commands.hpp"
#include "kernel/encode.hpp"
#include "kernel/json.hpp"

namespace quarters::pour {

SkillGap measure_gap(const Rules& rules, const Seed& seed, int samples) {
  SkillGap gap{.samples = samples};
  std::vector<int> ticks;
  Bench bench;
  for (int number = 0; number < samples; ++number) {
    const Seed own{fmt::format("sample{}-{}", number, seed.text)};
    const SampleSweep sweep = sweep_sample(rules, bench, own, 1 + (number % rules.antes()));
    gap.mean_best += sweep.best;
    gap.mean_random += sweep.mean;
    gap.scoring_share += sweep.scoring_share;
    gap.settled_share += sweep.settled_share;
    gap.breach_share += sweep.outcome.is_breach ? 1 : 0;
    ticks.push_back(sweep.outcome.ticks);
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
  const SkillGap gap = measure_gap(call.tables->as<Rules>(), Seed::parse(call.text("--seed", "0")),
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
