// Steers round whatever stands in the ring, judging each thing by what it does.
#include "games/top/bots/tactics.hpp"
#include "kernel/maths.hpp"

namespace quarters::top {
namespace {

constexpr int ways_tried = 16;
/// In the same measure as a detour, for which a right angle costs 1.
constexpr float cost_of_a_solid = 2.5F;
constexpr float cost_of_a_hazard = 1.2F;
constexpr float worth_of_a_boon = 0.3F;
/// Keeps it going round an obstacle on the side that it began on.
constexpr float worth_of_momentum = 0.25F;

float cost_of_meeting(const ObstacleSpec& spec) {
  if (spec.is_lasting_solid()) {
    return cost_of_a_solid;
  }
  if (spec.damage > spec.heal || spec.control || (spec.status && spec.status->is_harmful()) ||
      spec.damage_in > spec.damage_out) {
    return cost_of_a_hazard;
  }
  return spec.heal > Spin{} || spec.status || spec.damage_out > spec.damage_in ? -worth_of_a_boon : 0;
}

float cost_of_way(const Situation& now, Vec2 travel, bool is_alert) {
  float cost = 0;
  for (const Obstacle& obstacle : now.world.obstacles) {
    const bool is_solid = obstacle.spec.is_lasting_solid();
    const float dear = is_solid || is_alert ? cost_of_meeting(obstacle.spec) : 0;
    if (dear == 0 || !now.world.affects(obstacle, now.me.seat)) {
      continue;
    }
    // Of a zone, it is the end of the way that counts, so that a top in one takes the shortest way out.
    const Outline outline = obstacle.outline();
    const bool meets = obstacle.spec.solid ? outline.sweep(now.me.position, travel, now.me.radius).has_value()
                                           : outline.meets(now.me.position + travel / 2, travel / 2, now.me.radius);
    cost += meets ? dear : 0;
  }
  return cost;
}

/// Turns a heading along the wall, or the closing ring, before it runs into it. Some tops gain by the wall.
Vec2 stay_inside(const Situation& now, Vec2 heading) {
  const bool likes_walls = std::ranges::any_of(now.me.hook_cooldowns, [&](const Ticks& left) {
    const auto at = static_cast<std::size_t>(&left - now.me.hook_cooldowns.data());
    return now.world.loadout(now.me).hooks[at].trigger == Trigger::on_wall_collision && !is_running(left);
  });
  if (likes_walls && !now.world.sudden_death) {
    return heading;
  }
  const Metres room = std::min(now.world.arena_radius - now.me.radius, now.world.safe_radius);
  const Vec2 ahead = now.me.position + heading * (now.cruise() * now.spec.foresight).value;
  return direction_or(clamp_length(ahead, room.value) - now.me.position, heading);
}

}  // namespace

Vec2 find_way(const Situation& now, Vec2 wanted, bool is_alert) {
  const Vec2 straight = stay_inside(now, direction_or(wanted, now.bearing()));
  if (now.world.obstacles.empty()) {
    return straight;
  }
  // What lies beyond the rival is not in the way.
  const float reach = std::max(now.me.radius, std::min(now.cruise() * now.spec.foresight, now.gap())).value;
  const Vec2 drift = direction_or(now.me.velocity, {});
  Vec2 best = straight;
  float least = cost_of_way(now, straight * reach, is_alert);
  const float momentum = least > 0 ? worth_of_momentum : 0;
  for (int way = 1; way < ways_tried; ++way) {
    const Vec2 turn = unit_vector(full_turn * (static_cast<float>(way) / ways_tried));
    const Vec2 turned = rotated(straight, turn);
    const float detour = 1 - turn.x - (momentum * dot(turned, drift));
    if (detour - worth_of_a_boon >= least) {
      continue;
    }
    const Vec2 heading = stay_inside(now, turned);
    if (const float cost = detour + cost_of_way(now, heading * reach, is_alert); cost < least) {
      best = heading;
      least = cost;
    }
  }
  return best;
}

bool is_shot_blocked(const Situation& now) {
  const std::optional<Ranged>& gun = now.world.loadout(now.me).ranged;
  const auto in_the_way = std::ranges::count_if(now.world.obstacles, [&](const Obstacle& obstacle) {
    return obstacle.spec.is_lasting_solid() && now.world.affects(obstacle, now.me.seat) &&
           obstacle.outline().sweep(now.me.position, now.to_rival(), gun ? gun->projectile_radius : now.me.radius / 2);
  });
  return in_the_way > (gun ? gun->pierce : 0);
}

}  // namespace quarters::top
