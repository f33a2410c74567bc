#include "games/sweeper/rules/difficulty.hpp"

#include "kernel/error.hpp"
#include "kernel/lottery.hpp"

namespace quarters::sweeper {

const Tier& tier_at(const Rules& rules, int depth) {
  const auto reached = [&](const Entry<Tier>& row) { return row.spec.from <= depth ? row.spec.from : -1; };
  return std::ranges::max_element(rules.difficulty.entries, {}, reached)->spec;
}

Ref draw_terrain(const Rules& rules, const View& seen, Rng& rng) {
  const bool has_terrains = tier_at(rules, seen.journey.depth()).has_terrains;
  const std::vector<Ref> pool =
      refs_in(rules.terrains, [&](const std::string& id, const auto&) { return has_terrains && !seen.is_locked(id); });
  const Ref* drawn = draw_lot(rng, pool, [&](const Ref& ref) { return spec_of(rules.terrains, ref).weight; });
  return drawn != nullptr ? *drawn : Ref{.id = rules.terrains.entries.front().id};
}

minefield::Request request_for(const Rules& rules, const Tier& tier, const TerrainSpec& terrain, int extra_mines) {
  const Size size{tier.width, tier.height};
  minefield::Request request{.shape = {.size = size, .mines = std::min(tier.mines + extra_mines, size.area() / 3)},
                             .demands = tier.demands,
                             .budget = rules.tuning.generator_steps};
  request.demands.pattern = terrain.pattern;
  // A mirror of even width has no middle column for an odd mine.
  if (terrain.pattern == minefield::Pattern::mirrored && size.width % 2 == 0) {
    request.shape.mines += request.shape.mines % 2;
  }
  return request;
}

minefield::Board make_board(minefield::Request request, Rng& rng) {
  while (true) {
    try {
      return generate(request, rng);
    } catch (const Error&) {
      const minefield::Demands plain{.pattern = request.demands.pattern, .logic = request.demands.logic};
      if (request.demands != plain) {
        request.demands = plain;
      } else if (plain.pattern != minefield::Pattern::even) {
        request.demands.pattern = minefield::Pattern::even;
      } else {
        request.shape.mines = request.shape.mines * 3 / 4;
      }
    }
  }
}

}  // namespace quarters::sweeper
