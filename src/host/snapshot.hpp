// A saved game: its state by named fields, with the tables in force.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kernel/game.hpp"
#include "kernel/value.hpp"

namespace quarters::host {

using Milliseconds = Quantity<struct MillisecondsUnit, std::int64_t>;

constexpr Seconds to_seconds(Milliseconds time) { return Seconds{static_cast<float>(time.value) / 1000}; }
using quarters::to_seconds;

constexpr Limit any_count = within(0, 1e15);

/// Why a game sets no records and unlocks nothing.
QUARTERS_ENUM(Mark, taken_over, modded, tuned, chosen_seed, repeated_daily, prearranged, helped)

/// What a game is, apart from how it stands.
struct Heading {
  std::string game;
  Value setup;
  std::vector<Player> players;
  std::vector<Mark> marks;
  std::string daily;               ///< The date whose challenge this is, if it is one.
  Catalogue<std::string> settled;  ///< Options that play has decided, which a code for this game must give too.

  static constexpr void fields(auto&& field) {
    field("game", &Heading::game, required);
    field("setup", &Heading::setup, required);
    field("players", &Heading::players);
    field("marks", &Heading::marks);
    field("daily", &Heading::daily);
    field("settled", &Heading::settled);
  }
};

struct Snapshot {
  Heading heading;
  Value tables;
  Ticks tick;
  Milliseconds played;
  Value state;

  static constexpr void fields(auto&& field) {
    field("heading", &Snapshot::heading, required);
    field("tables", &Snapshot::tables, required);
    field("tick", &Snapshot::tick, any_count);
    field("played", &Snapshot::played, any_count);
    field("state", &Snapshot::state, required);
  }
};

std::string pack(const Snapshot& snapshot);

/// Throws an `Error` that says what is wrong with the bytes.
Snapshot unpack_snapshot(std::string_view bytes);

}  // namespace quarters::host
