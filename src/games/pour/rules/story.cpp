// A run in words and in numbers.
#include <fmt/core.h>

#include "games/pour/rules/state.hpp"
#include "kernel/overloaded.hpp"

namespace quarters::pour {
namespace {

std::string plain(double number) {
  return number < 1e11 ? fmt::format("{:.12g}", std::round(number * 100) / 100) : fmt::format("{:.3g}", number);
}

std::string offer_name(const Rules& rules, const Offer& offer) {
  const std::optional<Shelf> shelf = shelf_of(offer.ware);
  if (!shelf) {
    return "a level of " + rules.kinds.find(offer.id)->name;
  }
  const std::string& name = rules.item(*shelf, offer.id).name;
  return offer.ware == Ware::removal ? "the removal of " + name : name;
}

std::string scored_line(const Rules& rules, const event::Scored& scored) {
  std::string reactions;
  for (const Count& each : scored.reactions) {
    reactions +=
        fmt::format("{}{} {}", reactions.empty() ? "" : ", ", rules.kinds.find(each.kind.view())->name, each.count);
  }
  const std::string where =
      fmt::format("  {} at {}{}", rules.item(Shelf::vials, scored.vial).name, scored.x,
                  scored.angle == Degrees{} ? "" : fmt::format(", tilted {:g}", scored.angle.value));
  return reactions.empty() ? where + ": nothing reacts"
                           : fmt::format("{}: {}; {} x {} = {}", where, reactions, plain(scored.chips),
                                         plain(scored.mult), plain(scored.score));
}

std::string round_line(const Rules& rules, const View& run, const event::RoundBegan& began) {
  std::string bosses;
  for (const std::string& boss : began.round == rounds_an_ante ? run.bosses : Ids{}) {
    bosses += ", under " + rules.item(Shelf::bosses, boss).name;
  }
  return fmt::format("Ante {}, round {}{}: the target is {}", began.ante, began.round, bosses, plain(began.target));
}

std::string ending_line(const View& run, const event::RunEnded& ended) {
  switch (ended.cause) {
    case event::Cause::retired:
    case event::Cause::last_ante:
      return "The run is won";
    case event::Cause::short_of_target:
    case event::Cause::short_of_boss:
      break;
  }
  return fmt::format("Out of pours in ante {}, with {} of {}{}", ended.ante, plain(run.score), plain(run.target),
                     ended.won ? "; the run was already won" : "");
}

}  // namespace

std::string narrate(const Rules& rules, const State& state, const Event& event) {
  const View& run = state.run;
  const auto minor = [] { return std::string(); };
  return on_one_line(match(
      event, [&](const event::RunStarted&) { return round_line(rules, run, {run.ante, run.round, run.target}); },
      [&](const event::RoundBegan& began) { return round_line(rules, run, began); },
      [&](const event::Poured&) { return minor(); },
      [&](const event::Discarded& thrown) { return "  Discards " + rules.item(Shelf::vials, thrown.vial).name; },
      [&](const event::Reacted&) { return minor(); }, [&](const event::Exploded&) { return minor(); },
      [&](const event::Found&) { return minor(); },
      [&](const event::Scored& scored) { return scored_line(rules, scored); },
      [](const event::TakenBack&) { return std::string("  The pour is taken back"); },
      [&](const event::Triggered&) { return minor(); },
      [](const event::RoundWon& won) {
        return fmt::format("  Cleared with {}, for ${}", plain(won.score), won.pay.value);
      },
      [&](const event::Bought& bought) {
        const Offer& offer = bought.offer;
        return offer.price > Money{} ? fmt::format("  Buys {} for ${}", offer_name(rules, offer), offer.price.value)
                                     : "  Takes " + offer_name(rules, offer);
      },
      [&](const event::Sold& sold) {
        return fmt::format("  Sells {} for ${}", rules.item(Shelf::catalysts, sold.catalyst).name, sold.price.value);
      },
      [](const event::Rerolled& rolled) { return fmt::format("  Rerolls for ${}", rolled.price.value); },
      [&](const event::ShopLeft&) { return minor(); },
      [&](const event::RunEnded& ended) { return ending_line(run, ended); }));
}

std::vector<Fact> facts(const Rules& rules, const State& state, Seat /*seat*/) {
  const View& run = state.run;
  const History& history = run.history;
  const auto share = [](int part, auto whole) { return part / std::max(1., static_cast<double>(whole)); };
  std::vector<Fact> all{fact("ante", run.ante),
                        fact("round", run.round),
                        fact("stake", run.setup.stake),
                        fact("rounds_cleared", history.feats[Feat::rounds]),
                        fact("best_pour", history.feats[Feat::best_pour]),
                        fact("deepest_chain", history.feats[Feat::depth]),
                        fact("pours", history.pours),
                        fact("pours_a_round", share(history.pours, history.rounds.size())),
                        fact("unsettled_pours", history.unsettled),
                        fact("purchases_a_round", share(history.purchases, history.rounds.size())),
                        fact("rerolls_a_round", share(history.rerolls, history.rounds.size())),
                        fact("money", run.money.value)};
  for (std::size_t round = 0; round < rules.targets.rounds.size(); ++round) {
    all.push_back(
        {fmt::format("score_{}", round + 1), round < history.rounds.size() ? history.rounds[round].score : 0});
  }
  return all;
}

}  // namespace quarters::pour
