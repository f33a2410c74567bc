// The systems of a tick, in the order in which they run. They hold no state of their own.
#pragma once

#include "games/top/rules/state.hpp"

namespace quarters::top {

/// Held input, a clone's will and the floor's forces become speed.
void steer(const Rules& rules, State& state);
/// Held input becomes shots and skills.
void attack(const Rules& rules, State& state, Sink& out);
/// Moves and turns everything.
void integrate(const Rules& rules, State& state);
/// Finds what touched on the way, and bounces it. Never changes spin.
void detect_contacts(const Rules& rules, State& state);
/// Contacts and time become pending events.
void generate_events(const Rules& rules, State& state);
/// Parts, then statuses, then the floor, then the global rules, may each change a pending event or add more.
void run_hooks(const Rules& rules, State& state);
/// The only place where spin changes.
void apply_events(const Rules& rules, State& state, Sink& out);
/// Removes what has run out.
void expire(State& state, Sink& out);

// The match around the fight.
void begin_round(const Rules& rules, State& state);
void run_countdown(const Rules& rules, State& state, Sink& out);
void run_clock(const Rules& rules, State& state, Sink& out);
void judge(const Rules& rules, State& state, Sink& out);
void run_pause(const Rules& rules, State& state, Sink& out);

/// Keeps a top inside the wall, reflecting it if it was heading out. Returns the speed at which it hit.
Speed contain(const Tuning& tuning, Metres arena_radius, Top& top);

/// Null, and counted as dropped, if there is no room for it. `owner` is null for the arena's own.
const Obstacle* place_obstacle(State& state, const ObstacleSpec& spec, Vec2 position, Vec2 facing, const Top* owner);
/// Those of the arena's pieces that are due on this tick.
void raise_pieces(State& state, Sink& out);
/// In place of any other that the seat has.
void spawn_clone(State& state, Seat seat, const Clone& spec, Sink& out);
void dismiss_clone(Top& clone, Sink& out);
void clear_spent_clones(State& state);

/// Null for the arena. What a shot, status or obstacle belongs to is never a clone, so it is there all match.
Top* top_of(View& world, std::optional<EntityId> id);

}  // namespace quarters::top
