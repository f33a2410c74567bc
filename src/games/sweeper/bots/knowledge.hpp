// What a bot has worked out about the covered cells.
#pragma once

#include "games/sweeper/rules/view.hpp"

namespace quarters::sweeper {

struct Knowledge {
  std::vector<Spot> mines;
  std::vector<Spot> safe;
  std::vector<Spot> telling;  ///< The safe cells whose numbers would say something new.

  [[nodiscard]] bool has(Spot at) const { return holds(mines, at) || holds(safe, at); }
  [[nodiscard]] bool is_stuck() const { return mines.empty() && telling.empty(); }
};

Knowledge study(const BotSpec& spec, const View& seen, Rng& rng);

/// The cells of the frontier, safest first, by the worst that any one number says of each.
std::vector<Spot> guesses(const View& seen);

}  // namespace quarters::sweeper
