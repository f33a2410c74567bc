#include "games/pour/bots/shopping.hpp"

#include "games/pour/rules/state.hpp"

namespace quarters::pour {
namespace {

/// Less than this is noise, and acting on it could go round in circles.
constexpr double least_gain = 0.005;

struct Plan {
  std::optional<Command> first;
  double gain = 0;
};

class Shopper {
 public:
  Shopper(const Rules& rules, const BotSpec& spec, Memory& memory) : rules_(rules), spec_(spec), memory_(memory) {}

  /// The best thing to take, with the sale that makes room for it, looking that many purchases ahead.
  Plan best_purchase(const State& state, int ahead) {
    const View& run = state.run;
    const bool is_picking = run.phase != Phase::shop;
    const std::vector<Offer>& offers = is_picking ? run.picks : run.shop.offers;
    const double before = worth(run);
    const bool is_full = std::ssize(run.catalysts) >= build_of(rules_, run).whole(Stat::slots);
    const bool may_sell = is_full && std::ranges::count(offers, Ware::catalyst, &Offer::ware) > 0;
    const std::vector<int> spare = may_sell ? least_missed(state) : std::vector<int>();
    Plan best{.gain = least_gain};
    for (int at = 0; at < std::ssize(offers); ++at) {
      const Offer& offer = offers[static_cast<std::size_t>(at)];
      const Command take = is_picking ? Command{command::Pick{at}} : Command{command::Buy{at}};
      const bool needs_room = is_full && offer.ware == Ware::catalyst;
      for (const int sold : needs_room ? spare : std::vector{0}) {
        State next = state;
        if ((needs_room && !act(next, command::Sell{sold})) || !act(next, take)) {
          continue;
        }
        const double gain = worth_of_taking(next, offer, ahead) - before;
        if (gain > best.gain) {
          best = {.first = needs_room ? Command{command::Sell{sold}} : take, .gain = gain};
        }
      }
    }
    return best.first ? best : Plan{};
  }

  /// Of one catalyst, or of any.
  Plan best_move(View run, std::optional<int> only = {}) {
    const double before = worth(run);
    const std::vector<Catalyst> order = run.catalysts;
    Plan best{.gain = least_gain};
    for (int from = 0; from < std::ssize(order) && is_order_felt(run); ++from) {
      for (int to = 0; to < std::ssize(order) && only.value_or(from) == from; ++to) {
        run.catalysts = order;
        run.catalysts.erase(run.catalysts.begin() + from);
        run.catalysts.insert(run.catalysts.begin() + to, order[static_cast<std::size_t>(from)]);
        if (const double gain = from == to ? 0 : worth(run) - before; gain > best.gain) {
          best = {.first = command::Reorder{from, to}, .gain = gain};
        }
      }
    }
    return best.first ? best : Plan{};
  }

 private:
  bool act(State& state, const Command& command) const {
    Sink unheard;
    const double target = state.run.target;
    const bool is_accepted = apply(rules_, state, Seat{}, command, unheard).accepted();
    state.run.target = target;  // Worths are comparable only against one target.
    return is_accepted;
  }

  /// The places of the catalysts that it would think of selling, in order.
  std::vector<int> least_missed(const State& state) {
    std::vector<std::pair<double, int>> losses;
    for (int at = 0; at < std::ssize(state.run.catalysts); ++at) {
      if (State next = state; act(next, command::Sell{at})) {
        losses.emplace_back(-worth(next.run), at);
      }
    }
    std::ranges::sort(losses);
    std::vector<int> places;
    for (const auto& [loss, at] :
         std::span(losses).first(std::min(losses.size(), static_cast<std::size_t>(spec_.sales)))) {
      places.push_back(at);
    }
    std::ranges::sort(places);
    return places;
  }

  /// Money that earns interest is worth most, and none is worth keeping past the last shop.
  double worth(const View& run) {
    const int earning = std::min(
        run.money.value, static_cast<int>(rules_.tuning.stats[Stat::interest_cap]) * rules_.tuning.interest_step.value);
    const double urgency = std::min(1., (rounds_left(rules_, run) - 1) / 4.);
    return memory_.worth(rules_, spec_, run) +
           (spec_.dollar * urgency * (earning + ((run.money.value - earning) * 0.3)));
  }

  double worth_of_taking(const State& next, const Offer& offer, int ahead) {
    double total = worth(next.run);
    if (offer.ware == Ware::vial || offer.ware == Ware::removal) {
      total += memory_.worth_of_vial(rules_, next.run, offer.id) * (offer.ware == Ware::vial ? 1 : -1);
    } else if (offer.ware == Ware::catalyst) {
      total += best_move(next.run, static_cast<int>(next.run.catalysts.size()) - 1).gain;
    }
    if (offer.ware == Ware::pack) {
      total += best_purchase(next, 1).gain;
    } else if (ahead > 1) {
      total += best_purchase(next, ahead - 1).gain * 0.9;
    }
    return total;
  }

  [[nodiscard]] bool is_order_felt(const View& run) const {
    const auto looks_sideways = [](const Ability& ability) {
      return std::holds_alternative<effect::Repeat>(ability.effect) ||
             std::holds_alternative<effect::Feed>(ability.effect) ||
             (ability.per && ability.per->of > Measure::charge) ||
             (ability.condition && ability.condition->of > Measure::charge);
    };
    return std::ranges::any_of(run.catalysts, [&](const Catalyst& held) {
      return std::ranges::any_of(rules_.item(Shelf::catalysts, held.id).abilities, looks_sideways);
    });
  }

  const Rules& rules_;
  const BotSpec& spec_;
  Memory& memory_;
};

}  // namespace

Command shop(const Rules& rules, const BotSpec& spec, const View& seen, Memory& memory, Rng& rng) {
  State state = imagine(rules, seen, rng);
  // The shop reads neither, and every plan copies the run.
  state.run.beaker = {};
  state.run.history = {};
  state.shop_rng.counter = memory.guess_at_packs(seen);
  Shopper shopper(rules, spec, memory);
  if (const Plan plan = shopper.best_purchase(state, spec.purchases_ahead); plan.first) {
    return *plan.first;
  }
  if (seen.phase != Phase::shop) {
    return command::Skip{};
  }
  const Money keep = rounds_left(rules, seen) > 1 ? spec.reroll_above : spec.last_reroll_above;
  if (seen.money - reroll_price(rules, seen) >= keep) {
    return command::Reroll{};
  }
  return shopper.best_move(state.run).first.value_or(command::NextRound{});
}

}  // namespace quarters::pour
