// Keeps tops out of the solids and inside the wall, and notes what they touched on the way.
#include "games/top/rules/scene.hpp"
#include "games/top/rules/systems.hpp"

namespace quarters::top {
namespace {

/// A top is left this far from what it hit, so that rounding does not make it hit again as it slides.
constexpr float skin = 1e-4F;
/// In a corner it turns this many times in a tick, and gives up the rest of its way.
constexpr int most_turns = 3;

/// Reflects, then damps the whole velocity. Returns the speed into the surface.
Speed reflect(const Tuning& tuning, Top& top, Vec2 normal) {
  const float closing = dot(top.velocity, normal);
  if (closing <= 0) {
    return {};
  }
  top.velocity =
      clamp_length((top.velocity - normal * (2 * closing)) * tuning.wall_bounce_damping, tuning.max_speed.value);
  return Speed{closing};
}

void slide(const Scene& scene, Top& top, Vec2 from, Crowd solids) {
  Vec2 travel = std::exchange(top.position, from) - from;
  for (int turn = 0; turn < most_turns; ++turn) {
    Impact first{.time = 1};
    Obstacle* struck = nullptr;
    for_each_in(solids, [&](std::size_t at) {
      Obstacle& obstacle = scene.world.obstacles[at];
      const std::optional<Impact> hit = obstacle.outline().sweep(top.position, travel, top.radius);
      if (hit && hit->time <= first.time) {
        first = *hit;
        struck = &obstacle;
      }
    });
    top.position += travel * first.time - first.normal * skin;
    if (struck == nullptr) {
      return;
    }
    travel = (travel - first.normal * dot(travel, first.normal)) * (1 - first.time);
    scene.pipeline.contacts.emplace_back(contact::WithObstacle{
        .top = &top, .obstacle = struck, .normal = first.normal, .closing = reflect(scene.tuning, top, first.normal)});
  }
}

/// Of those near the top, the ones that can turn it. The rest are touched, or not, along its whole way.
Crowd meet_all_but_solids(const Scene& scene, std::size_t place, Crowd near) {
  Top& top = scene.world.tops[place];
  const Vec2 from = scene.from(place);
  Crowd solids = 0;
  for_each_in(near, [&](std::size_t at) {
    Obstacle& obstacle = scene.world.obstacles[at];
    if (!scene.world.affects(obstacle, top.seat)) {
      return;
    }
    // A mine may be dropped right on a top, where a lasting solid would wait.
    if (obstacle.spec.solid && (!obstacle.spec.breaks || obstacle.outline().distance(from) > top.radius)) {
      solids |= Crowd{1} << at;
    } else if (obstacle.outline().meets(from, scene.travel(place), top.radius)) {
      scene.pipeline.contacts.emplace_back(contact::WithObstacle{
          .top = &top, .obstacle = &obstacle, .normal = direction_or(obstacle.position - from, fixed_normal)});
    }
  });
  return solids;
}

}  // namespace

Speed contain(const Tuning& tuning, Metres arena_radius, Top& top) {
  // The arena is convex, so a way that ends inside it never left it.
  const float inside = (arena_radius - top.radius).value;
  if (length_squared(top.position) <= inside * inside) {
    return {};
  }
  const Vec2 normal = direction_or(top.position, fixed_normal);
  top.position = normal * inside;
  return reflect(tuning, top, normal);
}

void confine(const Scene& scene, std::size_t top) {
  Top& body = scene.world.tops[top];
  const Vec2 from = scene.from(top);
  Crowd solids = 0;
  if (!scene.world.obstacles.empty()) {
    // However it is turned, it goes no further than it meant to.
    const Box range = Box::swept(from, from, body.radius + Metres{length(scene.travel(top))} + overlap_slack);
    solids = meet_all_but_solids(scene, top, scene.pipeline.obstacles.near(range));
  }
  if (solids != 0) {
    slide(scene, body, from, solids);
  }
  const Vec2 slid_to = body.position;
  if (const Speed closing = contain(scene.tuning, scene.world.arena_radius, body); closing > Speed{}) {
    scene.pipeline.contacts.emplace_back(
        contact::Wall{.top = &body, .normal = direction_or(body.position, fixed_normal), .closing = closing});
  }
  // Wedged between a solid and the wall, it stays where it was, which was clear of both.
  for_each_in(solids, [&](std::size_t at) {
    const Outline solid = scene.world.obstacles[at].outline();
    if (solid.distance(body.position) < body.radius - overlap_slack ||
        solid.sweep(slid_to, body.position - slid_to, body.radius / 2)) {
      body.position = from;
    }
  });
}

}  // namespace quarters::top
