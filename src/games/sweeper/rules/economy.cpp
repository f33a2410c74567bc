#include "games/sweeper/rules/economy.hpp"

#include <tuple>

#include "games/sweeper/rules/survey.hpp"

namespace quarters::sweeper {
namespace {

std::string_view choose_chain(const View& seen, Batch& batch) {
  const char face = seen.at(batch.at);
  if (!glyph::is_number(face)) {
    return "only an open number can be chained";
  }
  int missing = face - '0';
  for (const Spot near : seen.size().neighbours(batch.at)) {
    missing -= glyph::is_spent_mine(seen.at(near)) ? 1 : 0;
    if (seen.is_covered(near)) {
      batch.cells.push_back(near);
    }
  }
  if (batch.cells.empty()) {
    return "nothing is covered beside that number";
  }
  batch.seals = missing == batch.cells.count() && seen.battle.round.sealing_chains < seen.stats[Stat::sealing_chains];
  return missing == 0 || batch.seals ? "" : "seal that number's mines before you chain it";
}

/// Fills in the cells that the deed works, or says why there are none.
std::string_view choose_cells(const View& seen, Batch& batch) {
  switch (batch.deed) {
    case Deed::dig:
    case Deed::seal:
      batch.cells.push_back(batch.at);
      batch.seals = batch.deed == Deed::seal;
      return seen.is_covered(batch.at) ? "" : "that cell is not covered";
    case Deed::chain:
      return choose_chain(seen, batch);
    case Deed::move:
      break;
  }
  if (batch.at == seen.battle.field.hero) {
    return "you are already there";
  }
  return glyph::is_number(seen.at(batch.at)) ? "" : "you can stand only on an open cell";
}

std::optional<Spot> best_footing(const View& seen, Spot target) {
  const Size size = seen.size();
  const minefield::Grid<std::uint8_t> frontier = frontier_of(seen);
  std::optional<Spot> best;
  std::tuple<bool, int, int> best_merit;
  for (const Spot at : size) {
    if (!glyph::is_number(seen.at(at)) || !is_in_reach(seen, at, target)) {
      continue;
    }
    int work = 0;
    size.around(at, seen.stats[Stat::reach], [&](Spot near) { work += frontier[near]; });
    if (const std::tuple merit{!is_marked(seen, at), work, -distance(at, seen.battle.field.hero)};
        !best || merit > best_merit) {
      best = at;
      best_merit = merit;
    }
  }
  return best;
}

Points price_of(const View& seen, Deed deed) {
  const auto unless_free = [&](Tally done, Stat free) { return Points{seen.tally(done) < seen.stats[free] ? 0 : 1}; };
  switch (deed) {
    case Deed::dig:
      return unless_free(Tally::digs, Stat::free_digs);
    case Deed::chain:
      return unless_free(Tally::chains, Stat::free_chains);
    case Deed::move:
      return unless_free(Tally::moves, Stat::free_moves);
    case Deed::seal:
      break;
  }
  return Points{1};
}

std::string_view complete(const View& seen, Batch& batch) {
  if (!seen.size().contains(batch.at)) {
    return "that cell is off the board";
  }
  if (const std::string_view objection = choose_cells(seen, batch); !objection.empty()) {
    return objection;
  }
  if (std::ranges::any_of(batch.cells, [&](Spot at) { return holds(seen.battle.round.locked, at); })) {
    return "that cell is locked for this round";
  }
  // Or a free chain would be a blow for nothing.
  batch.cost = price_of(seen, batch.seals ? Deed::seal : batch.deed);
  if (batch.deed != Deed::move && !is_in_reach(seen, seen.battle.field.hero, batch.at)) {
    batch.step_to = best_footing(seen, batch.at);
    if (!batch.step_to) {
      return "no open cell is within reach of that one";
    }
    batch.cost += price_of(seen, Deed::move);
  }
  return batch.cost <= seen.ap + seen.reserve ? "" : "moving there and acting takes more action points than you have";
}

}  // namespace

Batch plan(const View& seen, Deed deed, Spot at) {
  Batch batch{.deed = deed, .at = at};
  batch.objection = complete(seen, batch);
  return batch;
}

void pay(View& seen, Points cost) {
  const Points own = std::min(cost, seen.ap);
  seen.ap -= own;
  seen.reserve -= cost - own;
}

Points bank(View& seen) {
  const Points banked = std::clamp(Points{seen.stats[Stat::reserve]} - seen.reserve, Points{}, seen.ap);
  seen.reserve += banked;
  return banked;
}

}  // namespace quarters::sweeper
