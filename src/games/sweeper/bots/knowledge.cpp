#include "games/sweeper/bots/knowledge.hpp"

#include "engines/minefield/clues.hpp"
#include "engines/minefield/solver.hpp"
#include "games/sweeper/rules/survey.hpp"

namespace quarters::sweeper {
namespace {

using minefield::Face;
using minefield::Position;

void read_single_numbers(Position& position) {
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    for (const minefield::Clue& clue : clues_of(position)) {
      for (const Spot at : clue.mines == 0 || clue.mines == clue.cells.count() ? clue.cells : minefield::Neighbours{}) {
        position.faces[at] = clue.mines == 0 ? Face::safe : Face::mine;
        has_changed = true;
      }
    }
  }
}

Knowledge known_by(minefield::Logic logic, const View& seen) {
  Position position = position_in(seen);
  switch (logic) {
    case minefield::Logic::single:
      read_single_numbers(position);
      break;
    case minefield::Logic::pair:
      deduce(position);
      break;
    case minefield::Logic::counting:
      position = analyse(std::move(position)).known;
      break;
  }
  Knowledge known;
  for (const Spot at : position.size()) {
    if (seen.is_covered(at) && position.faces[at] != Face::covered) {
      (position.faces[at] == Face::mine ? known.mines : known.safe).push_back(at);
    }
  }
  std::ranges::copy_if(known.safe, std::back_inserter(known.telling),
                       [&](Spot at) { return position.faces.count_around(at, Face::covered) > 0; });
  return known;
}

}  // namespace

Knowledge study(const BotSpec& spec, const View& seen, Rng& rng) {
  const bool has_insight = rng.chance(spec.insight);
  Knowledge known = known_by(spec.logic, seen);
  if (known.is_stuck() && has_insight) {
    known = known_by(minefield::Logic::pair, seen);
  }
  return known;
}

std::vector<Spot> guesses(const View& seen) {
  const Size size = seen.size();
  minefield::Grid<int> risk(size, -1);
  for (const minefield::Clue& clue : clues_of(position_in(seen))) {
    for (const Spot at : clue.cells) {
      risk[at] = std::max(risk[at], whole.value * clue.mines / clue.cells.count());
    }
  }
  std::vector<Spot> cells;
  std::ranges::copy_if(size, std::back_inserter(cells), [&](Spot at) { return seen.is_covered(at); });
  std::ranges::sort(cells, {}, [&](Spot at) {
    return std::tuple{risk[at] < 0, risk[at], distance(at, seen.battle.field.hero), size.index(at)};
  });
  return cells;
}

}  // namespace quarters::sweeper
