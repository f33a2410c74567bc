#include "games/pour/bots/aiming.hpp"

namespace quarters::pour {
namespace {

/// How many of the best attempts a refinement may start from.
constexpr std::size_t refined_leaders = 8;

int place_in_hand(const View& seen, const std::string& vial) {
  return static_cast<int>(std::ranges::find(seen.hand, vial) - seen.hand.begin());
}

int stray(Rng& rng, int reach) {
  return static_cast<int>(rng.below((2 * static_cast<std::uint64_t>(reach)) + 1)) - reach;
}

/// The view as a tally sees it, without the bulk of the beaker.
View after_taking(const View& seen, int vial) {
  View after{.setup = seen.setup,
             .dt = seen.dt,
             .ante = seen.ante,
             .round = seen.round,
             .money = seen.money,
             .pours_left = seen.pours_left,
             .discards_left = seen.discards_left,
             .hand = seen.hand,
             .pile = seen.pile,
             .spent = seen.spent,
             .pours = seen.pours,
             .catalysts = seen.catalysts,
             .studied = seen.studied};
  take_vial(after, vial);
  return after;
}

Attempt attempt(const Rules& rules, Bench& bench, const View& seen, const View& after, const command::Pour& pour) {
  Attempt tried{.vial = nth(seen.hand, pour.vial),
                .x = pour.x,
                .angle = pour.angle,
                .outcome = bench.trial(aim_of(rules, seen, pour))};
  tried.score = tally_of(rules, bench.build(), after, tried.outcome).score;
  tried.outcome.aim.vial = nullptr;
  return tried;
}

/// Equal scores keep the order in which they were tried.
void put_best_first(std::vector<Attempt>& attempts) {
  for (auto next = attempts.begin(); next != attempts.end(); ++next) {
    const auto place = std::ranges::upper_bound(attempts.begin(), next, next->score, std::greater{}, &Attempt::score);
    std::rotate(place, next, next + 1);
  }
}

}  // namespace

/// Evenly across the mouth, for each vial that has not been tried.
void Aimer::sweep(const Rules& rules, const View& seen, int positions, Rng& rng, std::vector<Attempt>& attempts) {
  bench_.load(rules, build_of(rules, seen), seen.beaker, seen.wells, seen.sand_seed);
  const auto [first, last] = bench_.build().mouth(seen.width());
  const float pitch = static_cast<float>(last - first + 1) / static_cast<float>(positions);
  for (int vial = 0; vial < std::ssize(seen.hand); ++vial) {
    if (std::ranges::count(attempts, nth(seen.hand, vial), &Attempt::vial) > 0) {
      continue;
    }
    const View after = after_taking(seen, vial);
    const float offset = rng.between(0.25F, 0.75F);
    for (int position = 0; position < positions; ++position) {
      const int x = first + static_cast<int>((static_cast<float>(position) + offset) * pitch);
      attempts.push_back(attempt(rules, bench_, seen, after, {vial, std::min(x, last)}));
    }
  }
  put_best_first(attempts);
}

void Aimer::refine(const Rules& rules, const View& seen, int tries, Rng& rng) {
  const auto [first, last] = bench_.build().mouth(seen.width());
  const int most = bench_.build().whole(Stat::max_angle);
  for (int tried = 0; tried < tries && seen.score + attempts_.front().score < seen.target; ++tried) {
    const Attempt& leader = attempts_[rng.below(std::min(attempts_.size(), refined_leaders))];
    // A tilt moves the landing about half a column for each degree.
    const int turn = tried % 2 == 0 ? stray(rng, most) - static_cast<int>(leader.angle.value) : 0;
    const int x = std::clamp(leader.x - (turn / 2) + stray(rng, 5), first, last);
    const int vial = place_in_hand(seen, leader.vial);
    attempts_.push_back(attempt(rules, bench_, seen, after_taking(seen, vial),
                                {vial, x, leader.angle + Degrees{static_cast<float>(turn)}}));
    put_best_first(attempts_);
  }
}

/// The best pour of each of the leading vials, judged with the best that the rest of the hand could do after it.
Attempt Aimer::best_with_a_sequel(const Rules& rules, const BotSpec& spec, const View& seen, int beam, Rng& rng) {
  std::vector<Attempt> leaders = best_of_each_vial();
  leaders.resize(std::min(leaders.size(), static_cast<std::size_t>(beam)));
  for (Attempt& leader : leaders) {
    View next = seen;
    const int vial = place_in_hand(seen, leader.vial);
    bench_.load(rules, build_of(rules, seen), seen.beaker, seen.wells, seen.sand_seed);
    const Outcome outcome = bench_.trial(aim_of(rules, seen, {vial, leader.x, leader.angle}));
    take_vial(next, vial);
    const Tally tally = tally_of(rules, bench_.build(), next, outcome);
    enact(rules, next, tally.steps);
    next.pours.push_back(log_of(leader.vial, outcome, tally));
    next.beaker = bench_.rows();
    next.sand_seed = rng.next();
    std::vector<Attempt> sequels;
    sweep(rules, next, (spec.positions + 1) / 2, rng, sequels);
    leader.score += sequels.empty() ? 0 : sequels.front().score;
  }
  put_best_first(leaders);
  return leaders.front();
}

Command Aimer::choose(const Rules& rules, const BotSpec& spec, const View& seen, Rng& rng) {
  const bool is_new = std::exchange(tried_on_, seen.sand_seed) != seen.sand_seed;
  std::erase_if(attempts_, [&](const Attempt& earlier) { return is_new || !contains(seen.hand, earlier.vial); });
  sweep(rules, seen, spec.positions, rng, attempts_);
  const double needed = seen.target - seen.score;

  if (attempts_.front().score < spec.discard_below * needed / seen.pours_left) {
    const command::Discard discard{place_in_hand(seen, best_of_each_vial().back().vial)};
    if (allows(rules, seen, discard).accepted()) {
      return discard;
    }
  }
  refine(rules, seen, spec.refinements, rng);
  const bool is_pressed =
      spec.pressed_refinements > 0 && attempts_.front().score * std::min(seen.pours_left, 2) < needed;
  refine(rules, seen, is_pressed ? spec.pressed_refinements : 0, rng);
  const int beam = is_pressed ? static_cast<int>(seen.hand.size()) : spec.beam;
  const bool looks_ahead = spec.beam > 0 && seen.pours_left > 1 && attempts_.front().score < needed;
  const Attempt best = looks_ahead ? best_with_a_sequel(rules, spec, seen, beam, rng) : attempts_.front();
  const auto [first, last] = bench_.build().mouth(seen.width());
  return command::Pour{place_in_hand(seen, best.vial), std::clamp(best.x + stray(rng, spec.aim_error), first, last),
                       best.angle};
}

std::vector<Attempt> Aimer::best_of_each_vial() const {
  std::vector<Attempt> best;
  for (const Attempt& tried : attempts_) {
    if (std::ranges::count(best, tried.vial, &Attempt::vial) == 0) {
      best.push_back(tried);
    }
  }
  return best;
}

}  // namespace quarters::pour
