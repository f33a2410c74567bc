// Pulling the trigger and using the skill.
#include <algorithm>

#include "games/top/rules/systems.hpp"

namespace quarters::top {
namespace {

constexpr Vec2 rightwards{1, 0};

void work_gun(const Rules& rules, State& state, Top& top, const Ranged& ranged, bool wants_fire) {
  Gun& gun = top.gun;
  count_down(gun.reloading);
  // At the usual rate, holding the trigger through every overheat would fire as much as careful bursts do.
  const float cooling = ranged.cooling_per_sec * (gun.overheated ? rules.tuning.overheat_cooling_share : 1);
  gun.heat = std::max(0.F, gun.heat - (cooling * state.world.dt.value));
  gun.overheated = gun.overheated && gun.heat > rules.tuning.overheat_clears_at;
  // A burst goes on without the trigger, but not through a stun or an overheat.
  gun.burst_left = top.can_act() && !gun.overheated ? gun.burst_left : 0;
  if ((wants_fire || gun.burst_left > 0) && gun.is_ready()) {
    gun.burst_left = (gun.burst_left > 0 ? gun.burst_left : ranged.burst) - 1;
    const Multiplier rate = state.world.stats(top).fire_rate * top.status_factor(&StatusSpec::fire_rate);
    const Bounds bounds = rules.tuning.limits[Stat::fire_rate];
    const Seconds reload{1 / (ranged.shots_per_sec * std::clamp(rate.value, bounds.min, bounds.max))};
    gun.reloading = state.world.ticks(gun.burst_left > 0 ? ranged.burst_gap : reload);
    state.pipeline->push(
        rules.tuning,
        pending::SpawnProjectile{.src = &top, .spec = &ranged, .pellets = ranged.pellets, .spread = ranged.spread});
  }
}

/// Where the player pushes; failing that, at the nearest rival.
Vec2 dash_direction(const View& world, const Top& top, Vec2 thrust) {
  return direction_or(thrust, world.way_to_rival(top, rightwards));
}

void set_off(const Rules& rules, State& state, Top& top, const Blast& blast) {
  for (Top& other : state.world.tops) {
    const Vec2 apart = other.position - top.position;
    if (other.out || !state.world.are_rivals(other.seat, top.seat) ||
        length(apart) > (top.radius + blast.reach + other.radius).value) {
      continue;
    }
    const Vec2 away = direction_or(apart, rightwards);
    state.pipeline->push_blow(rules.tuning,
                              {.src = &top,
                               .dst = &other,
                               .kind = DamageKind::skill,
                               .amount = blast.damage,
                               .point = other.position - away * other.radius.value},
                              blast.controls, away);
  }
}

void use_skill(const Rules& rules, State& state, Top& top, const Skill& skill, Sink& out) {
  top.skill_cooldown = state.world.ticks(skill.cooldown);
  out.emit(event::SkillUsed{.src = top.id});
  if (skill.dash) {
    const Vec2 direction = dash_direction(state.world, top, state.intents[index(top.seat)].thrust());
    top.velocity = direction * std::min(*skill.dash, rules.tuning.max_speed).value;
  }
  if (skill.status) {
    state.pipeline->push(rules.tuning, pending::ApplyStatus{.src = &top, .dst = &top, .spec = &*skill.status});
  }
  if (skill.blast) {
    set_off(rules, state, top, *skill.blast);
  }
  if (skill.clone) {
    state.pipeline->push(rules.tuning, pending::SpawnClone{.seat = top.seat, .spec = &*skill.clone});
  }
  if (skill.drop) {
    const Vec2 facing = dash_direction(state.world, top, {});
    state.pipeline->push(rules.tuning,
                         pending::SpawnObstacle{.src = &top,
                                                .spec = &skill.drop->obstacle,
                                                .position = top.position + facing * skill.drop->distance.value,
                                                .facing = facing});
  }
}

}  // namespace

void attack(const Rules& rules, State& state, Sink& out) {
  for (Top& top : std::span(state.world.tops).first(state.world.seats())) {
    const Loadout& loadout = state.world.loadout(top);
    const Steer intent = top.can_act() ? state.intents[index(top.seat)] : Steer{};
    if (loadout.ranged) {
      work_gun(rules, state, top, *loadout.ranged, intent.fire);
    }
    count_down(top.skill_cooldown);
    if (loadout.skill && intent.skill && !is_running(top.skill_cooldown)) {
      use_skill(rules, state, top, *loadout.skill, out);
    }
  }
}

}  // namespace quarters::top
