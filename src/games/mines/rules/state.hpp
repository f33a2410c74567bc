// The whole of a game, and the functions of the game contract over it.
#pragma once

#include "games/mines/rules/view.hpp"

namespace quarters::mines {

struct State {
  View seen;    ///< `view` fills in its layout at the end.
  Rows layout;  ///< Empty until the first dig, unless the board came from outside.
  Rng board_rng;

  static constexpr void fields(auto&& field) {
    field("seen", &State::seen, required);
    field("layout", &State::layout);
    field("board_rng", &State::board_rng);
  }
};

using Sink = EventSink<Event>;

State start(const Rules& rules, const Setup& setup);
Status status(const State& state);
Verdict apply(const Rules& rules, State& state, Seat seat, const Command& command, Sink& out);
/// Never called: the game always awaits a command.
inline void tick(const Rules& /*rules*/, State& /*state*/, Sink& /*out*/) {}
View view(const Rules& rules, const State& state, Seat seat);
/// Every layout that fits the numbers is as likely as any other, whether or not it would need a guess.
State imagine(const Rules& rules, const View& seen, Rng& rng);
/// Nothing in a game is derived from the tables.
inline Verdict reload(const Rules& /*rules*/, State& /*state*/) { return Verdict::accept(); }
Verdict validate(const Rules& rules, const State& state);
std::vector<Fact> facts(const Rules& rules, const State& state, Seat seat);
std::string narrate(const Rules& rules, const State& state, const Event& event);
/// The first click, once it is made, since the board depends on it.
Options settled_options(const State& state);

}  // namespace quarters::mines
