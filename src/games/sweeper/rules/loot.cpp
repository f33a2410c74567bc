#include "games/sweeper/rules/loot.hpp"

#include "games/sweeper/rules/survey.hpp"
#include "kernel/lottery.hpp"

namespace quarters::sweeper {

std::vector<Loot> roll_loot(const Rules& rules, const View& seen, Rng& rng) {
  std::vector<Spot> cells;
  std::ranges::copy_if(seen.size(), std::back_inserter(cells), [&](Spot at) { return seen.is_covered(at); });
  rng.shuffle(std::span(cells));
  const int pieces = static_cast<int>(cells.size()) * std::min(seen.stats[Stat::loot], whole.value) / whole.value;

  std::vector<Loot> loot;
  const std::vector<Ref> kinds = refs_in(rules.loot, [](const auto&, const auto&) { return true; });
  const auto lay = [&](std::vector<Spot>::iterator cell, std::optional<int> rounds) {
    const Ref* kind = draw_lot(rng, kinds, [&](const Ref& ref) {
      const LootSpec& spec = spec_of(rules.loot, ref);
      return spec.is_prize == rounds.has_value() ? spec.weight : 0;
    });
    if (kind != nullptr) {
      loot.push_back({.at = *cell, .kind = *kind, .rounds = rounds});
    }
    cells.erase(cell);
  };

  // Just past the frontier: near enough for a gamble, and for quick logic.
  const minefield::Grid<std::uint8_t> frontier = frontier_of(seen);
  const auto beyond =
      std::ranges::find_if(cells, [&](Spot at) { return frontier[at] == 0 && frontier.count_around(at, 1) > 0; });
  if (std::cmp_less(rng.below(whole.value), rules.tuning.prize_chance.value) && beyond != cells.end() &&
      seen.stats[Stat::prize_rounds] > 0) {
    lay(beyond, seen.stats[Stat::prize_rounds]);
  }
  for (int laid = 0; laid < pieces && !cells.empty(); ++laid) {
    lay(cells.end() - 1, std::nullopt);
  }
  return loot;
}

bool is_won(const View& seen, const Loot& loot) {
  if (!seen.is_covered(loot.at)) {
    return seen.at(loot.at) != glyph::blasted;
  }
  bool is_drawn = false;
  seen.size().around(loot.at, seen.stats[Stat::magnet],
                     [&](Spot near) { is_drawn = is_drawn || seen.at(near) == glyph::sealed; });
  return is_drawn;
}

std::vector<Ref> collect_loot(View& seen) {
  std::vector<Ref> haul;
  for (const Loot& loot : seen.battle.field.loot) {
    if (is_won(seen, loot)) {
      haul.push_back(loot.kind);
    }
  }
  std::erase_if(seen.battle.field.loot,
                [&](const Loot& loot) { return !seen.is_covered(loot.at) || is_won(seen, loot); });
  return haul;
}

int steal_loot(View& seen, int pieces) {
  Field& field = seen.battle.field;
  int taken = 0;
  for (; taken < pieces && !field.loot.empty(); ++taken) {
    field.loot.erase(
        std::ranges::min_element(field.loot, {}, [&](const Loot& loot) { return distance(loot.at, field.hero); }));
  }
  return taken;
}

void age_prizes(View& seen) {
  for (Loot& loot : seen.battle.field.loot) {
    if (loot.rounds) {
      --*loot.rounds;
    }
  }
  std::erase_if(seen.battle.field.loot, [](const Loot& loot) { return loot.rounds == 0; });
}

}  // namespace quarters::sweeper
