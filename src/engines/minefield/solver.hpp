// Each covered cell's exact chance of a mine, from the numbers and the total of mines.
#pragma once

#include "engines/minefield/board.hpp"
#include "engines/minefield/budget.hpp"
#include "engines/minefield/ways.hpp"
#include "kernel/rng.hpp"

namespace quarters::minefield {

/// `estimated`: the budget ran out. What is called certain is still certain, but the other chances are rough.
QUARTERS_ENUM(Finding, exact, estimated, contradictory)

struct Analysis {
  Finding finding = Finding::contradictory;
  Position known;       ///< With each cell that is certain marked as `mine` or `safe`.
  Grid<double> chance;  ///< Zero for an open cell.
  Ways layouts;         ///< That fit the position.
  Steps work;           ///< Taken from the budget.

  /// The cells marked with that face, in row order.
  [[nodiscard]] std::vector<Spot> all(Face face) const;
  /// The least chance of a mine among the cells that are not open; 1 if all of them are mines.
  [[nodiscard]] double least_chance() const;
};

/// Enough for any position that play leads to on the standard boards, and a tenth of a second at the worst.
constexpr Steps usual_budget{5'000'000};

Analysis analyse(Position position, Steps steps = usual_budget);

/// A layout that fits the position, all being equally likely. Nothing if there is none, or the budget runs out.
std::optional<Layout> draw_layout(Position position, Rng& rng, Steps steps = usual_budget);
/// The same, for a game's `imagine`. Throws an `Error` in place of giving nothing.
Layout imagine_layout(Position position, Rng& rng, Steps steps = usual_budget);

}  // namespace quarters::minefield
