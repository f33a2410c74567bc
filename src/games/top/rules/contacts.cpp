// Finds what touched during the tick, along the whole way that each body moved, and bounces it.
#include <algorithm>
#include <cmath>

#include "games/top/rules/scene.hpp"
#include "games/top/rules/systems.hpp"
#include "kernel/maths.hpp"

namespace quarters::top {
namespace {

bool could_trap_a_top(const Scene& scene, const Obstacle& obstacle) {
  for (std::size_t at = 0; at < scene.world.tops.size(); ++at) {
    const Top& top = scene.world.tops[at];
    if (!top.out && scene.world.affects(obstacle, top.seat) &&
        obstacle.outline().distance(scene.from(at)) < top.radius - overlap_slack) {
      return true;
    }
  }
  return false;
}

void index_bodies(const Scene& scene) {
  View& world = scene.world;
  Pipeline& pipeline = scene.pipeline;
  pipeline.tops.clear();
  for (std::size_t at = 0; at < world.tops.size(); ++at) {
    if (!world.tops[at].out) {
      pipeline.tops.add(at, scene.way(at, world.tops[at].radius));
    }
  }
  pipeline.tops.index(world.arena_radius);
  pipeline.obstacles.clear();
  for (std::size_t at = 0; at < world.obstacles.size(); ++at) {
    Obstacle& obstacle = world.obstacles[at];
    obstacle.is_forming = obstacle.is_forming && could_trap_a_top(scene, obstacle);
    if (world.clock < obstacle.expires_at && !obstacle.is_forming) {
      pipeline.obstacles.add(at, Box::swept(obstacle.position, obstacle.position, obstacle.outline().reach()));
    }
  }
  pipeline.obstacles.index(world.arena_radius);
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
void find_blade_hits(const Scene& scene, std::size_t a) {
  Top& attacker = scene.world.tops[a];
  const std::optional<Melee>& melee = scene.world.loadout(attacker).melee;
  if (!melee || !attacker.can_act()) {
    return;
  }
  const Metres tip = attacker.radius * (1 + melee->reach);
  for_each_in(scene.pipeline.tops.near(scene.way(a, tip)) & ~(Crowd{1} << a), [&](std::size_t b) {
    Top& target = scene.world.tops[b];
    const std::optional<float> time = scene.meeting_time(a, b, tip + target.radius);
    if (!time || !scene.world.are_rivals(target.seat, attacker.seat)) {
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

/// How far past touching two bodies would end along the normal: what must be taken back to leave them side by side.
/// The rest of their way is kept, so that tops slide round each other rather than stick.
float overshoot(Vec2 apart_at_end, Vec2 normal, Metres distance) {
  return std::max(0.F, distance.value - dot(apart_at_end, normal));
}

void bounce_tops(const Scene& scene, const Meeting& meeting) {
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

void collide_tops(const Scene& scene) {
  const std::vector<Top>& tops = scene.world.tops;
  std::vector<Meeting>& meetings = scene.pipeline.meetings;
  meetings.clear();
  for (std::size_t a = 0; a < tops.size(); ++a) {
    if (tops[a].out) {
      continue;
    }
    const Crowd later = ~Crowd{1} << a;
    for_each_in(scene.pipeline.tops.near(scene.way(a, tops[a].radius)) & later, [&](std::size_t b) {
      // A clone passes through its owner.
      if (const auto time = scene.meeting_time(a, b, tops[a].radius + tops[b].radius);
          time && tops[a].seat != tops[b].seat) {
        meetings.push_back({.time = *time, .a = a, .b = b});
      }
    });
  }
  std::ranges::sort(meetings);
  for (const Meeting& meeting : meetings) {
    bounce_tops(scene, meeting);
  }
}

}  // namespace

void detect_contacts(const Rules& rules, State& state) {
  View& world = state.world;
  const Scene scene{.tuning = rules.tuning, .world = world, .pipeline = *state.pipeline};
  scene.pipeline.contacts.clear();
  index_bodies(scene);
  for (std::size_t at = 0; at < world.tops.size(); ++at) {
    find_blade_hits(scene, at);
  }
  find_shot_hits(scene);
  collide_tops(scene);
  // Last, so that nothing can push a top into a solid or through the wall.
  for (std::size_t at = 0; at < world.tops.size(); ++at) {
    if (!world.tops[at].out) {
      confine(scene, at);
    }
  }
}

}  // namespace quarters::top
