// The shop between rounds, its packs, and the bargain that may follow a boss.
#include <cmath>

#include "games/pour/rules/systems.hpp"
#include "kernel/lottery.hpp"

namespace quarters::pour {
namespace {

Money price_of(const Rules& rules, const Build& build, Ware ware, std::string_view id) {
  const std::optional<Shelf> shelf = shelf_of(ware);
  const double price = shelf ? rules.item(*shelf, id).price.value * build.stats[Stat::prices] : 0;
  return Money{static_cast<int>(std::ceil(price - 0.5))};
}

/// A discount holds from the moment that it is bought until the moment that it is sold.
void mark_prices(const Rules& rules, View& run) {
  const Build build = build_of(rules, run);
  for (Offer& offer : run.shop.offers) {
    offer.price = offer.sold ? offer.price : price_of(rules, build, offer.ware, offer.id);
  }
}

bool is_on_show(const View& run, Ware ware, std::string_view id) {
  const auto is_it = [&](const Offer& offer) { return offer.ware == ware && offer.id == id && !offer.sold; };
  return std::ranges::any_of(run.shop.offers, is_it) || std::ranges::any_of(run.picks, is_it);
}

/// Draws offers, none of which is already held or on show.
class Stockist {
 public:
  Stockist(const Rules& rules, State& state)
      : rules_(rules), run_(state.run), rng_(state.shop_rng), build_(build_of(rules, state.run)) {}

  /// Adds one to the list, unless there is nothing left of that ware.
  void stock(std::vector<Offer>& list, Ware ware, bool is_free = false) {
    const std::optional<Shelf> shelf = shelf_of(ware);
    std::string id;
    if (!shelf) {
      id = draw_kind();
    } else if (ware == Ware::removal) {
      id = draw_removal();
    } else {
      id = draw_item(ware, *shelf, draw_rarity());
    }
    if (!id.empty()) {
      show(list, {.ware = ware, .id = id, .price = is_free ? Money{} : price_of(rules_, build_, ware, id)});
    }
  }

  void stock_counter(std::vector<Offer>& list) {
    for (int slot = build_.whole(Stat::shop_slots); slot > 0; --slot) {
      stock(list, rng_.chance(rules_.tuning.vial_share) ? Ware::vial : Ware::catalyst);
    }
  }

  void stock_bargain() {
    const std::string legend = draw_item(Ware::catalyst, Shelf::catalysts, Rarity::legendary);
    const auto* cost = draw_lot(rng_, rules_.costs.entries,
                                [&](const Entry<Item>& entry) { return contains(run_.costs, entry.id) ? 0 : 1; });
    if (!legend.empty() && cost != nullptr) {
      show(run_.picks, {.ware = Ware::catalyst, .id = legend, .cost = cost->id});
    }
  }

  [[nodiscard]] const Build& build() const { return build_; }

 private:
  void show(std::vector<Offer>& list, const Offer& offer) {
    list.push_back(offer);
    run_.shop.offered.push_back(offer.id);
    if (offer.ware == Ware::catalyst) {
      add_once(run_.history.catalysts, offer.id);
    }
  }

  Rarity draw_rarity() {
    static constexpr auto rarities = all_of<Rarity>();
    const Rarity* drawn = draw_lot(rng_, rarities, [&](Rarity rarity) {
      const RarityTuning& tuning = rules_.tuning.rarities[rarity];
      const bool is_sold = rarity != Rarity::legendary && tuning.from_ante <= run_.ante;
      return is_sold ? 100. * tuning.weight * (rarity == Rarity::rare ? build_.stats[Stat::rare_odds] : 1) : 0;
    });
    return drawn != nullptr ? *drawn : Rarity::common;
  }

  /// Of that rarity; failing that, of any that the shop sells.
  std::string draw_item(Ware ware, Shelf shelf, Rarity rarity) {
    const auto* drawn = draw_lot(rng_, rules_.shelf(shelf).entries, [&](const Entry<Item>& entry) {
      const Item& item = entry.spec;
      if (!can_be_offered(rules_, run_, ware, entry) ||
          (item.rarity == Rarity::legendary) != (rarity == Rarity::legendary)) {
        return 0;
      }
      return item.rarity == rarity ? 1'000'000 : 1;
    });
    return drawn != nullptr ? drawn->id : "";
  }

  std::string draw_kind() {
    const auto* drawn = draw_lot(rng_, rules_.kinds.entries, [&](const Entry<KindSpec>& kind) {
      return run_.setup.has(kind.spec.archetype) && !is_on_show(run_, Ware::level, kind.id) ? 1 : 0;
    });
    return drawn != nullptr ? drawn->id : "";
  }

  std::string draw_removal() {
    const std::string* drawn = draw_lot(
        rng_, run_.pile, [&](const std::string& vial) { return is_on_show(run_, Ware::removal, vial) ? 0 : 1; });
    return drawn != nullptr ? *drawn : "";
  }

