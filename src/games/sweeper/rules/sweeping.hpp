// Digging and sealing. It records facts and emits the board's three events, and knows nothing of what they lead to.
#pragma once

#include "games/sweeper/rules/economy.hpp"
#include "games/sweeper/rules/events.hpp"

namespace quarters::sweeper {

/// Opens a safe cell, and cascades.
void reveal(View& seen, const Rows& layout, Spot from, Sink& out);

/// Carries out a batch that has no objection. Returns how the round ended, if it did.
std::optional<Ending> sweep(View& seen, const Rows& layout, const Batch& batch, Sink& out);

void end_round(const View& seen, Ending ending, Sink& out);

/// Moves a covered cell's note on to the next mark.
void pencil(View& seen, Spot at);

}  // namespace quarters::sweeper
