// Makes boards that logic alone solves from their opening.
#pragma once

#include "engines/minefield/scatter.hpp"
#include "engines/minefield/sweep.hpp"

namespace quarters::minefield {

/// What a board must be like besides being solvable. Whatever is left out is not asked.
struct Demands {
  Pattern pattern = Pattern::even;
  Logic logic = Logic::pair;  ///< The deepest that it may take.
  int fewest_hard_steps = 0;  ///< Times that one number at a time is not enough.
  int smallest_opening = 0;
  std::optional<int> largest_opening;
  std::optional<int> most_given_mines;  ///< That the opening proves with no dig.
  std::optional<int> most_easy_mines;   ///< That are found before the first hard step.

  static constexpr void fields(auto&& field) {
    constexpr Limit any_cells = within(0, longest_side * longest_side);
    field("pattern", &Demands::pattern);
    field("logic", &Demands::logic);
    field("fewest_hard_steps", &Demands::fewest_hard_steps, any_cells);
    field("smallest_opening", &Demands::smallest_opening, any_cells);
    field("largest_opening", &Demands::largest_opening, any_cells);
    field("most_given_mines", &Demands::most_given_mines, any_cells);
    field("most_easy_mines", &Demands::most_easy_mines, any_cells);
  }
  bool operator==(const Demands&) const = default;
};

struct Request {
  Shape shape;
  std::optional<Spot> first_click;  ///< Anywhere, if left out. No mine touches it.
  Demands demands;
  Steps budget{40'000'000};  ///< Under half a second.
};

/// Why that many mines cannot be laid clear of such a first click, if they cannot. With no click it allows for any.
std::optional<std::string> why_overfull(Shape shape, std::optional<Spot> first_click, int clearance);

/// Throws an `Error` that says why, if there can be no such board or none was found within the budget.
Board generate(const Request& request, Rng& rng);

}  // namespace quarters::minefield
