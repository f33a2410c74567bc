#include "games/sweeper/rules/study.hpp"

#include <fmt/core.h>

#include "games/sweeper/rules/offers.hpp"

namespace quarters::sweeper {
namespace {

/// Null for a command that takes no relic or feat.
auto* offer_taken(auto& seen, const Command& command) {
  const auto* picked = std::get_if<command::Pick>(&command);
  const auto* bought = std::get_if<command::Buy>(&command);
  int place = picked != nullptr ? picked->offer : -1;
  place = bought != nullptr ? bought->offer : place;
  auto& offers = seen.stop.offers;
  return has_place(offers, place) && nth(offers, place).shelf != Shelf::supplies ? &nth(offers, place) : nullptr;
}

}  // namespace

study::Syllabus syllabus(const Rules& rules) {
  study::Syllabus all{.has_picks = true, .stage_name = "Level and floor"};
  for (const Shelf shelf : {Shelf::relics, Shelf::feats}) {
    for (const auto& [id, item] : rules.shelf(shelf).entries) {
      all.items.push_back({.id = study::item_id(name_of(shelf), id),
                           .name = item.name,
                           .rarity = std::string(name_of(item.rarity)),
                           .is_build_defining = item.build_defining});
    }
  }
  for (int level = 1; level <= std::ssize(rules.levels.entries); ++level) {
    for (int floor = 1; floor <= rules.tuning.map.floors; ++floor) {
      all.stages.push_back(fmt::format("{}.{}", level, floor));
    }
  }
  return all;
}

study::Sight observe(const Rules& /*rules*/, const State& state) {
  const View& seen = state.seen;
  study::Sight sight{.stage = static_cast<std::size_t>(seen.journey.depth())};
  study::Counter counter{.money = seen.gold.value};
  for (const Offer& offer : seen.stop.offers) {
    if (!offer.sold && offer.shelf != Shelf::supplies) {
      sight.offers.push_back(study::item_id(name_of(offer.shelf), offer.id.id));
    }
    counter.purchases += offer.sold ? 1 : 0;
    counter.can_buy = counter.can_buy || (!offer.sold && offer.price <= seen.gold);
  }
  if (seen.phase == Phase::shop) {
    sight.shop = counter;
  }
  return sight;
}

study::Outcome conclude(const Rules& /*rules*/, const State& state) { return {.stage = state.seen.journey.depth()}; }

std::optional<study::Pick> pick_made_by(const Rules& rules, const State& state, const Command& command) {
  const View& seen = state.seen;
  const Offer* offer = offer_taken(seen, command);
  if (offer == nullptr) {
    return std::nullopt;
  }
  study::Pick pick{.item = study::item_id(name_of(offer->shelf), offer->id.id)};
  for (const Ref& ref : pool_of_offers(rules, seen, offer->shelf, seen.stop.room)) {
    const bool is_on_show = std::ranges::any_of(seen.stop.offers, [&](const Offer& other) {
      return &other != offer && other.shelf == offer->shelf && other.id.id == ref.id;
    });
    if (!is_on_show) {
      pick.stand_ins.push_back(study::item_id(name_of(offer->shelf), ref.id));
    }
  }
  return pick;
}

void swap_pick(const Rules& rules, State& state, const Command& command, std::string_view item) {
  if (Offer* offer = offer_taken(state.seen, command)) {
    offer->id.id = study::key_of_item(item);
    offer->id.at = rules.shelf(offer->shelf).place_of(offer->id.id);
  }
}

}  // namespace quarters::sweeper
