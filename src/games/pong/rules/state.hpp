// The whole of a match, and the functions of the game contract over it.
#pragma once

#include <string>
#include <vector>

#include "games/pong/rules/command.hpp"
#include "games/pong/rules/events.hpp"
#include "games/pong/rules/view.hpp"

namespace quarters::pong {

struct State {
  View world;  ///< `view` fills in its seat and its call.
  BySeat<Axis> held;
  Length passed_at;  ///< How far below the defender's centre the ball last passed its paddle.
  Rng serve_rng;

  static constexpr void fields(auto&& field) {
    field("world", &State::world, required);
    field("held", &State::held);
    field("passed_at", &State::passed_at, within(-10'000, 10'000));
    field("serve_rng", &State::serve_rng);
  }
};

using Sink = EventSink<Event>;

State start(const Rules& rules, const Setup& setup);
Status status(const State& state);
Verdict apply(const Rules& rules, State& state, Seat seat, const Command& command, Sink& out);
void tick(const Rules& rules, State& state, Sink& out);
View view(const Rules& rules, const State& state, Seat seat);
std::vector<Command> choices(const Rules& rules, const View& seen);
State imagine(const Rules& rules, const View& seen, Rng& rng);
Verdict reload(const Rules& rules, State& state);
Verdict validate(const Rules& rules, const State& state);
std::vector<Fact> facts(const Rules& rules, const State& state, Seat seat);
std::string narrate(const Rules& rules, const State& state, const Event& event);

}  // namespace quarters::pong
