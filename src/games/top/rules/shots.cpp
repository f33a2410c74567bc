// Finds what each shot met during the tick.
#include "games/top/rules/scene.hpp"

namespace quarters::top {
namespace {

struct Strike {
  float time = 2;  ///< Past the tick until something is met.
  EntityId id{};
  Top* top = nullptr;
  Vec2 normal;
};

void bounce(Projectile& shot, Vec2 normal) {
  --shot.bounces;
  shot.last_hit.reset();
  shot.velocity -= normal * (2 * std::max(0.F, dot(shot.velocity, normal)));
}

Strike first_strike(const Scene& scene, const Projectile& shot, Vec2 travel, Crowd tops, Crowd obstacles) {
  View& world = scene.world;
  const Vec2 from = shot.position - travel;
  Strike first;
  for_each_in(tops, [&](std::size_t at) {
    Top& top = world.tops[at];
    if (world.are_rivals(top.seat, shot.seat) && shot.last_hit != top.id) {
      const auto time = time_of_impact(from - scene.from(at), travel - scene.travel(at), top.radius + shot.radius);
      first = time && *time < first.time ? Strike{.time = *time, .id = top.id, .top = &top} : first;
    }
  });
  for_each_in(obstacles, [&](std::size_t at) {
    const Obstacle& obstacle = world.obstacles[at];
    if (!obstacle.spec.solid || !world.affects(obstacle, shot.seat) || shot.last_hit == obstacle.id) {
      return;
    }
    // A solid may have formed round it.
    const std::optional<Impact> hit = obstacle.outline().distance(from) < Metres{}
                                          ? Impact{.normal = {}}
                                          : obstacle.outline().sweep(from, travel, shot.radius);
    first = hit && hit->time < first.time ? Strike{.time = hit->time, .id = obstacle.id, .normal = hit->normal} : first;
  });
  return first;
}

/// One that goes on does so from where it struck, in the next tick. Few shots get here, so it is kept out of their
/// loop.
[[gnu::noinline]] void land(const Scene& scene, Projectile& shot, Crowd tops, Crowd obstacles) {
  const Vec2 travel = shot.velocity * scene.world.dt.value;
  const Strike strike = first_strike(scene, shot, travel, tops, obstacles);
  const float inside = (scene.world.arena_radius - shot.radius).value;
  const Vec2 place = shot.position - travel * (1 - std::min(1.F, strike.time));
  const bool is_at_wall = length_squared(place) > inside * inside;
  if (strike.time > 1 && !is_at_wall) {
    return;
  }
  shot.position = clamp_length(place, inside);
  bool is_spent = false;
  if (strike.time <= 1 && shot.pierces > 0) {
    --shot.pierces;
    shot.last_hit = strike.id;
  } else if (strike.top == nullptr && shot.bounces > 0) {
    bounce(shot, strike.time <= 1 ? strike.normal : direction_or(place, fixed_normal));
  } else {
    is_spent = true;
  }
  if (is_spent || strike.top != nullptr) {
    scene.pipeline.contacts.emplace_back(contact::Shot{.shot = &shot, .target = strike.top, .is_spent = is_spent});
  }
}

}  // namespace

void find_shot_hits(const Scene& scene) {
  const float dt = scene.world.dt.value;
  const Metres arena_radius = scene.world.arena_radius;
  const Pipeline& pipeline = scene.pipeline;
  const bool has_obstacles = !scene.world.obstacles.empty();
  for (Projectile& shot : scene.world.projectiles) {
    const Vec2 travel = shot.velocity * dt;
    const Box way = Box::swept(shot.position - travel, shot.position, shot.radius);
    const Crowd tops = pipeline.tops.near(way);
    const Crowd obstacles = has_obstacles ? pipeline.obstacles.near(way) : 0;
    const float inside = (arena_radius - shot.radius).value;
    if ((tops | obstacles) != 0 || length_squared(shot.position) > inside * inside) {
      land(scene, shot, tops, obstacles);
    }
  }
}

}  // namespace quarters::top
