// Marbles, a turn-based game for tests, with hidden cards and a roll that is simulated between decisions.
//
// Two seats take turns to `play {card}` from a hidden hand. The marble then rolls for a time set by the card, scoring
// a random amount on each tick. The higher score wins once the cards run out. New tables wait until a roll ends.
#pragma once

#include "host/game_type.hpp"

namespace quarters::testing {

const host::GameType& marbles();

}  // namespace quarters::testing
