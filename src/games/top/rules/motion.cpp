// Thrust and motion on a floor with no friction.
#include <algorithm>

#include "games/top/rules/systems.hpp"
#include "kernel/maths.hpp"

namespace quarters::top {
namespace {

void push(const Tuning& tuning, const View& world, Top& top, Vec2 thrust) {
  const float full_gain = tuning.input_accel * world.dt.value;
  const float slow = top.strongest_slow().ratio;
  // Thrust cannot add to a speed that a dash or a bounce took past the cap, and only a slow takes it away.
  const float kept = length(top.velocity) - (slow > 0 ? full_gain : 0);
  const float cap = std::max(thrust_cap(tuning, world, top).value, kept);
  top.velocity += thrust * (full_gain * world.stats(top).accel.value * (1 - slow));
  top.velocity = clamp_length(top.velocity, std::min(cap, tuning.max_speed.value));
}

/// Straight at the nearest rival, cancelling any drift to the side.
Vec2 clones_thrust(const View& world, const Top& clone) {
  const Vec2 way = world.way_to_rival(clone, {});
  return clamp_length(way * std::max(world.stats(clone).move_speed.value, length(clone.velocity)) - clone.velocity, 1);
}

void feel_the_floor(const Tuning& tuning, const View& world, Top& top) {
  for (const Obstacle& zone : world.obstacles) {
    if ((zone.spec.boost != 0 || zone.spec.pull != 0) && world.holds(zone, top)) {
      const Vec2 force =
          zone.facing * zone.spec.boost + direction_or(zone.position - top.position, {}) * zone.spec.pull;
      top.velocity = clamp_length(top.velocity + force * world.dt.value, tuning.max_speed.value);
    }
  }
}

Radians next_aim(const View& world, const Top& top) {
  const std::optional<Ranged>& ranged = world.loadout(top).ranged;
  if (!ranged || top.is_clone()) {
    return top.angle;
  }
  switch (ranged->aim) {
    case AimMode::follow_spin:
      break;
    case AimMode::seek_nearest_target: {
      const Top* rival = world.nearest_rival(top);
      if (rival == nullptr || !top.can_act()) {
        return top.gun.aim;
      }
      const Radians most = to_radians(Degrees{ranged->turn_rate.value * world.dt.value});
      const Radians wanted = turn_between(top.gun.aim, angle_of(rival->position - top.position));
      return wrap(top.gun.aim + std::clamp(wanted, -most, most));
    }
  }
  return top.angle;
}

void move(const Tuning& tuning, const View& world, Top& top, Sweep& sweep) {
  sweep.turned = turn_per_tick(tuning, world, top);
  if (top.angle + sweep.turned >= full_turn) {
    top.hits_this_rotation = 0;
  }
  top.angle = wrap(top.angle + sweep.turned);
  top.position += top.velocity * world.dt.value;
  if (is_running(top.knocked)) {
    top.position += top.knock_step;
    count_down(top.knocked);
  }
}

}  // namespace

void steer(const Rules& rules, State& state) {
  View& world = state.world;
  for (Top& top : world.tops) {
    if (top.out) {
      continue;
    }
    const Vec2 thrust = top.is_clone() ? clones_thrust(world, top) : state.intents[index(top.seat)].thrust();
    push(rules.tuning, world, top, top.can_act() ? thrust : Vec2{});
    feel_the_floor(rules.tuning, world, top);
  }
}

void integrate(const Rules& rules, State& state) {
  View& world = state.world;
  std::vector<Sweep>& sweeps = state.pipeline->sweeps;
  sweeps.clear();
  for (Top& top : world.tops) {
    Sweep& sweep = sweeps.emplace_back(Sweep{.from = top.position, .from_angle = top.angle});
    if (!top.out) {
      move(rules.tuning, world, top, sweep);
    }
  }
  // Only once all have moved, so that no seat aims at where another was.
  for (Top& top : world.tops) {
    top.gun.aim = next_aim(world, top);
  }
  for (Projectile& shot : world.projectiles) {
    shot.position += shot.velocity * world.dt.value;
    count_down(shot.left);
  }
}

}  // namespace quarters::top
