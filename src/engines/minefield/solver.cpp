#include "engines/minefield/solver.hpp"

#include "engines/minefield/census.hpp"
#include "kernel/error.hpp"

namespace quarters::minefield {
namespace {

/// Local deductions come first: they are cheap, and cut the frontier into smaller regions.
Census census_of(Position& position, Budget& budget) {
  deduce(position);
  return {position.size(), clues_of(position), position.faces.count(Face::covered),
          position.mines - position.faces.count(Face::mine), budget};
}

}  // namespace

std::vector<Spot> Analysis::all(Face face) const {
  std::vector<Spot> found;
  for (const Spot at : known.size()) {
    if (known.faces[at] == face) {
      found.push_back(at);
    }
  }
  return found;
}

double Analysis::least_chance() const {
  double least = 1;
  for (const Spot at : known.size()) {
    least = is_number(known.faces[at]) ? least : std::min(least, chance[at]);
  }
  return least;
}

Analysis analyse(Position position, Steps steps) {
  Budget budget(steps);
  const Census census = census_of(position, budget);
  if (census.layouts().is_none()) {
    return {};
  }
  Grid<double> chance(position.size(), census.loose_odds().chance());
  census.each_box([&](const Neighbours& box, Odds odds) {
    const double each = odds.chance();
    for (const Spot at : box) {
      chance[at] = each;
    }
  });
  for (const Spot at : position.size()) {
    if (Face& face = position.faces[at]; face != Face::covered) {
      chance[at] = face == Face::mine ? 1 : 0;
    } else if (chance[at] == 0 || chance[at] == 1) {
      face = chance[at] == 0 ? Face::safe : Face::mine;
    }
  }
  return {.finding = census.is_partial() ? Finding::estimated : Finding::exact,
          .known = std::move(position),
          .chance = std::move(chance),
          .layouts = census.layouts(),
          .work = steps - budget.left()};
}

std::optional<Layout> draw_layout(Position position, Rng& rng, Steps steps) {
  Budget budget(steps);
  const Census census = census_of(position, budget);
  if (census.layouts().is_none() || census.is_partial()) {
    return std::nullopt;
  }
  const auto fill = [&](std::vector<Spot> cells, int mines) {
    rng.shuffle(std::span(cells));
    for (const Spot at : cells) {
      position.faces[at] = mines-- > 0 ? Face::mine : Face::safe;
    }
  };
  const int left = census.draw(rng, [&](const Neighbours& box, int mines) { fill({box.begin(), box.end()}, mines); });
  std::vector<Spot> loose;
  std::ranges::copy_if(position.size(), std::back_inserter(loose),
                       [&](Spot at) { return position.faces[at] == Face::covered; });
  fill(std::move(loose), left);
  Layout layout(position.size());
  for (const Spot at : position.size()) {
    layout[at] = position.faces[at] == Face::mine ? Ground::mine : Ground::clear;
  }
  return layout;
}

Layout imagine_layout(Position position, Rng& rng, Steps steps) {
  std::optional<Layout> layout = draw_layout(std::move(position), rng, steps);
  if (!layout) {
    throw Error("this position is too tangled to imagine within the solver's budget");
  }
  return std::move(*layout);
}

}  // namespace quarters::minefield
