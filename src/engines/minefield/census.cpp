#include "engines/minefield/census.hpp"

#include <ranges>
#include <span>

namespace quarters::minefield {
namespace {

/// The ways to choose which of a box's cells hold its mines.
Ways choices_in(const Neighbours& box, int mines) {
  static constexpr auto triangle = [] {
    std::array<std::array<double, 9>, 9> rows{};
    for (std::size_t cells = 0; cells < rows.size(); ++cells) {
      rows[cells][0] = 1;
      for (std::size_t taken = 1; taken <= cells; ++taken) {
        rows[cells][taken] = rows[cells - 1][taken - 1] + rows[cells - 1][taken];
      }
    }
    return rows;
  }();
  return Ways{triangle[box.size()][static_cast<std::size_t>(mines)]};
}

std::span<const Trellis::Move> moves_of(const Trellis& trellis, const Trellis::Layer& layer) {
  return std::span(trellis.moves).subspan(layer.first_move, layer.end_move - layer.first_move);
}

std::vector<Ways> arrivals_in(const Trellis& trellis) {
  std::vector<Ways> arrivals(trellis.slots);
  arrivals[0] = Ways{1};
  for (const Trellis::Layer& layer : trellis.layers) {
    for (const Trellis::Move& move : moves_of(trellis, layer)) {
      const Trellis::Node& from = trellis.nodes[move.from];
      const Ways choices = choices_in(layer.box, move.mines);
      for (int mines = from.fewest; mines <= from.most; ++mines) {
        arrivals[trellis.nodes[move.to].slot_for(mines + move.mines)] += arrivals[from.slot_for(mines)] * choices;
      }
    }
  }
  return arrivals;
}

/// Picks an index in proportion to its weight. Some weight must be more than none.
std::size_t pick_by_weight(const std::vector<Ways>& weights, Rng& rng) {
  Ways whole;
  for (const Ways weight : weights) {
    whole += weight;
  }
  double left = static_cast<double>(rng.next() >> 11U) * 0x1p-53;
  std::size_t picked = 0;
  for (std::size_t at = 0; at < weights.size() && left >= 0; ++at) {
    picked = weights[at].is_none() ? picked : at;
    left -= weights[at].share_of(whole);
  }
  return picked;
}

void add_share(Odds& odds, Ways layouts, int mines, int cells) {
  odds.mine += layouts * Ways{static_cast<double>(mines)};
  odds.safe += layouts * Ways{static_cast<double>(cells - mines)};
}

}  // namespace

double Odds::chance() const {
  Ways either = mine;
  either += safe;
  return safe.is_none() ? 1 : std::min(mine.share_of(either), 1 - 0x1p-53);
}

Census::Census(Size size, const std::vector<Clue>& clues, int covered, int mines, Budget& budget)
    : regions_(regions_of(size, clues, budget)), loose_(covered), mines_(mines) {
  count_onwards(budget);
  count_back();
}

Spread Census::spread_of(std::size_t region) const {
  const Trellis::Node& end = regions_.trellises[region].nodes.back();
  return {.fewest = end.fewest,
          .ways = {arrivals_[region].begin() + static_cast<std::ptrdiff_t>(end.slot), arrivals_[region].end()}};
}

void Census::count_onwards(Budget& budget) {
  // Even when weaving a large region has used up the budget, the small ones are still joined.
  constexpr Steps always_allowed{1'000'000};
  Budget joining(std::max(budget.left(), always_allowed));
  before_.push_back({.ways = {Ways{1}}});
  for (std::size_t region = 0; region < regions_.trellises.size(); ++region) {
    const Trellis& trellis = regions_.trellises[region];
    arrivals_.push_back(arrivals_in(trellis));
    const Spread own = spread_of(region);
    const Spread& earlier = before_.back();
    const std::size_t work = earlier.ways.size() * own.ways.size();
    budget.spend(work);
    if (!joining.spend(work)) {
      regions_.trellises.resize(region);
      regions_.is_partial = true;
      break;
    }
    Spread both{.fewest = earlier.fewest + own.fewest,
                .ways = std::vector<Ways>(earlier.ways.size() + own.ways.size() - 1)};
    for (std::size_t there = 0; there < earlier.ways.size(); ++there) {
      for (std::size_t here = 0; here < own.ways.size(); ++here) {
        both.ways[there + here] += earlier.ways[there] * own.ways[here];
      }
    }
    before_.push_back(std::move(both));
    for (const Trellis::Layer& layer : trellis.layers) {
      loose_ -= layer.box.count();
    }
  }
}

void Census::count_back() {
  for (const Spread& spread : before_) {
    after_.push_back({.fewest = spread.fewest, .ways = std::vector<Ways>(spread.ways.size())});
  }
  Ways choices{1};
  for (int left = 0; left <= std::min(loose_, mines_ - after_.back().fewest); ++left) {
    choices = left == 0 ? choices : choices.scaled(static_cast<double>(loose_ - left + 1) / left);
    if (mines_ - left <= after_.back().most()) {
      after_.back()[mines_ - left] = choices;
    }
  }
  for (std::size_t region = regions_.trellises.size(); region-- > 0;) {
    const Spread own = spread_of(region);
    for (std::size_t there = 0; there < after_[region].ways.size(); ++there) {
      for (std::size_t here = 0; here < own.ways.size(); ++here) {
        after_[region].ways[there] += own.ways[here] * after_[region + 1].ways[there + here];
      }
    }
  }
}

void Census::each_box(const std::function<void(const Neighbours&, Odds)>& take) const {
  std::vector<Ways> onward;  // By slot: the ways to finish the whole board from a node.
  for (std::size_t region = 0; region < regions_.trellises.size(); ++region) {
    const Trellis& trellis = regions_.trellises[region];
    onward.assign(trellis.slots, Ways{});
    for (std::size_t slot = trellis.nodes.back().slot, here = 0; slot < trellis.slots; ++slot, ++here) {
      for (std::size_t there = 0; there < before_[region].ways.size(); ++there) {
        onward[slot] += before_[region].ways[there] * after_[region + 1].ways[there + here];
      }
    }
    for (const Trellis::Layer& layer : std::views::reverse(trellis.layers)) {
      Odds odds;
      for (const Trellis::Move& move : moves_of(trellis, layer)) {
        const Trellis::Node& from = trellis.nodes[move.from];
        const Ways choices = choices_in(layer.box, move.mines);
        Ways through;
        for (int mines = from.fewest; mines <= from.most; ++mines) {
          const Ways rest = onward[trellis.nodes[move.to].slot_for(mines + move.mines)] * choices;
          onward[from.slot_for(mines)] += rest;
          through += arrivals_[region][from.slot_for(mines)] * rest;
        }
        add_share(odds, through, move.mines, layer.box.count());
      }
      take(layer.box, odds);
    }
  }
}

Odds Census::loose_odds() const {
  Odds odds;
  for (int placed = before_.back().fewest; placed <= before_.back().most(); ++placed) {
    if (!after_.back()[placed].is_none()) {
      add_share(odds, before_.back()[placed] * after_.back()[placed], mines_ - placed, loose_);
    }
  }
  return odds;
}

int Census::draw(Rng& rng, const std::function<void(const Neighbours&, int)>& take) const {
  int placed = 0;
  for (std::size_t region = 0; region < regions_.trellises.size(); ++region) {
    const Trellis& trellis = regions_.trellises[region];
    Spread own = spread_of(region);
    for (int mines = own.fewest; mines <= own.most(); ++mines) {
      own[mines] = own[mines] * after_[region + 1][placed + mines];
    }
    int left = own.fewest + static_cast<int>(pick_by_weight(own.ways, rng));
    placed += left;
    std::size_t node = trellis.nodes.size() - 1;
    for (const Trellis::Layer& layer : std::views::reverse(trellis.layers)) {
      std::vector<Ways> weights;
      for (const Trellis::Move& move : moves_of(trellis, layer)) {
        const Trellis::Node& from = trellis.nodes[move.from];
        const int earlier = left - move.mines;
        const bool leads_here = move.to == node && earlier >= from.fewest && earlier <= from.most;
        weights.push_back(leads_here ? arrivals_[region][from.slot_for(earlier)] * choices_in(layer.box, move.mines)
                                     : Ways{});
      }
      const Trellis::Move& move = moves_of(trellis, layer)[pick_by_weight(weights, rng)];
      take(layer.box, move.mines);
      left -= move.mines;
      node = move.from;
    }
  }
  return mines_ - placed;
}

}  // namespace quarters::minefield
