// Refuses a state from a file that no play could have led to.
#include "games/mines/rules/state.hpp"

namespace quarters::mines {
namespace {

bool has_true_numbers(const State& state) {
  return std::ranges::all_of(state.seen.size, [&](Spot at) {
    const char shown = state.seen.at(at);
    return !glyph::is_number(shown) || (minefield::cell(state.layout, at) == glyph::clear &&
                                        shown == glyph::of(minefield::count_around(state.layout, at, glyph::mine)));
  });
}

std::string_view fault_in(const State& state) {
  using minefield::count_glyph;
  const View& seen = state.seen;
  if (!minefield::is_made_of(seen.board, seen.size, "012345678HF") || !seen.layout.empty()) {
    return "its board is not of its size";
  }
  if (!seen.size.contains(seen.first_click.value_or(Spot{})) || !seen.size.contains(seen.blast.value_or(Spot{}))) {
    return "a cell is off the board";
  }
  if (seen.flags != count_glyph(seen.board, glyph::flag) ||
      seen.opened + seen.flags + count_glyph(seen.board, glyph::covered) != seen.size.area()) {
    return "its counts are not those of its board";
  }
  if (seen.safe_cells() < 1 || (seen.phase == Phase::won) != (seen.opened == seen.safe_cells()) ||
      (seen.phase == Phase::lost) != seen.blast.has_value() ||
      (seen.phase == Phase::ready ? seen.opened + seen.flags > 0 : !seen.first_click)) {
    return "its phase does not fit its board";
  }
  if (seen.phase == Phase::ready && !seen.is_imported) {
    if (why_overfull(seen.shape(), seen.first_click, clearance_of(seen.start))) {
      return "its board has no room for its mines";
    }
    return state.layout.empty() ? "" : "it has mines before the first dig";
  }
  if (!minefield::is_made_of(state.layout, seen.size, "*.") || count_glyph(state.layout, glyph::mine) != seen.mines ||
      !has_true_numbers(state)) {
    return "its mines do not fit its numbers";
  }
  return "";
}

}  // namespace

Verdict validate(const Rules& /*rules*/, const State& state) {
  const std::string_view fault = fault_in(state);
  return fault.empty() ? Verdict::accept() : Verdict::refuse("the game is damaged: " + std::string(fault));
}

}  // namespace quarters::mines