  const Rules& rules_;
  View& run_;
  Rng& rng_;
  Build build_;
};

void open_pack(const Rules& rules, State& state, const Item& pack) {
  Stockist stockist(rules, state);
  for (int count = stockist.build().whole(Stat::pack_choices); count > 0; --count) {
    stockist.stock(state.run.picks, pack.offers.value_or(Ware::vial), true);
  }
  state.run.phase = Phase::pack;
}

/// It sells for a share of what was paid, or of its usual price if it was picked, and for at least a dollar.
Catalyst new_catalyst(const Rules& rules, const Offer& offer) {
  const Money price = offer.price > Money{} ? offer.price : rules.item(Shelf::catalysts, offer.id).price;
  return {.id = offer.id,
          .value = Money{std::max(1, static_cast<int>(static_cast<float>(price.value) * rules.tuning.sell_share))}};
}

void take(const Rules& rules, State& state, const Offer& offer, Sink& out) {
  View& run = state.run;
  run.shop.bought.push_back(offer.id);
  out.emit(event::Bought{offer});
  switch (offer.ware) {
    case Ware::catalyst:
      run.catalysts.push_back(new_catalyst(rules, offer));
      break;
    case Ware::vial:
      run.pile.insert(std::ranges::upper_bound(run.pile, offer.id), offer.id);
      note_feat(run, Feat::deck, static_cast<double>(run.pile.size()));
      break;
    case Ware::upgrade:
      run.upgrades.push_back(offer.id);
      break;
    case Ware::pack:
      open_pack(rules, state, rules.item(Shelf::packs, offer.id));
      break;
    case Ware::level:
      run.studied.push_back(offer.id);
      break;
    case Ware::removal:
      run.pile.erase(std::ranges::find(run.pile, offer.id));
      break;
  }
  if (!offer.cost.empty()) {
    run.costs.push_back(offer.cost);
  }
  mark_prices(rules, run);
}

}  // namespace

bool can_be_offered(const Rules& rules, const View& run, Ware ware, const Entry<Item>& entry) {
  const Item& item = entry.spec;
  const bool is_held = (ware == Ware::upgrade && contains(run.upgrades, entry.id)) ||
                       (ware == Ware::catalyst && std::ranges::count(run.catalysts, entry.id, &Catalyst::id) > 0);
  const bool is_unlocked =
      run.setup.has(item.archetype) && (!item.holds || run.setup.has(rules.material(item.holds->material).archetype));
  const bool is_due = std::max(item.from_ante, rules.tuning.rarities[item.rarity].from_ante) <= run.ante;
  return !is_held && is_unlocked && is_due && !is_on_show(run, ware, entry.id);
}

void open_shop(const Rules& rules, State& state) {
  std::vector<Offer>& offers = state.run.shop.offers;
  Stockist stockist(rules, state);
  stockist.stock_counter(offers);
  for (int count = 0; count < rules.tuning.packs; ++count) {
    stockist.stock(offers, Ware::pack);
  }
  stockist.stock(offers, Ware::upgrade);
}

bool offer_bargain(const Rules& rules, State& state) {
  if (state.boss_rng.chance(rules.tuning.bargain_chance) &&
      state.run.ante >= rules.tuning.rarities[Rarity::legendary].from_ante) {
    Stockist(rules, state).stock_bargain();
  }
  return !state.run.picks.empty();
}

void buy(const Rules& rules, State& state, int offer, Sink& out) {
  View& run = state.run;
  Offer& wanted = nth(run.shop.offers, offer);
  run.money -= wanted.price;
  // First, so that what is bought does not see its own purchase.
  fire(Trigger::purchase, rules, run, out);
  wanted.sold = true;
  ++run.history.purchases;
  take(rules, state, wanted, out);
}

void pick(const Rules& rules, State& state, std::optional<int> offer, Sink& out) {
  const std::vector<Offer> picks = std::exchange(state.run.picks, {});
  state.run.phase = Phase::shop;
  if (offer) {
    take(rules, state, nth(picks, *offer), out);
  }
}

void sell(const Rules& rules, View& run, int catalyst, Sink& out) {
  const Catalyst sold = nth(run.catalysts, catalyst);
  run.catalysts.erase(run.catalysts.begin() + catalyst);
  run.money = std::min(run.money + sold.value, Money{static_cast<int>(any_money.high)});
  out.emit(event::Sold{sold.id, sold.value});
  mark_prices(rules, run);
  fire(Trigger::sale, rules, run, out);
}

void reroll(const Rules& rules, State& state, Sink& out) {
  View& run = state.run;
  const Money price = reroll_price(rules, run);
  run.money -= price;
  ++run.shop.rerolls;
  ++run.history.rerolls;
  // Drawn while the old ones are still on show, so that they are different.
  std::vector<Offer> offers;
  const auto old_count = std::ssize(run.shop.offers);
  Stockist(rules, state).stock_counter(run.shop.offers);
  offers.assign(run.shop.offers.begin() + old_count, run.shop.offers.end());
  std::copy_if(run.shop.offers.begin(), run.shop.offers.begin() + old_count, std::back_inserter(offers),
               [](const Offer& offer) { return offer.ware == Ware::pack || offer.ware == Ware::upgrade; });
  run.shop.offers = std::move(offers);
  out.emit(event::Rerolled{price});
  fire(Trigger::reroll, rules, run, out);
}

}  // namespace quarters::pour
