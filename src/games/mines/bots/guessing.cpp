#include "games/mines/bots/guessing.hpp"

#include <cmath>

#include "games/mines/bots/endgame.hpp"
#include "games/mines/bots/tosses.hpp"

namespace quarters::mines {
namespace {

using minefield::Analysis;
using minefield::Face;
using minefield::Position;

/// Chances that are equal may differ in their last digits.
std::int64_t rounded(double chance) { return static_cast<std::int64_t>((chance * 1e9) + 0.37); }

/// Roughly: as if its neighbours were independent.
double chance_of_no_new_mine(const Analysis& analysis, Spot at) {
  double chance = 1;
  analysis.known.size().around(
      at, 1, [&](Spot near) { chance *= analysis.known.faces[near] == Face::covered ? 1 - analysis.chance[near] : 1; });
  return chance;
}

std::vector<Spot> by_safety(const Analysis& analysis, const Relief& relief) {
  struct Ranked {
    std::int64_t chance;
    std::int64_t dullness;
    std::size_t index;
    auto operator<=>(const Ranked&) const = default;
  };
  const Size size = analysis.known.size();
  std::vector<Ranked> ranked;
  for (const Spot at : analysis.all(Face::covered)) {
    const bool tells_nothing = analysis.known.faces.count_around(at, Face::covered) == 0;
    ranked.push_back({rounded(1 - ((1 - analysis.chance[at]) * relief[at])),
                      tells_nothing ? 0 : -rounded(chance_of_no_new_mine(analysis, at)), size.index(at)});
  }
  std::ranges::sort(ranked);
  std::vector<Spot> cells(ranked.size());
  std::ranges::transform(ranked, cells.begin(), [&](const Ranked& each) { return size.spot(each.index); });
  return cells;
}

/// The chance of living through the next move: mostly that of the safest cell, and partly that of the second, since a
/// position with two good guesses is better than one with one.
double next_safety(const Analysis& after) {
  double least = 1;
  double second = 1;
  bool is_finished = true;
  for (const Spot at : after.known.size()) {
    if (after.known.faces[at] == Face::covered) {
      second = std::min(second, std::max(least, after.chance[at]));
      least = std::min(least, after.chance[at]);
      is_finished = false;
    }
  }
  return is_finished ? 1 : 1 - (0.8 * least) - (0.2 * second);
}

/// The chance of living through this guess and the next, raised by the chance of making progress. Zero if it cannot
/// beat `to_beat`, or if the cell can show only one number and so tells nothing.
double worth_of(const Rules& rules, const BotSpec& spec, const Analysis& now, Spot at, double to_beat) {
  const auto weight = static_cast<double>(spec.progress_weight);
  const int fewest = now.known.faces.count_around(at, Face::mine);
  const int most = fewest + now.known.faces.count_around(at, Face::covered);
  const double safety = 1 - now.chance[at];
  double unseen = safety;
  double survival = 0;
  double progress = 0;
  int outcomes = 0;
  for (int number = fewest; number <= most && unseen > 1e-4; ++number) {
    if ((survival + unseen) * (1 + (weight * (progress + unseen))) <= to_beat) {
      return 0;
    }
    Position supposed = now.known;
    supposed.faces[at] = minefield::face_of(number);
    const Analysis after = analyse(std::move(supposed), rules.tuning.solver_steps / spec.candidates);
    if (after.finding == minefield::Finding::exact) {
      const double chance = after.layouts.share_of(now.layouts);
      const bool has_safe_move = after.known.faces.count(Face::safe) > 0;
      survival += chance * (has_safe_move ? 1 : next_safety(after));
      progress += has_safe_move ? chance : 0;
      unseen -= chance;
      ++outcomes;
    }
  }
  return outcomes > 1 ? survival * (1 + (weight * progress)) : 0;
}

}  // namespace

Spot safest_guess(const Analysis& analysis) { return by_safety(analysis, Relief(analysis.known.size(), 1)).front(); }

Spot best_guess(const Rules& rules, const BotSpec& spec, const Analysis& analysis) {
  if (analysis.finding != minefield::Finding::exact) {
    return safest_guess(analysis);
  }
  if (analysis.layouts.approximately() <= spec.endgame_layouts) {
    if (const std::optional<Spot> best = search_endgame(analysis.known, spec.endgame_steps)) {
      return *best;
    }
  }
  if (const std::optional<Spot> toss = forced_toss(analysis)) {
    return *toss;
  }
  const Relief relief = relief_in(analysis, rules.tuning.solver_steps / spec.candidates);
  const std::vector<Spot> cells = by_safety(analysis, relief);
  Spot best = cells.front();
  double best_worth = 0;
  double least_safety = 0;
  for (const Spot at : std::span(cells).first(std::min(cells.size(), static_cast<std::size_t>(spec.candidates)))) {
    const double safety = (1 - analysis.chance[at]) * relief[at];
    if (safety < least_safety) {
      break;
    }
    if (const double worth = relief[at] * worth_of(rules, spec, analysis, at, best_worth / relief[at]);
        worth > best_worth) {
      least_safety = std::max(least_safety, safety * static_cast<double>(spec.safety_margin));
      best_worth = worth;
      best = at;
    }
  }
  return best;
}

}  // namespace quarters::mines
