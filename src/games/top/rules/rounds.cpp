// The match around the fight: countdown, sudden death, who won the round, and what comes next.
#include <algorithm>
#include <cmath>

#include "games/top/rules/systems.hpp"
#include "kernel/maths.hpp"

namespace quarters::top {
namespace {

/// Between fights the tops still turn, glide and bounce, but nothing hurts.
void coast(const Rules& rules, State& state) {
  integrate(rules, state);
  detect_contacts(rules, state);
}

int whole_seconds(const View& world, Ticks time) {
  const std::int64_t second = std::max(Ticks{1}, world.ticks(Seconds{1})).value;
  return static_cast<int>((time.value + second - 1) / second);
}

void log_spin(State& state) {
  for (std::size_t at = 0; at < state.log.size(); ++at) {
    state.log[at].spin.push_back(state.world.tops[at].spin);
  }
}

/// The side whose tops have the largest mean share of their spin left, unless two have the same.
std::optional<Seat> healthiest(const View& world) {
  std::size_t best = 0;
  bool is_tied = true;
  float most = 0;
  for (std::size_t side = 0; side < world.sides(); ++side) {
    float sum = 0;
    float members = 0;
    for (std::size_t at = side; at < world.seats(); at += world.sides()) {
      sum += world.spin_share(world.tops[at]);
      ++members;
    }
    if (const float share = sum / members; share >= most) {
      best = side;
      is_tied = share == most;
      most = share;
    }
  }
  return is_tied ? std::nullopt : std::optional(seat_at(best));
}

/// An arena's pads are kept clear. In an empty ring the tops are evenly spaced, and a crowd makes several circles.
Vec2 starting_spot(const Tuning& tuning, const View& world, const Top& top) {
  const float inside = (world.arena_radius - top.radius).value;
  if (world.arena && world.seats() <= pad_count) {
    return clamp_length(world.arena->pad(index(top.seat) * pad_count / world.seats()), inside);
  }
  const float share = static_cast<float>(index(top.seat)) / static_cast<float>(world.seats());
  const float stagger = world.seats() > pad_count ? 1 - (0.2F * static_cast<float>(index(top.seat) % 4)) : 1;
  return unit_vector(half_turn + full_turn * share) *
         std::min(world.arena_radius.value * tuning.spawn_share * stagger, inside);
}

void end_round(const Rules& rules, State& state, Ending ending, Sink& out) {
  View& world = state.world;
  log_spin(state);
  const std::optional<Seat> winner = healthiest(world);
  world.rounds.push_back({.winner = winner, .ending = ending, .length = world.clock, .seats = state.log});
  world.phase = Phase::round_over;
  world.phase_left = world.ticks(rules.tuning.round_pause);
  for (Projectile& shot : world.projectiles) {
    shot.left = {};
  }
  for (Obstacle& obstacle : world.obstacles) {
    obstacle.expires_at = obstacle.owner ? world.clock : obstacle.expires_at;
  }
  for (Top& clone : std::span(world.tops).subspan(world.seats())) {
    dismiss_clone(clone, out);
  }
  expire(state, out);
  out.emit(event::RoundEnded{.round = world.round, .winner = winner, .ending = ending});
}

bool is_decided(const Tuning& tuning, const View& world) {
  const std::optional<Seat> leader = world.leader();
  return world.round >= tuning.max_rounds || (leader && world.wins(*leader) >= tuning.rounds_to_win);
}

}  // namespace

void begin_round(const Rules& rules, State& state) {
  View& world = state.world;
  world.phase = Phase::countdown;
  world.phase_left = world.ticks(rules.tuning.countdown);
  world.clock = {};
  world.sudden_death = false;
  world.safe_radius = world.arena_radius;
  state.cooldowns.clear();
  state.log.assign(world.seats(), {});
  for (const Obstacle& obstacle : std::exchange(world.obstacles, {})) {
    state.entities.destroy(obstacle.id);
  }
  Sink unheard;
  raise_pieces(state, unheard);
  for (Top& top : world.tops) {
    const Loadout& loadout = world.loadout(top);
    const Radians angle = wrap(full_turn * state.spawn_rng.unit());
    top.radius = loadout.stats.radius;
    top = {.id = top.id,
           .seat = top.seat,
           .position = starting_spot(rules.tuning, world, top),
           .radius = loadout.stats.radius,
           .spin = loadout.stats.spin_hp_max,
           .angle = angle,
           .gun = {.aim = angle}};
    // A periodic hook waits out one period, so that nothing is dropped on the starting spots.
    for (const FittedHook& fitted : loadout.hooks) {
      top.hook_cooldowns.push_back(fitted.trigger == Trigger::on_tick ? world.ticks(fitted.hook.cooldown) : Ticks{});
    }
  }
  for (SeatLog& log : state.log) {
    log.spin.reserve(static_cast<std::size_t>(world.ticks(rules.tuning.round_limit) / log_period) + 2);
  }
  log_spin(state);
}

void run_countdown(const Rules& rules, State& state, Sink& out) {
  View& world = state.world;
  const int seconds = whole_seconds(world, world.phase_left);
  const bool is_first = world.phase_left == world.ticks(rules.tuning.countdown);
  if (seconds > 0 && (is_first || seconds != whole_seconds(world, world.phase_left + Ticks{1}))) {
    out.emit(event::Countdown{.seconds = seconds});
  }
  coast(rules, state);
  count_down(world.phase_left);
  if (!is_running(world.phase_left)) {
    world.phase = Phase::fight;
    out.emit(event::RoundStarted{.round = world.round});
  }
}

void run_clock(const Rules& rules, State& state, Sink& out) {
  View& world = state.world;
  world.clock += Ticks{1};
  const Ticks overtime = world.clock - world.ticks(rules.tuning.sudden_death_at);
  if (overtime < Ticks{0} && !world.sudden_death) {
    return;
  }
  if (!world.sudden_death) {
    out.emit(event::SuddenDeath{});
  }
  world.sudden_death = overtime >= Ticks{0};
  const float closed = std::clamp(world.seconds(overtime) / rules.tuning.ring_close_time, 0.F, 1.F);
  world.safe_radius = world.arena_radius * (1 - closed);
}

void judge(const Rules& rules, State& state, Sink& out) {
  View& world = state.world;
  Crowd sides = 0;
  for (Top& top : std::span(world.tops).first(world.seats())) {
    if (top.spin > Spin{}) {
      sides |= Crowd{1} << index(world.side_of(top.seat));
    } else if (!top.out) {
      top.out = true;
      top.velocity = {};
      top.knocked = {};
      out.emit(event::Knockout{.dst = top.id, .kind = state.log[index(top.seat)].last_blow});
    }
  }
  if ((sides & (sides - 1)) == 0) {
    end_round(rules, state, sides != 0 ? Ending::knockout : Ending::double_knockout, out);
  } else if (world.clock >= world.ticks(rules.tuning.round_limit)) {
    end_round(rules, state, Ending::time, out);
  } else if (world.clock.value % log_period.value == 0) {
    log_spin(state);
  }
}

void run_pause(const Rules& rules, State& state, Sink& out) {
  View& world = state.world;
  coast(rules, state);
  count_down(world.phase_left);
  if (is_running(world.phase_left)) {
    return;
  }
  if (is_decided(rules.tuning, world)) {
    world.is_over = true;
    out.emit(event::MatchEnded{.winner = world.leader()});
  } else {
    ++world.round;
    begin_round(rules, state);
  }
}

}  // namespace quarters::top
