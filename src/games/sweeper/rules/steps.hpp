// One line of a settlement, or of anything else that changes the hero's fortunes.
#pragma once

#include "games/sweeper/rules/content.hpp"

namespace quarters::sweeper {

/// The seven stages of a settlement, after `outside` for a step that is not part of one.
QUARTERS_ENUM(Stage, outside, gather, convert, loot, strike, enemies, statuses, outcome)

/// The first five are the shelves, in their order.
QUARTERS_ENUM(Origin, relic, feat, supply, hero, rank, loot, status, enemy, zone, event, spoils, mines, clearing, blast,
              wrong_seal, strike, doom, round)

constexpr Origin origin_of(Shelf shelf) { return static_cast<Origin>(shelf); }
constexpr std::optional<Shelf> shelf_of(Origin origin) {
  return origin <= Origin::rank ? std::optional(static_cast<Shelf>(origin)) : std::nullopt;
}

/// What did it. The id is in the origin's table, if it has one.
struct Cause {
  Origin origin = Origin::round;
  std::string_view id;
};

QUARTERS_ENUM(Change, power, boost, splash, block, healed, hurt, max_health, gold, keystones, energy, reveal, sense,
              status, banked, hit, slain, staggered, dodged, skipped, guard, summon, steal, lock, new_board, won, lost)

struct Step {
  Stage stage = Stage::outside;
  Origin origin = Origin::round;
  std::string id;
  Change change = Change::power;
  int amount = 0;
  int count = 0;              ///< Of mines, loot or blows.
  int stopped = 0;            ///< What block, guard or armour kept off.
  std::string subject;        ///< The status that is gained, or the enemy that is summoned.
  std::optional<int> actor;   ///< The enemy that does it.
  std::optional<int> target;  ///< The enemy that it is done to; otherwise it is the hero.
  Health hp;                  ///< The target's, afterwards.

  static constexpr void fields(auto&& field) {
    field("stage", &Step::stage);
    field("origin", &Step::origin);
    field("id", &Step::id);
    field("change", &Step::change);
    field("amount", &Step::amount, any_change);
    field("count", &Step::count, any_amount);
    field("stopped", &Step::stopped, any_amount);
    field("subject", &Step::subject);
    field("actor", &Step::actor, within(0, most_enemies - 1));
    field("target", &Step::target, within(0, most_enemies - 1));
    field("hp", &Step::hp, any_amount);
  }
  bool operator==(const Step&) const = default;
};

using Steps = std::vector<Step>;

}  // namespace quarters::sweeper
