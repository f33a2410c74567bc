#include "games/pour/rules/tally.hpp"

#include <cmath>

#include "games/pour/rules/gauges.hpp"
#include "kernel/overloaded.hpp"

namespace quarters::pour {
namespace {

/// Abilities run in passes, so that a catalyst grows before it scores and every sum comes before any product.
enum class Pass : std::uint8_t { growing, adding, multiplying, paying };

void add_within_limits(double& count, double more) { count = std::clamp(count + more, any_tally.low, any_tally.high); }

class Scorer {
 public:
  Scorer(Trigger trigger, const Rules& rules, const Build& build, const View& seen, const Outcome& outcome)
      : gauges(rules, build, seen, outcome),
        trigger_(trigger),
        rules_(rules),
        build_(build),
        seen_(seen),
        outcome_(outcome) {
    std::ranges::transform(seen.catalysts, fed_.begin(), &Catalyst::fed);
  }

  void count(Step step) {
    switch (step.gain) {
      case Gain::chips:
        tally.chips = std::clamp(tally.chips + step.amount, 0., highest_score);
        break;
      case Gain::mult:
        tally.mult = std::clamp(tally.mult + step.amount, 0., highest_score);
        break;
      case Gain::times:
        tally.mult = std::min(tally.mult * step.amount, highest_score);
        break;
      case Gain::charge:
        add_within_limits(nth(gauges.charges, step.slot), step.amount);
        break;
      case Gain::fed:
        add_within_limits(nth(fed_, step.target), step.amount);
        break;
      case Gain::money:
      case Gain::level:
        break;
    }
    step.chips = tally.chips;
    step.mult = tally.mult;
    tally.steps.push_back(step);
  }

  void run_abilities() {
    for (const Pass pass : {Pass::growing, Pass::adding, Pass::multiplying, Pass::paying}) {
      pass_ = pass;
      if (outcome_.aim.vial != nullptr) {
        const Source vial{.shelf = Shelf::vials, .entry = outcome_.aim.vial};
        run(vial, vial);
      }
      for (const Source& source : build_.sources) {
        run(source, source);
      }
    }
  }

  Gauges gauges;
  Tally tally;

 private:
  /// The abilities of `owner`. They are shown as those of `actor`, which differs if it is repeating them.
  void run(const Source& owner, const Source& actor) {
    for (const Ability& ability : owner.entry->spec.abilities) {
      if (ability.when == trigger_ && is_due(ability.effect, &owner == &actor)) {
        if (const int repeats = gauges.repeats(ability, owner.slot); repeats > 0) {
          carry_out(ability, repeats, actor);
        }
      }
    }
    if (trigger_ == Trigger::pour && pass_ == Pass::adding && owner.shelf == Shelf::catalysts && fed_[owner.slot] > 0) {
      give(actor, Gain::mult, fed_[owner.slot]);
    }
  }

  [[nodiscard]] bool is_due(const Effect& any, bool is_own) const {
    return match(
        any, [&](const effect::Chips&) { return pass_ == Pass::adding; },
        [&](const effect::Mult&) { return pass_ == Pass::adding; },
        [&](const effect::Times&) { return pass_ == Pass::multiplying; },
        [&](const effect::Money&) { return pass_ == Pass::paying; },
        [&](const effect::Charge&) { return is_own && pass_ == Pass::growing; },
        [&](const effect::Reset&) { return is_own && pass_ == Pass::growing; },
        [&](const effect::Feed&) { return is_own && pass_ == Pass::growing; },
        [&](const effect::Repeat&) { return is_own; },
        [&](const effect::Study&) { return is_own && pass_ == Pass::paying; });
  }

  void carry_out(const Ability& ability, int repeats, const Source& actor) {
    const double charge = gauges.charges[actor.slot];
    match(
        ability.effect, [&](const effect::Chips& chips) { give(actor, Gain::chips, chips.amount * repeats); },
        [&](const effect::Mult& mult) { give(actor, Gain::mult, mult.amount * repeats); },
        [&](const effect::Times& times) {
          give(actor, Gain::times,
               std::clamp(ability.per ? 1 + (times.amount * repeats) : times.amount, 0., highest_score));
        },
        [&](const effect::Money& money) { give(actor, Gain::money, std::trunc(money.amount * repeats)); },
        [&](const effect::Charge& more) { give(actor, Gain::charge, std::max(-charge, more.amount * repeats)); },
        [&](const effect::Reset&) { give(actor, Gain::charge, -charge); },
        [&](const effect::Feed& feed) {
          for_each_on(feed.side, actor,
                      [&](const Source& other) { give(actor, Gain::fed, feed.amount * repeats, other.slot); });
        },
        [&](const effect::Repeat& repeat) {
          for_each_on(repeat.side, actor, [&](const Source& other) { run(other, actor); });
        },
        [&](const effect::Study& study) {
          const auto commonest =
              static_cast<std::size_t>(std::ranges::max_element(gauges.counts) - gauges.counts.begin());
          give(actor, Gain::level, 1, study.kind ? study.kind->at : commonest);
        });
  }

