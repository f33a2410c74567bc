#include "games/sweeper/rules/offers.hpp"

#include "kernel/lottery.hpp"

namespace quarters::sweeper {
namespace {

std::size_t place_of(Rarity rarity) { return static_cast<std::size_t>(rarity); }

/// The rarity is drawn first, so that its odds do not depend on how many items have it.
std::optional<Ref> take_from(std::vector<Ref>& pool, const Catalogue<Item>& table, const Reward& reward, Rng& rng) {
  static constexpr auto rarities = all_of<Rarity>();
  const auto rarity_of = [&](const Ref& ref) { return spec_of(table, ref).rarity; };
  const Rarity* rarity = draw_lot(rng, rarities, [&](Rarity any) {
    return std::ranges::count(pool, any, rarity_of) > 0 ? reward.rarities[place_of(any)] : 0;
  });
  const Ref* drawn =
      draw_lot(rng, pool, [&](const Ref& ref) { return rarity == nullptr || rarity_of(ref) == *rarity ? 1 : 0; });
  if (drawn == nullptr) {
    return std::nullopt;
  }
  Ref taken = *drawn;
  pool.erase(pool.begin() + (drawn - pool.data()));
  return taken;
}

}  // namespace

std::vector<Ref> pool_of_offers(const Rules& rules, const View& seen, Shelf shelf, Room room) {
  return refs_in(rules.shelf(shelf), [&](const std::string& id, const Item& item) {
    const std::vector<Ref>& held = shelf == Shelf::feats ? seen.feats : seen.relics;
    const bool can_be_had = shelf == Shelf::supplies ? room != Room::shop || item.price : !is_among(held, id);
    return can_be_had && (item.keystones == 0 || !seen.is_locked(id));
  });
}

std::vector<Offer> draw_offers(const Rules& rules, const View& seen, Room room, Rng& rng) {
  const Reward& reward = rules.tuning.rewards[room];
  std::vector<Offer> offers;
  const auto lay_out = [&](Shelf shelf, int up_to) {
    const Catalogue<Item>& table = rules.shelf(shelf);
    std::vector<Ref> pool = pool_of_offers(rules, seen, shelf, room);
    while (std::ssize(offers) < up_to) {
      const std::optional<Ref> id = take_from(pool, table, reward, rng);
      if (!id) {
        return;
      }
      const Item& item = spec_of(table, *id);
      const Gold price = item.price.value_or(rules.tuning.prices[place_of(item.rarity)]);
      offers.push_back({.shelf = shelf,
                        .id = *id,
                        .price = room == Room::shop ? scaled(price, Percent{seen.stats[Stat::prices]}) : Gold{}});
    }
  };
  lay_out(Shelf::feats, reward.feats);
  const bool has_relics = std::cmp_less(rng.below(whole.value), reward.relic_chance.value);
  lay_out(Shelf::relics, reward.feats + (has_relics ? reward.relics : 0));
  lay_out(Shelf::supplies, reward.feats + reward.relics + reward.supplies);
  return offers;
}

}  // namespace quarters::sweeper
