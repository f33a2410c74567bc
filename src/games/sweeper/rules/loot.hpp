// What lies on the covered cells. It is laid from the view alone, so it can say nothing about mines.
#pragma once

#include "games/sweeper/rules/view.hpp"

namespace quarters::sweeper {

std::vector<Loot> roll_loot(const Rules& rules, const View& seen, Rng& rng);

/// Whether the next settlement will collect it.
bool is_won(const View& seen, const Loot& loot);
/// Takes what is won off the board, and drops what was blown up.
std::vector<Ref> collect_loot(View& seen);
/// The pieces nearest to the hero. Returns how many there were to take.
int steal_loot(View& seen, int pieces);
/// Once a round.
void age_prizes(View& seen);

}  // namespace quarters::sweeper
