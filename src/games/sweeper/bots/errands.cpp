#include "games/sweeper/bots/errands.hpp"

#include "games/sweeper/bots/appraisal.hpp"
#include "games/sweeper/rules/choices.hpp"

namespace quarters::sweeper {
namespace {

/// Of a node, and if the bot plans, of the best way on from it.
float worth_of_way(const Rules& rules, const BotSpec& spec, const View& seen, int place, float health, Gold gold) {
  const Node& node = nth(seen.journey.map, place);
  const float here = appraise(rules, seen, node.room, health, gold);
  if (!spec.plans_route || node.next.empty()) {
    return here;
  }
  health = std::clamp(health - rules.judgement.wounds[node.room], 0.F, 1.F);
  for (const Boon& boon : rules.tuning.rewards[node.room].gains) {
    gold += Gold{boon.gain == Gain::gold ? boon.amount : 0};
  }
  float best = std::numeric_limits<float>::lowest();
  for (const int next : node.next) {
    best = std::max(best, worth_of_way(rules, spec, seen, next, health, node.room == Room::shop ? Gold{} : gold));
  }
  return here + best;
}

float worth_of_answer(const Rules& rules, const BotSpec& spec, const View& seen, const Command& answer) {
  if (const auto* travel = std::get_if<command::Travel>(&answer)) {
    const float health = static_cast<float>(seen.hp.value) / static_cast<float>(seen.max_hp.value);
    return worth_of_way(rules, spec, seen, travel->node, health, seen.gold);
  }
  if (const auto* pick = std::get_if<command::Pick>(&answer)) {
    return appraise(rules, seen, nth(seen.stop.offers, pick->offer));
  }
  if (const auto* buy = std::get_if<command::Buy>(&answer)) {
    return appraise(rules, seen, nth(seen.stop.offers, buy->offer));
  }
  const auto* choose = std::get_if<command::Choose>(&answer);
  return choose != nullptr && seen.stop.event
             ? appraise(rules, seen, nth(spec_of(rules.events, *seen.stop.event).choices, choose->choice))
             : 0;
}

}  // namespace

Command decide_at_stop(const Rules& rules, const BotSpec& spec, const View& seen, Rng& rng) {
  const std::vector<Command> answers = choices(rules, seen);
  std::vector<float> worths;
  for (const Command& answer : answers) {
    const bool is_offer = std::holds_alternative<command::Pick>(answer) || std::holds_alternative<command::Buy>(answer);
    const float fancy = is_offer && spec.whim > 0 ? rng.between(1 - spec.whim, 1 + spec.whim) : 1;
    worths.push_back(worth_of_answer(rules, spec, seen, answer) * fancy);
  }
  return answers[static_cast<std::size_t>(std::ranges::max_element(worths) - worths.begin())];
}

}  // namespace quarters::sweeper
