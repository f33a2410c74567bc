#include "games/pour/bots/memory.hpp"

#include <cmath>

#include "games/pour/rules/sample.hpp"
#include "kernel/maths.hpp"
#include "kernel/overloaded.hpp"

namespace quarters::pour {
namespace {

constexpr int pours_a_round = 2;
/// A new vial is tried on no more than this many occasions, since that takes fresh pours.
constexpr std::size_t occasions_for_a_vial = 4;
constexpr std::size_t fewest_for_a_vial = 2;

bool changes_the_sand(const Change& any) {
  return match(
      any,
      [](const change::Adjust& adjust) {
        return std::ranges::count(
                   std::array{Stat::amount, Stat::spread, Stat::blast_radius, Stat::stalk_length, Stat::reversal},
                   adjust.stat) > 0;
      },
      [](const change::Enable&) { return true; }, [](const change::CountAs&) { return false; },
      [](const change::Worth&) { return false; }, [](const change::Level&) { return false; },
      [](const change::Turn&) { return true; }, [](const change::Sprinkle&) { return true; },
      [](const change::Chaser&) { return true; });
}

bool is_sprinkle(const Change& any) { return std::holds_alternative<change::Sprinkle>(any); }

/// The sorted ids of the items with such a change.
Ids items_that(const Build& build, auto has_change) {
  Ids ids;
  for (const Source& source : build.sources) {
    if (std::ranges::any_of(source.entry->spec.changes,
                            [&](const Change& any) { return has_change(source.entry->id, any); })) {
      ids.push_back(source.entry->id);
    }
  }
  std::ranges::sort(ids);
  return ids;
}

Ids physics_of(const Build& build, const Ids& sprinklers) {
  return items_that(build, [&](const std::string& id, const Change& any) {
    return changes_the_sand(any) && !(is_sprinkle(any) && contains(sprinklers, id));
  });
}

/// The best, and last one of the rest by chance, since a new item may be what a poor vial lacked.
std::vector<Attempt> worth_repeating(std::vector<Attempt> best_first, std::size_t most, std::uint64_t seed) {
  if (best_first.size() > most) {
    std::swap(best_first[most - 1], best_first[most - 1 + (seed % (best_first.size() - most + 1))]);
    best_first.resize(most);
  }
  return best_first;
}

const Entry<Item>* find_vial(const Rules& rules, const std::string& id) {
  const std::size_t at = rules.vials.place_of(id);
  return at < rules.vials.entries.size() ? &rules.vials.entries[at] : nullptr;
}

/// Empty if a reload has taken the vial away.
Tally tally_again(const Rules& rules, const Build& build, const View& run, const Attempt& tried) {
  Outcome outcome = tried.outcome;
  outcome.aim.vial = find_vial(rules, tried.vial);
  if (outcome.aim.vial == nullptr) {
    return {};
  }
  outcome.material = load_of(build, outcome.aim.vial->spec).first;
  return tally_of(rules, build, run, outcome);
}

/// A pour that scores nothing is bad, but not infinitely so.
double worth_of_score(const View& seen, double score) { return natural_log(score + (seen.target / 20)); }

/// Without the beaker and the history, which no tally reads.
View holdings_of(const View& seen) {
  return {.setup = seen.setup,
          .dt = seen.dt,
          .ante = seen.ante,
          .money = seen.money,
          .discards_left = 1,
          .pile = seen.deck(),
          .catalysts = seen.catalysts,
          .upgrades = seen.upgrades,
          .costs = seen.costs,
          .studied = seen.studied};
}

}  // namespace

int rounds_left(const Rules& rules, const View& seen) {
  return std::max(1, static_cast<int>(rules.targets.rounds.size()) - seen.round_index());
}

void Memory::remember(const Rules& rules, const View& seen, std::vector<Attempt> attempts, const BotSpec& spec) {
  const Build build = build_of(rules, seen);
  Occasion occasion{
      .beaker = seen.beaker,
      .wells = seen.wells,
      .seed = seen.sand_seed,
      .hand = seen.hand,
      .earlier = seen.pours,
      .pours_left = seen.pours_left - 1,
      .sprinklers = items_that(build, [](const std::string& /*id*/, const Change& any) { return is_sprinkle(any); }),
      .made = worth_repeating(attempts, static_cast<std::size_t>(spec.repeats), seen.sand_seed)};
  occasion.attempts[physics_of(build, occasion.sprinklers)] = std::move(attempts);
  occasions_.push_front(std::move(occasion));
  occasions_.resize(std::min(occasions_.size(), static_cast<std::size_t>(spec.memory)));
}

const std::vector<Attempt>& Memory::attempts_under(const Rules& rules, const Build& build, Occasion& occasion) {
  const auto [found, is_new] = occasion.attempts.try_emplace(physics_of(build, occasion.sprinklers));
  if (!is_new) {
    return found->second;
  }
  Build additions;
  for (const Source& source : build.sources) {
    for (const Change& any : source.entry->spec.changes) {
      if (const auto* sprinkle = std::get_if<change::Sprinkle>(&any);
          sprinkle != nullptr && !contains(occasion.sprinklers, source.entry->id)) {
        additions.sprinkles.push_back(sprinkle);
      }
    }
  }
  Sample sample{occasion.beaker, occasion.wells};
  Rng rng{.counter = occasion.seed};
  dress(rules, additions, sample, rng);
  bench_.load(rules, build, sample.rows, sample.wells, occasion.seed);
  for (Attempt tried : occasion.made) {
    if (const Entry<Item>* vial = find_vial(rules, tried.vial)) {
      tried.outcome = bench_.trial({vial, tried.x, tried.angle});
      found->second.push_back(std::move(tried));
    }
  }
  return found->second;
}

const std::vector<Attempt>& Memory::attempts_of(const Rules& rules, const Build& build, Occasion& occasion,
                                                const std::string& vial) {
  const auto [found, is_new] = occasion.strangers.try_emplace(vial);
  if (is_new) {
    bench_.load(rules, build, occasion.beaker, occasion.wells, occasion.seed);
    for (const Well& well : occasion.wells) {
      found->second.push_back(
          {.vial = vial, .outcome = bench_.trial({find_vial(rules, vial), (well.left + well.right) / 2})});
    }
  }
  return found->second;
}

Tally Memory::best_tally(const Rules& rules, const Build& build, View& run, Occasion& occasion) {
  run.pours = occasion.earlier;
  std::erase_if(run.pours, [&](const PourLog& pour) { return find_vial(rules, pour.vial) == nullptr; });
  run.pours_left = occasion.pours_left;
  Tally best;
  for (const Attempt& tried : attempts_under(rules, build, occasion)) {
    run.hand = occasion.hand;
    run.hand.erase(std::ranges::find(run.hand, tried.vial));
    std::erase_if(run.hand, [&](const std::string& vial) { return find_vial(rules, vial) == nullptr; });
    if (Tally tally = tally_again(rules, build, run, tried); tally.score > best.score) {
      best = std::move(tally);
    }
  }
  run.hand.clear();
  return best;
}

double Memory::worth(const Rules& rules, const BotSpec& spec, const View& seen) {
  if (occasions_.empty()) {
    return 0;
  }
  View run = holdings_of(seen);
  Build build = build_of(rules, run);

  // A few rounds in the mind, so that what grows is judged grown, and what pays is seen to pay.
  const int rounds = std::min(spec.foresight, (rounds_left(rules, seen) + 1) / 2);
  double income = 0;
  for (int round = 0, pour = 0; round < rounds; ++round) {
    for (int made = 0; made < pours_a_round; ++made) {
      enact(rules, run,
            best_tally(rules, build, run, occasions_[static_cast<std::size_t>(pour++) % occasions_.size()]).steps);
    }
    for (const Trigger trigger : {Trigger::discard, Trigger::round_won, Trigger::purchase}) {
      enact(rules, run, steps_on(trigger, rules, build, run));
    }
    income += (std::exchange(run.money, seen.money) - seen.money).value / static_cast<double>(rounds);
  }
  build = build_of(rules, run);

  double total = 0;
  for (Occasion& occasion : occasions_) {
    total +=
        worth_of_score(seen, best_tally(rules, build, run, occasion).score) / static_cast<double>(occasions_.size());
  }
  for (const Stat stat : all_of<Stat>()) {
    total += spec.worth[stat] * (build.stats[stat] - rules.tuning.stats[stat]) / std::max(1., rules.tuning.stats[stat]);
  }
  return total + (income * spec.dollar * std::min(rounds_left(rules, seen) - 1, 2 * spec.foresight));
}

std::vector<Memory::Occasion*> Memory::occasions_for(const std::string& vial) {
  std::vector<Occasion*> chosen;
  for (const bool wants_tried : {true, false}) {
    for (Occasion& occasion : occasions_) {
      const bool is_tried = contains(occasion.hand, vial) || occasion.strangers.contains(vial);
      if (is_tried == wants_tried && chosen.size() < (is_tried ? occasions_for_a_vial : fewest_for_a_vial)) {
        chosen.push_back(&occasion);
      }
    }
  }
  return chosen;
}

double Memory::worth_of_vial(const Rules& rules, const View& seen, const std::string& vial) {
  View run = holdings_of(seen);
  const Build build = build_of(rules, run);
  const std::vector<Occasion*> occasions = occasions_for(vial);
  const std::size_t count = occasions.size();
  double gain = 0;
  for (Occasion* const recalled : occasions) {
    Occasion& occasion = *recalled;
    const auto worth_of = [&](const Attempt& tried) {
      return worth_of_score(seen, tally_again(rules, build, run, tried).score);
    };
    std::vector<double> others(2, worth_of_score(seen, 0));
    double own = others.front();
    for (const Attempt& tried : attempts_under(rules, build, occasion)) {
      if (tried.vial == vial) {
        own = worth_of(tried);
      } else {
        others.push_back(worth_of(tried));
      }
    }
    for (const Attempt& tried :
         contains(occasion.hand, vial) ? std::vector<Attempt>() : attempts_of(rules, build, occasion, vial)) {
      own = std::max(own, worth_of(tried));
    }
    // It may be the best in a hand, or it may crowd the best out.
    std::ranges::sort(others, std::greater{});
    gain += std::max(0., own - others[0]) -
            ((others[0] - std::max(others[1], std::min(own, others[0]))) / build.stats[Stat::hand]);
  }
  return count == 0
             ? 0
             : gain / static_cast<double>(count) * build.stats[Stat::hand] / static_cast<double>(run.pile.size() + 1);
}

}  // namespace quarters::pour
