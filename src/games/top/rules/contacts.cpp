// Finds what touched during the tick, along the whole way that each body moved, and bounces it.
#include <algorithm>
#include <cmath>

#include "games/top/rules/geometry.hpp"
#include "games/top/rules/systems.hpp"
#include "kernel/maths.hpp"

namespace quarters::top {
namespace {

/// The bodies of one tick, indexed for searching.
struct Scene {
  const Tuning& tuning;
  View& world;
  Pipeline& pipeline;
  BroadPhase tops;
  BroadPhase obstacles;

  [[nodiscard]] Vec2 from(std::size_t top) const { return pipeline.sweeps[top].from; }
  [[nodiscard]] Vec2 travel(std::size_t top) const { return world.tops[top].position - from(top); }
  [[nodiscard]] Box way(std::size_t top, Metres radius) const {
    return Box::swept(from(top), world.tops[top].position, radius);
  }
  [[nodiscard]] std::optional<float> meeting_time(std::size_t a, std::size_t b, Metres distance) const {
    return time_of_impact(from(b) - from(a), travel(b) - travel(a), distance);
  }
  /// From `a` to `b`, at that share of the tick.
  [[nodiscard]] Vec2 apart(std::size_t a, std::size_t b, float time) const {
    return from(b) - from(a) + (travel(b) - travel(a)) * time;
  }
};

void index_bodies(Scene& scene) {
  const View& world = scene.world;
  for (std::size_t at = 0; at < world.tops.size(); ++at) {
    if (!world.tops[at].out) {
      scene.tops.add(at, scene.way(at, world.tops[at].radius));
    }
  }
  for (std::size_t at = 0; at < world.obstacles.size(); ++at) {
    const Obstacle& obstacle = world.obstacles[at];
    if (world.clock < obstacle.expires_at) {
      scene.obstacles.add(at, Box::swept(obstacle.position, obstacle.position, obstacle.spec.radius));
    }
  }
}

/// Whether any blade passed over a circle that lies `apart` from the top.
bool blade_sweeps(const Melee& melee, const Sweep& sweep, Vec2 apart, Metres target_radius) {
  const float tangent = std::sqrt(std::max(0.F, length_squared(apart) - (target_radius.value * target_radius.value)));
  const Radians half_width = angle_of({tangent, target_radius.value}) + to_radians(melee.arc) / 2;
  // Counted in blade spacings, all blades are the same blade.
  const auto blades = static_cast<float>(melee.blades);
  const Radians until_touch = wrap((angle_of(apart) + half_width - sweep.from_angle) * blades) / blades;
  return until_touch <= half_width * 2.F + sweep.turned;
}

/// Runs before any bounce, so that a blade's damage sees the speed at which the tops met.
void find_blade_hits(Scene& scene, std::size_t a) {
  Top& attacker = scene.world.tops[a];
  const std::optional<Melee>& melee = scene.world.loadout(attacker).melee;
  if (!melee || !attacker.can_act()) {
    return;
  }
  const Metres tip = attacker.radius * (1 + melee->reach);
  scene.tops.near(scene.way(a, tip), [&](std::size_t b) {
    Top& target = scene.world.tops[b];
    const std::optional<float> time = scene.meeting_time(a, b, tip + target.radius);
    if (target.seat == attacker.seat || !time) {
      return;
    }
    const Vec2 apart = scene.apart(a, b, *time);
    if (blade_sweeps(*melee, scene.pipeline.sweeps[a], apart, target.radius)) {
      const Vec2 normal = direction_or(apart, fixed_normal);
      const Speed closing{std::max(0.F, dot(attacker.velocity - target.velocity, normal))};
      scene.pipeline.contacts.emplace_back(
          contact::Blade{.attacker = &attacker, .target = &target, .normal = normal, .closing = closing});
    }
  });
}

/// A shot ends at the first thing on its way.
void find_shot_hit(Scene& scene, Projectile& shot) {
  View& world = scene.world;
  const Vec2 travel = shot.velocity * world.dt.value;
  const Vec2 from = shot.position - travel;
  const Box way = Box::swept(from, shot.position, shot.radius);
  std::optional<float> first;
  Top* target = nullptr;
  const auto consider = [&](std::optional<float> time, Top* top) {
    if (time && (!first || *time < *first)) {
      first = time;
      target = top;
    }
  };
  scene.tops.near(way, [&](std::size_t at) {
    if (Top& top = world.tops[at]; top.seat != shot.seat) {
      consider(time_of_impact(from - scene.from(at), travel - scene.travel(at), top.radius + shot.radius), &top);
    }
  });
  scene.obstacles.near(way, [&](std::size_t at) {
    if (const Obstacle& obstacle = world.obstacles[at]; obstacle.spec.solid && obstacle.affects(shot.seat)) {
      consider(time_of_impact(from - obstacle.position, travel, obstacle.spec.radius + shot.radius), nullptr);
    }
  });
  const float inside = (world.arena_radius - shot.radius).value;
  if (first || length_squared(shot.position) > inside * inside) {
    shot.position = clamp_length(from + travel * first.value_or(1), inside);
    scene.pipeline.contacts.emplace_back(contact::Shot{.shot = &shot, .target = target});
  }
}

/// How far past touching two bodies would end along the normal: what must be taken back to leave them side by side.
/// The rest of their way is kept, so that tops slide round each other rather than stick.
float overshoot(Vec2 apart_at_end, Vec2 normal, Metres distance) {
  return std::max(0.F, distance.value - dot(apart_at_end, normal));
}

void bounce_tops(Scene& scene, const Meeting& meeting) {
  Top& a = scene.world.tops[meeting.a];
  Top& b = scene.world.tops[meeting.b];
  // An earlier bounce in this tick may have changed either way.
  const std::optional<float> time = scene.meeting_time(meeting.a, meeting.b, a.radius + b.radius);
  if (!time) {
    return;
  }
  const Vec2 normal = direction_or(scene.apart(meeting.a, meeting.b, *time), fixed_normal);
  const float mass_a = scene.world.stats(a).mass();
  const float mass_b = scene.world.stats(b).mass();
  const float share_a = mass_b / (mass_a + mass_b);
  const float depth = overshoot(b.position - a.position, normal, a.radius + b.radius);
  a.position -= normal * (depth * share_a);
  b.position += normal * (depth * (1 - share_a));

  const float closing = dot(a.velocity - b.velocity, normal);
  if (closing <= 0) {
    return;
  }
  const float brought_a = std::max(0.F, dot(a.velocity, normal));
  const float brought_b = std::max(0.F, -dot(b.velocity, normal));
  const float brought = brought_a + brought_b;
  const float impulse = (1 + scene.tuning.top_restitution) * closing * mass_a * share_a;
  a.velocity = clamp_length(a.velocity - normal * (impulse / mass_a), scene.tuning.max_speed.value);
  b.velocity = clamp_length(b.velocity + normal * (impulse / mass_b), scene.tuning.max_speed.value);
  scene.pipeline.contacts.emplace_back(contact::Tops{.a = &a,
                                                     .b = &b,
                                                     .normal = normal,
                                                     .closing = Speed{closing},
                                                     .lead = brought > 0 ? (brought_a - brought_b) / brought : 0,
                                                     .impulse = impulse});
}

void collide_tops(Scene& scene) {
  const std::vector<Top>& tops = scene.world.tops;
  std::vector<Meeting>& meetings = scene.pipeline.meetings;
  meetings.clear();
  for (std::size_t a = 0; a < tops.size(); ++a) {
    if (tops[a].out) {
      continue;
    }
    scene.tops.near(scene.way(a, tops[a].radius), [&](std::size_t b) {
      if (const auto time = b > a ? scene.meeting_time(a, b, tops[a].radius + tops[b].radius) : std::nullopt) {
        meetings.push_back({.time = *time, .a = a, .b = b});
      }
    });
  }
  std::ranges::sort(meetings);
  for (const Meeting& meeting : meetings) {
    bounce_tops(scene, meeting);
  }
}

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

void collide_with_obstacles(Scene& scene, std::size_t at) {
  Top& top = scene.world.tops[at];
  scene.obstacles.near(scene.way(at, top.radius), [&](std::size_t which) {
    Obstacle& obstacle = scene.world.obstacles[which];
    const Metres distance = top.radius + obstacle.spec.radius;
    const Vec2 offset = scene.from(at) - obstacle.position;
    const std::optional<float> time = time_of_impact(offset, scene.travel(at), distance);
    if (!time || !obstacle.affects(top.seat)) {
      return;
    }
    const Vec2 normal = direction_or(-(offset + scene.travel(at) * *time), fixed_normal);
    Speed closing;
    if (obstacle.spec.solid) {
      top.position -= normal * overshoot(obstacle.position - top.position, normal, distance);
      closing = reflect(scene.tuning, top, normal);
    }
    scene.pipeline.contacts.emplace_back(
        contact::WithObstacle{.top = &top, .obstacle = &obstacle, .normal = normal, .closing = closing});
  });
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

void detect_contacts(const Rules& rules, State& state) {
  View& world = state.world;
  Scene scene{.tuning = rules.tuning,
              .world = world,
              .pipeline = *state.pipeline,
              .tops = BroadPhase(world.arena_radius),
              .obstacles = BroadPhase(world.arena_radius)};
  scene.pipeline.contacts.clear();
  index_bodies(scene);
  for (std::size_t at = 0; at < world.tops.size(); ++at) {
    find_blade_hits(scene, at);
  }
  for (Projectile& shot : world.projectiles) {
    find_shot_hit(scene, shot);
  }
  collide_tops(scene);
  for (std::size_t at = 0; at < world.tops.size(); ++at) {
    Top& top = world.tops[at];
    if (top.out) {
      continue;
    }
    collide_with_obstacles(scene, at);
    // The wall has the last word, so that nothing can push a top through it.
    if (const Speed closing = contain(rules.tuning, world.arena_radius, top); closing > Speed{}) {
      scene.pipeline.contacts.emplace_back(
          contact::Wall{.top = &top, .normal = direction_or(top.position, fixed_normal), .closing = closing});
    }
  }
}

}  // namespace quarters::top
