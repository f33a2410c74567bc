// What a pick or a shop lays out.
#pragma once

#include "games/sweeper/rules/view.hpp"

namespace quarters::sweeper {

/// All of that shelf that the room could offer.
std::vector<Ref> pool_of_offers(const Rules& rules, const View& seen, Shelf shelf, Room room);

/// Nothing that is held or locked, and nothing twice. Supplies stand in when the relics or feats run out, and
/// only those with a price are sold.
std::vector<Offer> draw_offers(const Rules& rules, const View& seen, Room room, Rng& rng);

}  // namespace quarters::sweeper
