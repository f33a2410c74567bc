#include "games/top/rules/state.hpp"

#include "games/top/rules/systems.hpp"

namespace quarters::top {
namespace {

void fight(const Rules& rules, State& state, Sink& out) {
  run_clock(rules, state, out);
  raise_pieces(state, out);
  steer(rules, state);
  attack(rules, state, out);
  integrate(rules, state);
  detect_contacts(rules, state);
  generate_events(rules, state);
  run_hooks(rules, state);
  apply_events(rules, state, out);
  expire(state, out);
  judge(rules, state, out);
}

}  // namespace

void tick(const Rules& rules, State& state, Sink& out) {
  clear_spent_clones(state);
  switch (state.world.phase) {
    case Phase::countdown:
      run_countdown(rules, state, out);
      break;
    case Phase::fight:
      fight(rules, state, out);
      break;
    case Phase::round_over:
      run_pause(rules, state, out);
      break;
  }
}

State start(const Rules& rules, const Setup& setup) {
  const Arena* listed = rules.arenas.find(setup.arena);
  const std::optional<Arena> arena = listed != nullptr ? *listed : setup.own_arena;
  State state{.world = {.dt = rules.tuning.dt,
                        .arena_radius = arena ? arena->radius : rules.tuning.arena_radius,
                        .mode = setup.mode,
                        .arena = arena,
                        .own_parts = setup.own_parts,
                        .rival = setup.rival},
              .intents = std::vector<Steer>(setup.builds.size()),
              .spawn_rng = Rng::stream(setup.seed, "spawn"),
              .shot_rng = Rng::stream(setup.seed, "shots")};
  const Rules all = rules.with(setup.own_parts);
  for (const Build& build : setup.builds) {
    state.world.tops.push_back({.id = state.entities.create(), .seat = seat_at(state.world.tops.size())});
    state.world.loadouts.push_back(equip(all, build));
  }
  begin_round(rules, state);
  return state;
}

Status status(const State& state) {
  const View& world = state.world;
  const std::optional<Seat> winner = world.is_over ? world.leader() : std::nullopt;
  Status now{.flow = world.is_over ? Flow::over : Flow::running, .seats = world.seats(), .tick_length = world.dt};
  for (std::size_t at = 0; winner && at < world.seats(); ++at) {
    now.winners |= world.side_of(seat_at(at)) == winner ? std::uint64_t{1} << at : 0;
  }
  return now;
}

Verdict apply(const Rules& /*rules*/, State& state, Seat seat, const Command& command, Sink& /*out*/) {
  if (state.world.is_over) {
    return Verdict::refuse("the match is over");
  }
  if (index(seat) >= state.intents.size()) {
    return Verdict::refuse("there is no such seat");
  }
  state.intents[index(seat)] = std::get<Steer>(command);
  return Verdict::accept();
}

View view(const Rules& /*rules*/, const State& state, Seat seat) {
  View seen = state.world;
  seen.seat = seat;
  return seen;
}

std::vector<Command> choices(const Rules& /*rules*/, const View& seen) {
  std::vector<Command> sample;
  if (seen.is_over) {
    return sample;
  }
  for (const float y : {0.F, -1.F, 1.F}) {
    for (const float x : {0.F, -1.F, 1.F}) {
      const Steer push = Steer::towards({x, y});
      sample.emplace_back(push);
      sample.emplace_back(Steer{.x = push.x, .y = push.y, .fire = true});
      sample.emplace_back(Steer{.x = push.x, .y = push.y, .skill = true});
    }
  }
  return sample;
}

State imagine(const Rules& /*rules*/, const View& seen, Rng& rng) {
  State state{.world = seen,
              .intents = std::vector<Steer>(seen.loadouts.size()),
              .log = std::vector<SeatLog>(seen.loadouts.size())};
  state.world.seat = {};
  state.spawn_rng.counter = rng.next();
  state.shot_rng.counter = rng.next();
  std::vector<EntityId> living;
  const auto gather = [&](const auto& things) {
    for (const auto& thing : things) {
      living.push_back(thing.id);
    }
  };
  gather(seen.tops);
  gather(seen.projectiles);
  gather(seen.obstacles);
  state.entities = Entities::holding(living);
  return state;
}

Verdict reload(const Rules& rules, State& state) {
  View& world = state.world;
  const Rules all = rules.with(world.own_parts);
  for (Loadout& loadout : world.loadouts) {
    if (!all.missing_part(loadout.build)) {
      loadout = equip(all, loadout.build);
    }
  }
  // A top may have grown into one.
  for (Obstacle& obstacle : world.obstacles) {
    obstacle.is_forming = obstacle.spec.is_lasting_solid();
  }
  for (Top& top : world.tops) {
    top.radius = world.stats(top).radius;
    top.hook_cooldowns.resize(top.is_clone() ? 0 : world.loadout(top).hooks.size());
    top.velocity = clamp_length(top.velocity, rules.tuning.max_speed.value);
    contain(rules.tuning, world.arena_radius, top);
  }
  return Verdict::accept();
}

Top* top_of(View& world, std::optional<EntityId> id) {
  const Top* found = id ? world.find_top(*id) : nullptr;
  return found != nullptr ? &world.tops[static_cast<std::size_t>(found - world.tops.data())] : nullptr;
}

}  // namespace quarters::top
