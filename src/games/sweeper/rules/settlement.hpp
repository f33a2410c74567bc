// The seven stages that end a round. They read only the view and draw no dice, so a forecast is exact.
#pragma once

#include "games/sweeper/rules/events.hpp"
#include "games/sweeper/rules/view.hpp"

namespace quarters::sweeper {

QUARTERS_ENUM(Outcome, next_round, new_board, won, lost)

/// `steps` may be null.
Outcome settle(const Rules& rules, View& seen, Ending ending, Steps* steps);

/// "If you stop now".
struct Forecast {
  Steps steps;
  Outcome outcome = Outcome::next_round;
  View after;
};

Forecast forecast(const Rules& rules, const View& seen);

/// What one more seal would add to this round's power, after that many.
Health seal_worth(const View& seen, int seals_before);

/// One blow of an enemy, with its statuses and the hero's, before block.
Health blow_from(const Rules& rules, const View& seen, const Enemy& enemy, Health base);

}  // namespace quarters::sweeper
