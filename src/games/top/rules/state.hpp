// The whole of a match, and the functions of the game contract over it.
#pragma once

#include <string>
#include <vector>

#include "games/top/rules/command.hpp"
#include "games/top/rules/events.hpp"
#include "games/top/rules/pipeline.hpp"
#include "games/top/rules/setup.hpp"
#include "games/top/rules/view.hpp"

namespace quarters::top {

QUARTERS_ENUM(Touch, body, wall, blade)

/// Keeps a pair that has just touched from hurting again at once.
struct Cooldown {
  Touch touch{};
  EntityId a{};
  EntityId b{};
  Ticks until;

  static constexpr void fields(auto&& field) {
    field("touch", &Cooldown::touch);
    field("a", &Cooldown::a);
    field("b", &Cooldown::b);
    field("until", &Cooldown::until, any_timer);
  }
};

struct State {
  View world;
  std::vector<Steer> intents;  ///< By seat.
  Entities entities;
  std::vector<Cooldown> cooldowns;
  std::vector<SeatLog> log;  ///< Of the round in progress, by seat.
  Rng spawn_rng;
  Rng shot_rng;
  Scratch<Pipeline> pipeline;

  static constexpr void fields(auto&& field) {
    field("world", &State::world, required);
    field("intents", &State::intents);
    field("entities", &State::entities);
    field("cooldowns", &State::cooldowns);
    field("log", &State::log);
    field("spawn_rng", &State::spawn_rng);
    field("shot_rng", &State::shot_rng);
    field("pipeline", &State::pipeline);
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

}  // namespace quarters::top
