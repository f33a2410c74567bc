// Who is met, and what each means to do next. The settlement carries it out.
#pragma once

#include "games/sweeper/rules/view.hpp"

namespace quarters::sweeper {

/// As one of a crowd of that many, which shares the health and the damage of one.
Enemy spawn(const Rules& rules, const View& seen, const Ref& id, std::size_t crowd);

std::vector<Enemy> draw_encounter(const Rules& rules, const View& seen, Room room, Rng& rng);

/// A move's numbers as that enemy makes it.
Move as_made_by(const Enemy& enemy, Move move);

/// Each zone is aimed where it covers most of the frontier that no other does, and of equals nearest to the hero.
void choose_intents(const Rules& rules, View& seen, Rng& rng);

/// Whether the hero stands in the zone, or has worked a cell in it.
bool is_caught(const View& seen, const Zone& zone);

/// Keeps that many cells of the frontier from the hero for this round, the nearest first.
void lock_cells(View& seen, int cells);

}  // namespace quarters::sweeper
