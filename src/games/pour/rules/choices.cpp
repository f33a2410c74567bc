// What may be done, and what things cost, from the view alone.
#include <fmt/core.h>

#include <cmath>

#include "games/pour/rules/build.hpp"
#include "kernel/overloaded.hpp"

namespace quarters::pour {
namespace {

/// How many columns `choices` samples.
constexpr int sampled_columns = 5;

/// The first of these reasons that applies.
Verdict unless(std::initializer_list<std::pair<bool, std::string_view>> reasons) {
  for (const auto& [applies, reason] : reasons) {
    if (applies) {
      return Verdict::refuse(std::string(reason));
    }
  }
  return Verdict::accept();
}

Verdict allows_pour(const Rules& rules, const View& seen, const command::Pour& pour) {
  if (Verdict verdict = unless({{seen.phase != Phase::aim, "this is no time to pour"},
                                {!has_place(seen.hand, pour.vial), "there is no such vial in the hand"}});
      !verdict.accepted()) {
    return verdict;
  }
  const Build build = build_of(rules, seen);
  if (const auto [first, last] = build.mouth(seen.width()); pour.x < first || pour.x > last) {
    return Verdict::refuse(fmt::format("x must be a column from {} to {}", first, last));
  }
  if (const int most = build.whole(Stat::max_angle); !(std::abs(pour.angle.value) <= static_cast<float>(most))) {
    return Verdict::refuse(fmt::format("the angle must be from -{0} to {0} degrees", most));
  }
  return Verdict::accept();
}

Verdict allows_taking(const Rules& rules, const View& seen, const std::vector<Offer>& offers, int place) {
  if (!has_place(offers, place)) {
    return Verdict::refuse("there is no such offer");
  }
  const Offer& offer = nth(offers, place);
  const bool is_full = std::ssize(seen.catalysts) >= build_of(rules, seen).whole(Stat::slots);
  const bool removes = offer.ware == Ware::removal ||
                       (offer.ware == Ware::pack && rules.item(Shelf::packs, offer.id).offers == Ware::removal);
  return unless(
      {{offer.sold, "that is sold"},
       {offer.price > seen.money, "there is not enough money"},
       {offer.ware == Ware::catalyst && is_full, "every slot is full; sell a catalyst first"},
       {removes && std::ssize(seen.deck()) <= rules.tuning.smallest_deck, "the deck is as small as it may be"}});
}

}  // namespace

Ids View::deck() const {
  Ids all = pile;
  if (!lesson) {
    all.insert(all.end(), spent.begin(), spent.end());
    all.insert(all.end(), hand.begin(), hand.end());
  }
  std::ranges::sort(all);
  return all;
}

Verdict allows(const Rules& rules, const View& seen, const Command& command) {
  const Phase phase = seen.phase;
  const bool is_picking = phase == Phase::pack || phase == Phase::bargain;
  const std::pair<bool, std::string_view> no_shop{phase != Phase::shop, "the shop is not open"};
  const std::pair<bool, std::string_view> no_pick{!is_picking, "there is nothing to pick from"};
  const std::pair<bool, std::string_view> no_victory{phase != Phase::victory,
                                                     "that is a choice for after the last boss"};
  const std::pair<bool, std::string_view> is_busy{phase != Phase::aim && phase != Phase::shop && !is_picking,
                                                  "catalysts cannot be moved or sold now"};
  return match(
      command, [&](const command::Pour& pour) { return allows_pour(rules, seen, pour); },
      [&](const command::Discard& thrown) {
        return unless({{phase != Phase::aim, "this is no time to discard"},
                       {!has_place(seen.hand, thrown.vial), "there is no such vial in the hand"},
                       {seen.discards_left == 0, "no discards are left"},
                       {seen.pile.empty() && seen.spent.empty(), "there is no other vial to draw"}});
      },
      [&](const command::Buy& buy) {
        return no_shop.first ? unless({no_shop}) : allows_taking(rules, seen, seen.shop.offers, buy.offer);
      },
      [&](const command::Sell& sell) {
        return unless({is_busy, {!has_place(seen.catalysts, sell.catalyst), "there is no such catalyst"}});
      },
      [&](const command::Reorder& move) {
        return unless({is_busy,
                       {!has_place(seen.catalysts, move.from) || !has_place(seen.catalysts, move.to),
                        "there is no such catalyst"}});
      },
      [&](const command::Reroll&) {
        return unless({no_shop, {reroll_price(rules, seen) > seen.money, "there is not enough money"}});
      },
      [&](const command::Pick& pick) {
        return no_pick.first ? unless({no_pick}) : allows_taking(rules, seen, seen.picks, pick.offer);
      },
      [&](const command::Skip&) { return unless({no_pick}); },
      [&](const command::NextRound&) { return unless({no_shop}); },
      [&](const command::Endless&) { return unless({no_victory}); },
      [&](const command::Retire&) { return unless({no_victory}); });
}

std::vector<Command> choices(const Rules& rules, const View& seen) {
  std::vector<Command> all;
  if (seen.phase == Phase::aim) {
    const Build build = build_of(rules, seen);
    const auto [first, last] = build.mouth(seen.width());
    const Degrees tilt{static_cast<float>(build.whole(Stat::max_angle)) / 2};
    for (int vial = 0; vial < std::ssize(seen.hand); ++vial) {
      for (int column = 0; column < sampled_columns; ++column) {
        all.emplace_back(command::Pour{vial, first + ((last - first) * ((2 * column) + 1) / (2 * sampled_columns))});
      }
      all.emplace_back(command::Pour{vial, (first + last) / 2, vial % 2 == 0 ? tilt : -tilt});
      all.emplace_back(command::Discard{vial});
    }
  }
  for (int offer = 0; offer < std::ssize(seen.shop.offers); ++offer) {
    all.emplace_back(command::Buy{offer});
  }
  for (int offer = 0; offer < std::ssize(seen.picks); ++offer) {
    all.emplace_back(command::Pick{offer});
  }
  for (int slot = 0; slot < std::ssize(seen.catalysts); ++slot) {
    all.emplace_back(command::Sell{slot});
    all.emplace_back(command::Reorder{slot + 1, slot});
  }
  all.insert(all.end(),
             {command::Reroll{}, command::Skip{}, command::NextRound{}, command::Endless{}, command::Retire{}});
  std::erase_if(all, [&](const Command& command) { return !allows(rules, seen, command).accepted(); });
  return all;
}

Money reroll_price(const Rules& rules, const View& seen) {
  return Money{build_of(rules, seen).whole(Stat::reroll_cost)} + rules.tuning.reroll_step * seen.shop.rerolls;
}

std::optional<Shelf> shelf_of(Ware ware) {
  switch (ware) {
    case Ware::catalyst:
      return Shelf::catalysts;
    case Ware::vial:
    case Ware::removal:
      return Shelf::vials;
    case Ware::upgrade:
      return Shelf::upgrades;
    case Ware::pack:
      return Shelf::packs;
    case Ware::level:
      break;
  }
  return std::nullopt;
}

}  // namespace quarters::pour
