// Bazaar, a game for testing the lab's statistics, in which each item's true worth is known.
//
// A run has a hidden luck from 0 to 1, and is offered an item at each of four stalls. It is lost after the first if its
// luck is over 0.6 plus what its items are worth, and won at the end if its luck is under 0.3 plus that. `charm` is
// worth what the tuning says and the rest nothing. The bot never takes `dud`, and `late` is never at the first stall,
// so those who take it are survivors.
#pragma once

#include "lab/plan.hpp"

namespace quarters::lab {

/// `tuning` is TOML with any of `charm`, `stalls`, `charm_name` and `is_defining`. No stalls means that it never ends.
Batch bazaar_batch(const std::string& tuning, Batch::Request request);

}  // namespace quarters::lab
