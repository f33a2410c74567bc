#include "games/mines/bots/tosses.hpp"

#include "engines/minefield/clues.hpp"

namespace quarters::mines {
namespace {

using minefield::Face;
using minefield::Position;
using minefield::Spot;

/// One of its two arrangements. The other swaps the mines and the safe cells.
struct Toss {
  Few<Spot, 2> mines;
  Few<Spot, 2> safe;
};

/// The covered cells that could tell the arrangements apart, and so must be mines for it to be a toss. Nothing if a
/// number already does, or if it would take so many that it is too unlikely to matter.
std::optional<Few<Spot, 2>> walls_missing(const Position& known, const Toss& toss) {
  Few<Spot, 2> walls;
  bool is_possible = true;
  known.size().around(toss.mines[0], 2, [&](Spot at) {
    const auto touches = [&](Spot cell) { return distance(at, cell) == 1; };
    if (!is_possible || known.faces[at] == Face::mine || toss.mines.has(at) || toss.safe.has(at) ||
        std::ranges::count_if(toss.mines, touches) == std::ranges::count_if(toss.safe, touches)) {
      return;
    }
    is_possible = known.faces[at] == Face::covered && walls.size() < 2;
    if (is_possible) {
      walls.push_back(at);
    }
  });
  return is_possible ? std::optional(walls) : std::nullopt;
}

Toss toss_of(std::initializer_list<Spot> mines, std::initializer_list<Spot> safe) {
  Toss toss;
  std::ranges::for_each(mines, [&](Spot at) { toss.mines.push_back(at); });
  std::ranges::for_each(safe, [&](Spot at) { toss.safe.push_back(at); });
  return toss;
}

/// Each toss among covered cells that has `at` as its top left.
void each_toss_from(const Position& known, Spot at, const auto& visit) {
  const auto is_covered = [&](Spot cell) { return known.size().contains(cell) && known.faces[cell] == Face::covered; };
  const Spot right{at.x + 1, at.y};
  const Spot below{at.x, at.y + 1};
  const Spot across{at.x + 1, at.y + 1};
  for (const Spot other : {right, below}) {
    if (is_covered(other)) {
      visit(toss_of({at}, {other}));
    }
  }
  if (is_covered(right) && is_covered(below) && is_covered(across)) {
    visit(toss_of({at, across}, {right, below}));
  }
}

}  // namespace

std::optional<Spot> forced_toss(const minefield::Analysis& analysis) {
  std::optional<Spot> found;
  for (const minefield::Clue& clue : clues_of(analysis.known)) {
    for (const Spot at : clue.mines == 1 ? clue.cells : minefield::Neighbours{}) {
      each_toss_from(analysis.known, at, [&](const Toss& toss) {
        const auto walls =
            toss.safe.size() == 1 && clue.cells.has(toss.safe[0]) ? walls_missing(analysis.known, toss) : std::nullopt;
        found = walls && walls->empty() ? at : found;
      });
    }
  }
  return found;
}

Relief relief_in(const minefield::Analysis& analysis, minefield::Steps steps) {
  Relief relief(analysis.known.size(), 1);
  for (const Spot at : analysis.all(Face::covered)) {
    each_toss_from(analysis.known, at, [&](const Toss& toss) {
      const auto walls = walls_missing(analysis.known, toss);
      if (!walls) {
        return;
      }
      Position supposed = analysis.known;
      for (const auto& [cells, face] :
           {std::pair{toss.mines, Face::mine}, {*walls, Face::mine}, {toss.safe, Face::safe}}) {
        std::ranges::for_each(cells, [&, as = face](Spot cell) { supposed.faces[cell] = as; });
      }
      const minefield::Analysis after = analyse(std::move(supposed), steps);
      const double lost_anyway =
          after.finding == minefield::Finding::exact ? after.layouts.share_of(analysis.layouts) : 0;
      for (const Few<Spot, 2>& cells : {toss.mines, toss.safe, *walls}) {
        std::ranges::for_each(cells, [&](Spot cell) { relief[cell] = std::max(relief[cell], 1 + lost_anyway); });
      }
    });
  }
  return relief;
}

}  // namespace quarters::mines
