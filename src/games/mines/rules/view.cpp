#include "games/mines/rules/view.hpp"

#include "kernel/overloaded.hpp"

namespace quarters::mines {
namespace {

std::string_view objection_to_dig(const View& seen, Spot at) {
  if (seen.phase == Phase::ready && seen.first_click.value_or(at) != at) {
    return "this board starts on its marked cell";
  }
  if (seen.at(at) == glyph::flag) {
    return "that cell is flagged";
  }
  return seen.at(at) == glyph::covered ? "" : "that cell is already open";
}

std::string_view objection_to_flag(const View& seen, Spot at) {
  if (seen.phase == Phase::ready) {
    return "dig a cell first";
  }
  return glyph::is_number(seen.at(at)) ? "that cell is already open" : "";
}

std::string_view objection_to_chord(const View& seen, Spot at) {
  if (!glyph::is_number(seen.at(at))) {
    return "only an open number can be chorded";
  }
  if (minefield::count_around(seen.board, at, glyph::covered) == 0) {
    return "nothing is left to dig beside that number";
  }
  return glyph::of(minefield::count_around(seen.board, at, glyph::flag)) == seen.at(at)
             ? ""
             : "a chord needs as many flags as the number says";
}

}  // namespace

std::string_view objection_to(const View& seen, const Command& command) {
  const Spot at = std::visit([](const auto& given) { return Spot{given.x, given.y}; }, command);
  if (seen.is_over()) {
    return "the game is over";
  }
  if (!seen.size.contains(at)) {
    return "that cell is off the board";
  }
  return match(
      command, [&](command::Dig) { return objection_to_dig(seen, at); },
      [&](command::Flag) { return objection_to_flag(seen, at); },
      [&](command::Chord) { return objection_to_chord(seen, at); });
}

std::vector<Command> choices(const Rules& /*rules*/, const View& seen) {
  std::vector<Command> legal;
  for (const auto [x, y] : seen.size) {
    for (const Command& command :
         {Command{command::Dig{x, y}}, Command{command::Flag{x, y}}, Command{command::Chord{x, y}}}) {
      if (objection_to(seen, command).empty()) {
        legal.push_back(command);
      }
    }
  }
  return legal;
}

}  // namespace quarters::mines
