#include "games/top/bots/tactics.hpp"

#include <algorithm>
#include <cmath>

#include "kernel/maths.hpp"

namespace quarters::top {
namespace {

/// The way to where something this fast would meet the rival.
Vec2 intercept(const Situation& now, Speed speed) {
  const float time = speed > Speed{} ? std::max(0.F, now.gap().value) / speed.value : 0;
  const Vec2 ahead = now.seen.position + now.seen.velocity * (std::min(time, now.spec.foresight.value) * now.spec.lead);
  return direction_or(clamp_length(ahead, (now.world.arena_radius - now.rival.radius).value) - now.me.position,
                      now.bearing());
}

/// Whether the rival's body or blades will be here before the bot could look again.
bool is_charged(const Situation& now) {
  const std::optional<Melee>& blades = now.world.loadout(now.rival).melee;
  const Metres reach = blades ? now.rival.radius * blades->reach : Metres{};
  return now.closing() > now.tuning.min_impact_speed &&
         now.gap() - reach < now.closing() * (now.spec.think_every + now.spec.reaction);
}

bool is_under_fire(const Situation& now) {
  return std::ranges::any_of(now.world.projectiles, [&](const Projectile& shot) {
    const Vec2 travel = (shot.velocity - now.me.velocity) * now.spec.foresight.value;
    return now.world.are_rivals(shot.seat, now.me.seat) &&
           time_of_impact(shot.position - now.me.position, travel, now.me.radius + shot.radius);
  });
}

/// With no blades to fear, a gun that fires a fan closes in until all of it lands.
Metres best_gap(const Situation& now, const Ranged& gun) {
  const Metres safe = std::min(gun.range, now.world.arena_radius) * now.spec.range_share;
  const float fan = unit_vector(to_radians(std::min(gun.spread, Degrees{180})) / 2).y;
  const bool closes_in = fan > 0 && !now.world.loadout(now.rival).melee;
  return closes_in ? std::min(safe, now.rival.radius / fan - now.rival.radius) : safe;
}

/// Circles the rival at that distance, on the side that has more room.
Vec2 keep_range(const Situation& now, Metres wanted) {
  const float approach = wanted > Metres{} ? std::clamp(2 * ((now.gap() - wanted) / wanted), -1.F, 1.F) : 1;
  Vec2 sideways = perpendicular(now.bearing());
  const Vec2 roomier = now.me.velocity * now.spec.foresight.value - now.me.position / 2;
  if (dot(sideways, roomier) < 0) {
    sideways = -sideways;
  }
  return direction_or(now.bearing() * approach + sideways * (1 - (std::abs(approach) / 2)), sideways);
}

/// Clockwise, well out from the middle.
Vec2 run_the_rim(const Situation& now) {
  const Vec2 out = direction_or(now.me.position, fixed_normal);
  const float shortfall = 0.8F - (length(now.me.position) / now.world.arena_radius.value);
  return direction_or(perpendicular(out) + out * (3 * shortfall), out);
}

/// Nothing when its temper leaves the choice to its build.
std::optional<Vec2> temperament(const Situation& now) {
  const bool is_far = now.gap() > now.spec.dash_range;
  switch (now.spec.temper) {
    case Temper::rusher:
      return intercept(now, now.cruise());
    case Temper::skirmisher:
      return !is_far && now.closing() < Speed{} ? std::optional(keep_range(now, now.spec.dash_range * 2.F))
                                                : std::nullopt;
    case Temper::camper:
      return length(now.seen.position) > now.spec.dash_range.value ? std::optional(clamp_length(-now.me.position, 1))
                                                                   : std::nullopt;
    case Temper::orbiter:
      return is_running(now.me.skill_cooldown) ? std::optional(run_the_rim(now)) : std::nullopt;
    case Temper::even:
      break;
  }
  return std::nullopt;
}

bool wants_skill(const Situation& now, const Skill& skill, bool is_brawler) {
  const bool is_near = now.gap() < now.spec.dash_range;
  const bool is_threatened = is_charged(now) || is_under_fire(now);
  const bool dashes = skill.dash && (is_brawler ? is_near && !is_shot_blocked(now) : is_charged(now));
  const bool blasts = skill.blast && now.gap() < skill.blast->reach;
  const bool buffs = skill.status && (skill.status->damage_in < unchanged ? is_threatened : is_near);
  const bool drops = skill.drop && now.gap() + now.me.radius > skill.drop->distance && (is_near || is_threatened);
  return dashes || blasts || buffs || drops || (skill.clone && is_near);
}

}  // namespace

Plan obvious_plan(const Situation& now, bool is_alert) {
  const Loadout& loadout = now.world.loadout(now.me);
  const bool is_brawler = loadout.melee || !loadout.ranged;
  const Vec2 suited = is_brawler || is_shot_blocked(now) ? intercept(now, now.cruise())
                                                         : keep_range(now, best_gap(now, *loadout.ranged));
  const Vec2 wanted = now.world.sudden_death ? suited : temperament(now).value_or(suited);
  return {.heading = find_way(now, wanted, is_alert) * length(wanted),
          .uses_skill = is_alert && loadout.skill && !is_running(now.me.skill_cooldown) &&
                        wants_skill(now, *loadout.skill, is_brawler)};
}

Steer carry_out(const Situation& now, const Plan& plan) {
  // With no friction, thrust must cancel the present velocity as well as add the wanted one. Speed already gained
  // along the heading is kept, and a dash goes straight where the stick points.
  const float speed = std::max(now.cruise().value, dot(now.me.velocity, plan.heading));
  const float gain = now.tuning.input_accel * now.spec.think_every.value;
  const Vec2 thrust = plan.uses_skill ? plan.heading : clamp_length((plan.heading * speed - now.me.velocity) / gain, 1);
  Steer steer = Steer::towards(thrust * now.spec.thrust);
  steer.skill = plan.uses_skill;
  return steer;
}

bool wants_fire(const Situation& now, Seconds lateness) {
  const std::optional<Ranged>& gun = now.world.loadout(now.me).ranged;
  if (!gun || now.gap() > gun->range) {
    return false;
  }
  // A cold gun is fired even if one pull overheats it.
  if (now.me.gun.heat > 0 &&
      now.me.gun.heat + (gun->heat_per_shot * static_cast<float>(gun->burst)) > now.spec.heat_limit) {
    return false;
  }
  // A shot that bounces is worth firing any way, while the gun is cool.
  if (gun->bounce > 0 && now.me.gun.heat < now.spec.heat_limit / 2) {
    return true;
  }
  const Radians half_width = angle_of({length(now.to_rival()), now.rival.radius.value});
  Radians off = turn_between(now.me.gun.aim, angle_of(now.to_rival()));
  Radians slack = half_width * 2.F;
  if (gun->aim == AimMode::follow_spin) {
    const Radians turn = turn_per_tick(now.tuning, now.world, now.me);
    off = turn_between(now.me.gun.aim + turn * (1 - lateness / now.world.dt),
                       angle_of(intercept(now, gun->projectile_speed)));
    slack = std::max(turn, half_width);
  }
  return std::abs(off.value) < slack.value && !is_shot_blocked(now);
}

}  // namespace quarters::top
