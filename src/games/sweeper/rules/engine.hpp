// The effect engine. It holds nothing: it reads the items and the counters in the view, and says what is due.
#pragma once

#include "games/sweeper/rules/view.hpp"

namespace quarters::sweeper {

struct Held {
  Shelf shelf = Shelf::relics;
  std::string_view id;
  const Item& item;
};

/// The hero, each rank up to the adventure's, the feats and the relics.
void for_each_held(const Rules& rules, const View& seen, const auto& visit) {
  visit(Held{Shelf::heroes, seen.hero.id, spec_of(rules.heroes, seen.hero)});
  for (int rank = 0; rank <= seen.rank; ++rank) {
    const Entry<Item>& entry = nth(rules.ranks.entries, rank);
    visit(Held{Shelf::ranks, entry.id, entry.spec});
  }
  for (const Ref& feat : seen.feats) {
    visit(Held{Shelf::feats, feat.id, spec_of(rules.feats, feat)});
  }
  for (const Ref& relic : seen.relics) {
    visit(Held{Shelf::relics, relic.id, spec_of(rules.relics, relic)});
  }
}

Stats stats_of(const Rules& rules, const View& seen);

int read(const View& seen, const Gauge& gauge);
/// Whether an effect's limit is used up.
bool is_spent(const View& seen, const Held& held, int effect);

/// What that effect gives now, if anything; its use is then counted.
std::optional<Boon> claim(View& seen, const Held& held, int effect);

}  // namespace quarters::sweeper
