// The whole of a run, and the functions of the game contract over it.
#pragma once

#include <memory>

#include "games/pour/rules/bench.hpp"
#include "games/pour/rules/events.hpp"

namespace quarters::pour {

/// The sand of the pour under way. It can always be worked out again from `View::pouring`.
struct LiveSand {
  std::unique_ptr<Bench> bench;
  std::uint64_t key = 0;  ///< Which pour it holds.
  std::vector<int> told;  ///< Each link's count, when it was last reported.
};

struct State {
  View run;  ///< While a pour is under way, `view` fills in its beaker and grains.
  Rng deck_rng;
  Rng shop_rng;
  Rng sample_rng;
  Rng sand_rng;
  Rng boss_rng;
  std::uint64_t pour_key = 0;  ///< A hash of the run as this pour began.
  Scratch<LiveSand> live;
  QUARTERS_FIELDS(State, run, deck_rng, shop_rng, sample_rng, sand_rng, boss_rng, pour_key, live)
};

using Sink = EventSink<Event>;

State start(const Rules& rules, const Setup& setup);
Status status(const State& state);
Verdict apply(const Rules& rules, State& state, Seat seat, const Command& command, Sink& out);
void tick(const Rules& rules, State& state, Sink& out);
View view(const Rules& rules, const State& state, Seat seat);
State imagine(const Rules& rules, const View& seen, Rng& rng);
Verdict reload(const Rules& rules, State& state);
Verdict validate(const Rules& rules, const State& state);
std::vector<Fact> facts(const Rules& rules, const State& state, Seat seat);
std::string narrate(const Rules& rules, const State& state, const Event& event);

}  // namespace quarters::pour
