// The whole of an adventure, and the functions of the game contract over it.
#pragma once

#include "games/sweeper/rules/choices.hpp"
#include "games/sweeper/rules/events.hpp"
#include "games/sweeper/rules/setup.hpp"

namespace quarters::sweeper {

QUARTERS_ENUM(Stream, map, encounters, boards, loot, intents, insight, offers, events)

struct State {
  View seen;
  Rows layout;  ///< Empty outside a battle.
  /// Each floor's streams come afresh from this, so two players of one seed meet the same, however they got there.
  std::uint64_t key = 0;
  EnumMap<Stream, Rng> dice;

  static constexpr void fields(auto&& field) {
    field("seen", &State::seen, required);
    field("layout", &State::layout);
    field("key", &State::key);
    field("dice", &State::dice);
  }
};

State start(const Rules& rules, const Setup& setup);
Status status(const State& state);
Verdict apply(const Rules& rules, State& state, Seat seat, const Command& command, Sink& out);
/// Never called: the game always awaits a command.
inline void tick(const Rules& /*rules*/, State& /*state*/, Sink& /*out*/) {}
inline View view(const Rules& /*rules*/, const State& state, Seat /*seat*/) { return state.seen; }
/// The mines fit the numbers and what has been sensed. They are not held to a survey of rows or columns.
State imagine(const Rules& rules, const View& seen, Rng& rng);
/// Waits for the end of a battle, and for tables that still have all that the adventure holds.
Verdict reload(const Rules& rules, State& state);
Verdict validate(const Rules& rules, const State& state);
std::vector<Fact> facts(const Rules& rules, const State& state, Seat seat);
std::string narrate(const Rules& rules, const State& state, const Event& event);

}  // namespace quarters::sweeper
