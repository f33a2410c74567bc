// A game in words and in numbers.
#include <fmt/core.h>

#include "engines/minefield/measures.hpp"
#include "games/mines/rules/state.hpp"
#include "kernel/overloaded.hpp"

namespace quarters::mines {

std::string narrate(const Rules& /*rules*/, const State& state, const Event& event) {
  const int left = state.seen.safe_cells() - state.seen.opened;
  return match(
      event, [](const event::CellRevealed& /*minor*/) { return std::string(); },
      [](const event::FlagChanged& flag) {
        return fmt::format("{} {},{}", flag.is_planted ? "Flags" : "Takes the flag off", flag.x, flag.y);
      },
      [&](const event::Swept& swept) {
        return fmt::format("{},{} opens {} cell{}; {} to go", swept.x, swept.y, swept.cells,
                           swept.cells == 1 ? "" : "s", left);
      },
      [&](const event::Exploded& blast) {
        return fmt::format("{},{} is a mine, with {} safe cell{} to go", blast.x, blast.y, left, left == 1 ? "" : "s");
      },
      [](const event::Cleared& cleared) { return fmt::format("The board is cleared in {} clicks", cleared.clicks); });
}

std::vector<Fact> facts(const Rules& /*rules*/, const State& state, Seat /*seat*/) {
  const View& seen = state.seen;
  minefield::Clicks needed;
  minefield::Clicks made;
  if (seen.is_over()) {
    const minefield::Layout layout = minefield::layout_of(state.layout);
    needed = clicks_for(layout);
    made = seen.phase == Phase::won ? needed : clicks_made(layout, seen.position());
  }
  return {fact("width", seen.size.width),
          fact("height", seen.size.height),
          fact("mines", seen.mines),
          fact("no_guess", seen.start == Start::no_guess && !seen.is_imported),
          fact("cleared", static_cast<double>(seen.opened) / seen.safe_cells()),
          fact("bbbv", needed.bbbv),
          fact("bbbv_done", made.bbbv),
          fact("clicks", seen.clicks)};
}

}  // namespace quarters::mines