  template <class Visit>
  void for_each_on(Side side, const Source& from, Visit visit) const {
    const auto is_there = [&](std::size_t slot) {
      switch (side) {
        case Side::left:
          return slot + 1 == from.slot;
        case Side::right:
          return slot == from.slot + 1;
        case Side::both:
          return slot + 1 == from.slot || slot == from.slot + 1;
        case Side::first:
          return slot == 0;
        case Side::last:
          break;
      }
      return slot + 1 == seen_.catalysts.size();
    };
    for (const Source& other : build_.sources) {
      if (other.shelf == Shelf::catalysts && other.slot != from.slot && is_there(other.slot)) {
        visit(other);
      }
    }
  }

  void give(const Source& actor, Gain gain, double amount, std::size_t target = 0) {
    if (amount != (gain == Gain::times ? 1 : 0) && (gain != Gain::level || target < rules_.kinds.entries.size())) {
      count({.origin = Origin::item,
             .shelf = actor.shelf,
             .id = ShortText(actor.entry->id),
             .slot = static_cast<int>(actor.slot),
             .gain = gain,
             .amount = amount,
             .target = static_cast<int>(target)});
    }
  }

  Trigger trigger_;
  const Rules& rules_;
  const Build& build_;
  const View& seen_;
  const Outcome& outcome_;
  Pass pass_{};
  std::array<double, most_slots> fed_{};
};

}  // namespace

int tier_of(const Build& build, int count) {
  return count <= 0 ? 0
                    : 1 + static_cast<int>(std::sqrt(
                              (count - 1) / build.whole(Stat::tier_step)));  // NOLINT(bugprone-integer-division)
}

int tier_start(const Build& build, int tier) { return 1 + (build.whole(Stat::tier_step) * (tier - 1) * (tier - 1)); }

double chips_of(const Rules& rules, const Build& build, std::size_t kind, int count) {
  return std::floor(build.worth[kind] * rules.kinds.entries[kind].spec.chips * build.levels[kind] *
                    tier_of(build, count));
}

Tally tally_of(const Rules& rules, const Build& build, const View& seen, const Outcome& outcome) {
  Scorer scorer(Trigger::pour, rules, build, seen, outcome);
  const Gauges& gauges = scorer.gauges;
  if (gauges.kinds == 0) {
    return {};
  }
  scorer.tally.steps.reserve(16);
  for (std::size_t kind = 0; kind < rules.kinds.entries.size(); ++kind) {
    if (const int count = gauges.counts[kind]; count > 0) {
      scorer.count({.origin = Origin::kind,
                    .id = ShortText(rules.kinds.entries[kind].id),
                    .count = count,
                    .tier = tier_of(build, count),
                    .amount = chips_of(rules, build, kind, count)});
    }
  }
  for (const auto& [origin, count, stat] : {std::tuple{Origin::kinds, gauges.kinds, Stat::kind_mult},
                                            std::tuple{Origin::chain, outcome.depth, Stat::depth_mult}}) {
    if (count > 1) {
      scorer.count({.origin = origin, .count = count, .gain = Gain::mult, .amount = (count - 1) * build.stats[stat]});
    }
  }
  scorer.run_abilities();
  Tally& tally = scorer.tally;
  // A product such as 10 x 1.1 x 10 must not fall a hair short of a whole number.
  tally.score = std::floor(std::min((tally.chips * tally.mult) + 1e-6, highest_score));
  return std::move(tally);
}

PourLog log_of(const std::string& vial, const Outcome& outcome, const Tally& tally) {
  PourLog log{vial, tally.score, tally.chips, tally.mult, outcome.depth, outcome.ticks};
  for (const Step& step : tally.steps) {
    if (step.origin == Origin::kind) {
      log.reactions.push_back({step.id, step.count});
    }
  }
  return log;
}

std::vector<Step> steps_on(Trigger trigger, const Rules& rules, const Build& build, const View& seen) {
  const Outcome no_pour;
  Scorer scorer(trigger, rules, build, seen, no_pour);
  scorer.run_abilities();
  return std::move(scorer.tally.steps);
}

void enact(const Rules& rules, View& seen, std::span<const Step> steps) {
  for (const Step& step : steps) {
    switch (step.gain) {
      case Gain::money:
        seen.money = Money{static_cast<int>(std::clamp(seen.money.value + step.amount, any_money.low, any_money.high))};
        break;
      case Gain::charge:
        add_within_limits(nth(seen.catalysts, step.slot).charge, step.amount);
        break;
      case Gain::fed:
        add_within_limits(nth(seen.catalysts, step.target).fed, step.amount);
        break;
      case Gain::level:
        seen.studied.push_back(nth(rules.kinds.entries, step.target).id);
        break;
      case Gain::chips:
      case Gain::mult:
      case Gain::times:
        break;
    }
  }
}

void take_vial(View& seen, int vial) {
  seen.spent.push_back(nth(seen.hand, vial));
  seen.hand.erase(seen.hand.begin() + vial);
  --seen.pours_left;
}

Tally preview(const Rules& rules, const View& seen, const command::Pour& pour) {
  Bench bench;
  bench.load(rules, build_of(rules, seen), seen.beaker, seen.wells, seen.sand_seed);
  View after = seen;
  take_vial(after, pour.vial);
  return tally_of(rules, bench.build(), after, bench.trial(aim_of(rules, seen, pour)));
}

}  // namespace quarters::pour
