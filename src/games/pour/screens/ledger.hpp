// All that a run holds, on one card: the deck, the reactions' levels, and the upgrades.
#pragma once

#include "games/pour/screens/cards.hpp"

namespace quarters::pour {

/// Returns false once it is closed.
bool draw_ledger(const Scene& scene);

}  // namespace quarters::pour
