#include "engines/minefield/repair.hpp"

#include "engines/minefield/scatter.hpp"

namespace quarters::minefield {
namespace {

constexpr int cost_of_a_flip = 2;

bool covers(Patch cells, Spot centre, Spot at) {
  const int bit = patch::middle + (8 * (at.y - centre.y)) + (at.x - centre.x);
  return distance(centre, at) <= 3 && !is_empty(cells & Patch{Word{1} << static_cast<unsigned>(bit)});
}

}  // namespace

bool Repairer::nudge(Logic logic) {
  const Bitboard& live = sweep_.live();
  best_.reset();
  // From a random place, as far as the first few numbers or the first plan that cannot be bettered.
  constexpr int enough_numbers = 8;
  int tried = 0;
  const auto is_enough = [&] { return best_ && (tried >= enough_numbers || best_->cost == cost_of_a_flip); };
  std::size_t word = rng_.below(live.words());
  for (std::size_t seen = 0; seen < live.words() && !is_enough(); ++seen) {
    word = word + 1 < live.words() ? word + 1 : 0;
    const int turn = live[word] == 0 ? 0 : static_cast<int>(rng_.next() % 64);
    for (Word bits = std::rotr(live[word], turn); bits != 0 && !is_enough(); bits &= bits - 1, ++tried) {
      consider_plans_at(live.spot_of(word, (std::countr_zero(bits) + turn) % 64), logic);
    }
  }
  constexpr int cost_of_a_number = 60;
  budget_.spend(cost_of_a_number * (tried + 1));
  if (!best_) {
    return false;
  }
  const Plan plan = *best_;
  const int surplus = count(plan.to_fill) - count(plan.to_clear);
  Few<Spot, 9> partners;
  while (partners.count() < std::abs(surplus)) {
    const std::optional<Spot> partner = hidden_cell_outside(plan, surplus > 0 ? Ground::mine : Ground::clear);
    if (!partner) {
      std::ranges::for_each(partners, [&](Spot moved) { sweep_.flip(moved); });
      return false;
    }
    sweep_.flip(*partner);
    partners.push_back(*partner);
  }
  patch::each_bit(plan.to_clear | plan.to_fill, [&](int bit) { sweep_.flip(patch::spot_at(plan.centre, bit)); });
  return true;
}

void Repairer::consider_plans_at(Spot at, Logic logic) {
  const Patch mines = sweep_.hidden(Ground::mine).patch_at(at);
  const Patch safe = sweep_.hidden(Ground::clear).patch_at(at);
  consider(at, mines, safe, patch::own_block, Patch{});
  consider(at, mines, safe, Patch{}, patch::own_block);
  if (logic >= Logic::pair) {
    patch::each_bit(sweep_.live().patch_at(at) & patch::partners, [&](int partner) {
      const Patch theirs = patch::block_at(partner);
      if (!is_empty(theirs & patch::own_block & (mines | safe))) {
        consider(at, mines, safe, patch::own_block - theirs, theirs - patch::own_block);
        consider(at, mines, safe, theirs - patch::own_block, patch::own_block - theirs);
      }
    });
  }
}

void Repairer::consider(Spot centre, Patch mines, Patch safe, Patch wanted_safe, Patch wanted_mines) {
  Plan plan{.centre = centre,
            .to_clear = wanted_safe & mines,
            .to_fill = wanted_mines & safe,
            .settled = (wanted_safe | wanted_mines) & (mines | safe)};
  const int flips = count(plan.to_clear | plan.to_fill);
  if (flips == 0 || (best_ && cost_of_a_flip * flips > best_->cost)) {
    return;
  }
  // Whatever is added here is taken from the other hidden cells. Keeping those at the board's own density stops the
  // last of them from ending up as a heap, or as a clearing.
  const int surplus = count(plan.to_fill) - count(plan.to_clear);
  const std::int64_t hidden_mines = sweep_.count_hidden(Ground::mine);
  const std::int64_t hidden_safe = sweep_.count_hidden(Ground::clear);
  const bool is_crowded = hidden_mines * sweep_.size().area() > (hidden_mines + hidden_safe) * mines_;
  const bool goes_against_the_grain = is_crowded ? surplus < 0 : surplus > 0;
  plan.cost = (cost_of_a_flip * flips) + (goes_against_the_grain ? 1 : 0);

  const std::int64_t spare =
      surplus > 0 ? hidden_mines - count(plan.settled & mines) : hidden_safe - count(plan.settled & safe);
  if ((surplus != 0 && spare < std::abs(surplus)) || (best_ && plan.cost > best_->cost) ||
      !is_empty(plan.to_fill & barred_.patch_at(centre))) {
    return;
  }
  ties_ = best_ && plan.cost == best_->cost ? ties_ + 1 : 1;
  if (rng_.next() % ties_ == 0) {
    best_ = plan;
  }
}

std::optional<Spot> Repairer::hidden_cell_outside(const Plan& plan, Ground ground) {
  const Bitboard& hidden = sweep_.hidden(ground);
  const auto is_unfit = [&](Spot at) { return covers(plan.settled, plan.centre, at) || !may_fill(at); };
  constexpr int blind_tries = 24;
  for (int tried = 0; tried < blind_tries; ++tried) {
    if (const Spot at = any_spot(sweep_.size(), rng_); hidden.has(at) && !is_unfit(at)) {
      return at;
    }
  }
  hidden.list(spots_);
  budget_.spend(hidden.words() + (2 * spots_.size()));
  std::erase_if(spots_, is_unfit);
  return spots_.empty() ? std::nullopt : std::optional(rng_.pick(spots_));
}

Bitboard Repairer::shaken() {
  Bitboard mines = sweep_.mines();
  sweep_.hidden(Ground::clear).list(spots_);
  rng_.shuffle(std::span(spots_));
  // One move for each place where the sweep is stuck, so that a large board needs no more rounds than a small one.
  constexpr int apart = 8;
  std::vector<Spot> moved;
  for (const Spot at : spots_) {
    budget_.spend(4 + (moved.size() / 4));
    if (std::ranges::any_of(moved, [&](Spot other) { return distance(at, other) < apart; })) {
      continue;
    }
    if (const std::optional<Spot> wall = may_fill(at) ? partner_near(mines, at) : std::nullopt) {
      mines.flip(at);
      mines.flip(*wall);
      moved.push_back(at);
    }
  }
  return mines;
}

/// One of the nearest mines that touch an open cell. Taking it away opens the way to what lay behind it.
std::optional<Spot> Repairer::partner_near(const Bitboard& mines, Spot at) {
  constexpr int farthest = 8;
  std::vector<Spot> walls;
  for (int reach = 2; walls.empty() && reach <= farthest; reach *= 2) {
    budget_.spend(cells_within(sweep_.size(), at, reach));
    sweep_.size().around(at, reach, [&](Spot near) {
      if (mines.has(near) && (sweep_.opened().near(mines.word_of(near)) & Bitboard::bit_of(near)) != 0) {
        walls.push_back(near);
      }
    });
  }
  return walls.empty() ? std::nullopt : std::optional(rng_.pick(walls));
}

}  // namespace quarters::minefield
