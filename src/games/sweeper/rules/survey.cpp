#include "games/sweeper/rules/survey.hpp"

namespace quarters::sweeper {

minefield::Grid<std::uint8_t> frontier_of(const View& seen) {
  const Size size = seen.size();
  minefield::Grid<std::uint8_t> frontier(size);
  for (const Spot at : size) {
    if (const char face = seen.at(at); glyph::is_number(face) && face != '0') {
      size.around(at, 1, [&](Spot near) { frontier[near] = seen.is_covered(near) ? 1 : 0; });
    }
  }
  return frontier;
}

int mines_left(const View& seen) {
  return seen.battle.field.mines - minefield::count_glyph(seen.board, glyph::sealed) -
         minefield::count_glyph(seen.board, glyph::blasted);
}

bool is_cleared(const View& seen) {
  const int left = mines_left(seen);
  return left == 0 || left == minefield::count_glyph(seen.board, glyph::covered);
}

bool is_in_reach(const View& seen, Spot from, Spot at) {
  const bool is_in_line = from.x == at.x || from.y == at.y;
  return distance(from, at) <= seen.stats[Stat::reach] + (is_in_line ? seen.stats[Stat::line_reach] : 0);
}

bool is_marked(const View& seen, Spot at) {
  return std::ranges::any_of(
      seen.enemies, [&](const Enemy& enemy) { return enemy.is_alive() && enemy.zone && enemy.zone->contains(at); });
}

minefield::Position position_in(const View& seen) {
  minefield::Position position = minefield::position_of(seen.board, seen.battle.field.mines);
  for (const Spot at : seen.size()) {
    if (seen.at(at) == glyph::blasted) {
      position.faces[at] = minefield::Face::mine;
    }
  }
  for (const Spot at : seen.battle.field.sensed) {
    position.faces[at] = minefield::Face::mine;
  }
  return position;
}

}  // namespace quarters::sweeper
