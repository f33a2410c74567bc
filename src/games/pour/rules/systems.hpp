// The parts of the rules that change a run. Each takes a command that `allows` has passed.
#pragma once

#include "games/pour/rules/state.hpp"

namespace quarters::pour {

// rounds.cpp
void announce_bosses(const Rules& rules, State& state);
void begin_round(const Rules& rules, State& state, Sink& out);
void discard(const Rules& rules, State& state, int vial, Sink& out);
/// Draws a new vial, or ends the round.
void after_pour(const Rules& rules, State& state, Sink& out);
/// To the bargain or the shop before the next round.
void move_on(const Rules& rules, State& state, Sink& out);
void end_run(State& state, event::Cause cause, Sink& out);
void fire(Trigger trigger, const Rules& rules, View& run, Sink& out);
void note_feat(View& run, Feat feat, double value);

// pouring.cpp
void begin_pour(const Rules& rules, State& state, const command::Pour& pour, Sink& out);
void step_pour(const Rules& rules, State& state, Sink& out);
void show_sand(const Rules& rules, const State& state, View& seen);
std::uint64_t key_of(const View& run);

// shop.cpp
/// Whether it is unlocked and due, and neither held nor on show.
bool can_be_offered(const Rules& rules, const View& run, Ware ware, const Entry<Item>& entry);
void open_shop(const Rules& rules, State& state);
bool offer_bargain(const Rules& rules, State& state);
void buy(const Rules& rules, State& state, int offer, Sink& out);
void pick(const Rules& rules, State& state, std::optional<int> offer, Sink& out);
void sell(const Rules& rules, View& run, int catalyst, Sink& out);
void reroll(const Rules& rules, State& state, Sink& out);

}  // namespace quarters::pour
