// Applies the pending events to the state, and reports what really happened.
#include <algorithm>

#include "games/top/rules/systems.hpp"
#include "kernel/maths.hpp"
#include "kernel/overloaded.hpp"

namespace quarters::top {
namespace {

/// What lands during a tick first counts in the next, and every timer is run down at the end of this one.
Ticks lasting(const View& world, Seconds duration) { return world.ticks(duration) + Ticks{1}; }

std::optional<EntityId> id_of(const Top* top) { return top != nullptr ? std::optional(top->id) : std::nullopt; }

struct Resolver {
  const Tuning& tuning;
  State& state;
  View& world;
  Sink& out;

  void operator()(const pending::Collision& collision) const { out.emit(collision.report); }

  void operator()(const pending::DealDamage& damage) const {
    Top& top = *damage.dst;
    const Spin before = std::exchange(top.spin, after_loss(top.spin, damage.amount));
    if (top.spin < before) {
      if (!top.is_clone()) {
        SeatLog& log = state.log[index(top.seat)];
        log.lost[damage.kind] += before - top.spin;
        log.last_blow = damage.kind;
      }
      out.emit(event::Damage{.src = id_of(damage.src),
                             .dst = top.id,
                             .kind = damage.kind,
                             .amount = before - top.spin,
                             .left = top.spin,
                             .point = damage.point});
    }
  }

  void operator()(const pending::Heal& heal) const {
    Top& top = *heal.dst;
    const Spin before = std::exchange(top.spin, after_gain(top.spin, heal.amount, world.stats(top).spin_hp_max));
    if (top.spin > before) {
      out.emit(event::Heal{.dst = top.id, .amount = top.spin - before});
    }
  }

  void operator()(const pending::ApplyControl& applied) const {
    Top& top = *applied.dst;
    if (world.stats(top).control_multiplier <= Multiplier{0}) {
      return;
    }
    match(
        applied.control, [&](const Stun& stun) { top.stunned = std::max(top.stunned, lasting(world, stun.duration)); },
        [&](const Slow& slow) { add_slow(top, slow); },
        [&](const Knockback& knockback) { knock(top, applied.direction * knockback.distance.value); });
    out.emit(event::Controlled{.src = id_of(applied.src), .dst = top.id, .control = applied.control});
  }

  void add_slow(Top& top, const Slow& slow) const {
    auto same = std::ranges::find(top.slows, slow.ratio, &ActiveSlow::ratio);
    ActiveSlow& active = same != top.slows.end() ? *same : top.slows.emplace_back(ActiveSlow{.ratio = slow.ratio});
    active.left = std::max(active.left, lasting(world, slow.duration));
  }

  /// Adds to what is left of an earlier knockback, but never to more than the arena's width.
  void knock(Top& top, Vec2 distance) const {
    const Vec2 total = distance + top.knock_step * static_cast<float>(top.knocked.value);
    top.knocked = std::max(Ticks{1}, world.ticks(tuning.knockback_time));
    top.knock_step = clamp_length(total, 2 * world.arena_radius.value) / static_cast<float>(top.knocked.value);
  }

  void operator()(const pending::ApplyStatus& applied) const {
    std::vector<ActiveStatus>& statuses = applied.dst->statuses;
    const auto same =
        std::ranges::find(statuses, applied.spec->name, [](const ActiveStatus& held) { return held.spec.name; });
    const bool renewed = same != statuses.end();
    ActiveStatus& status = renewed ? *same : statuses.emplace_back();
    status = {.spec = *applied.spec,
              .source = id_of(applied.src),
              .left = std::max(status.left, lasting(world, applied.spec->duration))};
    out.emit(event::StatusGained{
        .src = id_of(applied.src), .dst = applied.dst->id, .name = status.spec.name, .renewed = renewed});
  }

