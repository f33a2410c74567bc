// What a score means. These take only the view, so screens and bots may ask too.
#pragma once

#include <optional>

#include "games/pong/rules/view.hpp"

namespace quarters::pong {

QUARTERS_ENUM(PointName, love, fifteen, thirty, forty)

/// "Thirty-Love", "Thirty-All", "Deuce", "Advantage...", a tiebreak's "5-3", and "Win for...".
QUARTERS_ENUM(CallKind, score, all, deuce, advantage, tiebreak, win)

struct Call {
  CallKind kind{};
  BySeat<PointName> names{};  ///< Forty each from deuce on. A tiebreak's numbers are the view's `points`.
  Seat leader{};              ///< Who has the advantage, or has won.
};

Call call_of(const View& world);

/// The call in English, with seat 0 first.
ShortText call_text(const View& world);

/// The most that one point can decide. Each includes those before it.
QUARTERS_ENUM(Prize, point, game, set, match)

/// What the seat would win with the next point.
Prize prize_for(const Tuning& tuning, const View& world, Seat seat);

struct Stake {
  Prize prize{};
  Seat seat{};

  bool operator==(const Stake&) const = default;
};

/// A game, set or match point and whose it is; nothing for an ordinary point.
std::optional<Stake> stake_of(const Tuning& tuning, const View& world);

/// Who serves the next point.
Seat server_due(const View& world);

/// The speed multiplier once this many games have finished.
Multiplier multiplier_after(const Tuning& tuning, int games);

}  // namespace quarters::pong
