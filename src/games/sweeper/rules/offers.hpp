// What a pick or a shop lays out.
#pragma once

#include "games/sweeper/rules/view.hpp"

namespace quarters::sweeper {

/// Nothing that is held or locked, and nothing twice. Supplies stand in when the relics or feats run out, and
/// only those with a price are sold.
std::vector<Offer> draw_offers(const Rules& rules, const View& seen, Room room, Rng& rng);

}  // namespace quarters::sweeper