  void operator()(const pending::SpawnProjectile& shot) const {
    Top& top = *shot.src;
    const Ranged& ranged = *shot.spec;
    for (int pellet = 0; pellet < shot.pellets; ++pellet) {
      const float place = ((static_cast<float>(pellet) + 0.5F) / static_cast<float>(shot.pellets)) - 0.5F;
      const Degrees stray = ranged.jitter * state.shot_rng.between(-1, 1);
      launch(top, ranged, unit_vector(top.gun.aim + to_radians(shot.spread * place + stray)));
    }
    const Speed recoil = ranged.recoil * (1 - world.stats(top).recoil_absorb);
    top.velocity = clamp_length(top.velocity - unit_vector(top.gun.aim) * recoil.value, tuning.max_speed.value);
    top.gun.heat = std::min(1.F, top.gun.heat + ranged.heat_per_shot);
    out.emit(event::Shot{.src = top.id, .pellets = shot.pellets});
    if (top.gun.heat >= 1) {
      top.gun.overheated = true;
      out.emit(event::Overheated{.src = top.id});
    }
  }

  void launch(const Top& top, const Ranged& ranged, Vec2 direction) const {
    if (world.projectiles.size() == most_projectiles) {
      ++state.pipeline->dropped[event::Cap::projectiles];
      return;
    }
    // Wholly within the top, so that it cannot start beyond a solid that the top is leaning on.
    const Vec2 muzzle = top.position + direction * std::max(Metres{}, top.radius - ranged.projectile_radius).value;
    world.projectiles.push_back(
        {.id = state.entities.create(),
         .owner = top.id,
         .seat = top.seat,
         .position = clamp_length(muzzle, (world.arena_radius - ranged.projectile_radius).value),
         .velocity = direction * ranged.projectile_speed.value,
         .radius = ranged.projectile_radius,
         .left = std::max(Ticks{1}, world.ticks(Seconds{ranged.range.value / ranged.projectile_speed.value})),
         .pierces = ranged.pierce,
         .bounces = ranged.bounce});
    ++state.log[index(top.seat)].shots;
  }

  // These two may move the lists that other pending events point into, so they wait until all the rest are done.
  void operator()(const pending::SpawnObstacle& /*spawn*/) const {}
  void operator()(const pending::SpawnClone& /*spawn*/) const {}

  void drop(const pending::SpawnObstacle& spawn) const {
    const Vec2 position = clamp_length(spawn.position, world.arena_radius.value);
    if (const Obstacle* placed = place_obstacle(state, *spawn.spec, position, spawn.facing, spawn.src)) {
      out.emit(event::ObstacleSpawned{.src = spawn.src->id, .id = placed->id});
    }
  }

  void operator()(const pending::Despawn& despawn) const {
    switch (despawn.thing) {
      case event::Thing::projectile:
        world.projectiles[despawn.at].left = {};
        break;
      case event::Thing::obstacle:
        world.obstacles[despawn.at].expires_at = world.clock;
        break;
      case event::Thing::clone:
        dismiss_clone(world.tops[despawn.at], out);
        break;
    }
  }
};

}  // namespace

void apply_events(const Rules& rules, State& state, Sink& out) {
  Pipeline& pipeline = *state.pipeline;
  const Resolver resolve{.tuning = rules.tuning, .state = state, .world = state.world, .out = out};
  for (const Queued& queued : pipeline.queue) {
    std::visit(resolve, queued.event);
  }
  for (const Queued& queued : pipeline.queue) {
    if (const auto* spawn = std::get_if<pending::SpawnObstacle>(&queued.event)) {
      resolve.drop(*spawn);
    }
  }
  for (const Queued& queued : pipeline.queue) {
    if (const auto* spawn = std::get_if<pending::SpawnClone>(&queued.event)) {
      spawn_clone(state, spawn->seat, *spawn->spec, out);
    }
  }
  pipeline.queue.clear();
  if (pipeline.dropped == EnumMap<event::Cap, int>{}) {
    return;
  }
  for (const event::Cap cap : all_of<event::Cap>()) {
    if (const int dropped = std::exchange(pipeline.dropped[cap], 0); dropped > 0) {
      out.emit(event::CapReached{.cap = cap, .dropped = dropped});
    }
  }
}

}  // namespace quarters::top
