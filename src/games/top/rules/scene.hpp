// The bodies of one tick, indexed for the searches that find what touched.
#pragma once

#include "games/top/rules/geometry.hpp"
#include "games/top/rules/state.hpp"

namespace quarters::top {

struct Scene {
  const Tuning& tuning;
  View& world;
  Pipeline& pipeline;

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

/// Each shot stops at, passes through or bounces off the first thing on its way.
void find_shot_hits(const Scene& scene);

/// Slides a top along the solids on its way, and then keeps it inside the wall.
void confine(const Scene& scene, std::size_t top);

}  // namespace quarters::top
