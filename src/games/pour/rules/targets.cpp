#include "games/pour/rules/targets.hpp"

#include <cmath>

#include "games/pour/rules/build.hpp"

namespace quarters::pour {

double rounded_target(double target) {
  double unit = 1;
  while (target / unit >= 200) {
    unit *= 10;
  }
  return std::max(1., std::round(target / unit) * unit);
}

double target_of(const Rules& rules, const View& seen, int round) {
  const Targets& targets = rules.targets;
  const Build build = build_of(rules, seen, round == rounds_an_ante);
  const auto place = static_cast<std::size_t>(((seen.ante - 1) * rounds_an_ante) + round - 1);
  const auto grow = [](double& number, double factor) { number = std::min(number * factor, highest_score); };
  double target = targets.rounds[std::min(place, targets.rounds.size() - 1)];
  double growth = targets.endless_growth;
  for (std::size_t past = targets.rounds.size(); past <= place; ++past) {
    grow(target, growth);
    growth = std::min(growth * targets.endless_quickening, 1e6);
  }
  for (int ante = 1; ante < seen.ante; ++ante) {
    grow(target, build.stats[Stat::target_growth]);
  }
  grow(target, build.stats[Stat::target]);
  return std::min(rounded_target(target), highest_score);
}

}  // namespace quarters::pour
