// Turns contacts and the passing of time into pending events, with their base amounts.
#include <algorithm>

#include "games/top/rules/geometry.hpp"
#include "games/top/rules/systems.hpp"

namespace quarters::top {
namespace {

struct Generator {
  const Tuning& tuning;
  State& state;
  View& world;
  Pipeline& pipeline;

  /// False while the pair is cooling down; otherwise starts their cooldown.
  [[nodiscard]] bool claim(Touch touch, EntityId a, EntityId b, Seconds time) const {
    const bool is_cooling = std::ranges::any_of(state.cooldowns, [&](const Cooldown& cooldown) {
      return cooldown.touch == touch && cooldown.a == a && cooldown.b == b && world.clock < cooldown.until;
    });
    if (!is_cooling) {
      state.cooldowns.push_back({.touch = touch, .a = a, .b = b, .until = world.clock + world.ticks(time)});
    }
    return !is_cooling;
  }

  void hurt(Top* src, Top& dst, DamageKind kind, Spin amount, Vec2 point) const {
    if (amount > Spin{}) {
      pipeline.push(tuning,
                    pending::DealDamage{.src = src, .dst = &dst, .kind = kind, .amount = amount, .point = point});
    }
  }

  void report(Top& top, std::optional<EntityId> other, float impulse, Vec2 normal) const {
    pipeline.push(
        tuning,
        pending::Collision{
            .top = &top,
            .report = {.a = top.id, .b = other, .impulse = impulse, .normal = normal, .point = rim(top, normal)}});
  }

  static Vec2 rim(const Top& top, Vec2 direction) { return top.position + direction * top.radius.value; }

  void operator()(const contact::Tops& hit) const {
    if (hit.closing < tuning.min_impact_speed || !claim(Touch::body, hit.a->id, hit.b->id, tuning.contact_cooldown)) {
      return;
    }
    report(*hit.a, hit.b->id, hit.impulse, hit.normal);
    if (!world.are_rivals(hit.a->seat, hit.b->seat)) {
      return;
    }
    const Spin each{tuning.collision_damage_k * hit.closing.value};
    const Spin moved = each * (tuning.ram_share * hit.lead);
    const Vec2 point = rim(*hit.a, hit.normal);
    hurt(hit.b, *hit.a, DamageKind::collision, each - moved + world.stats(*hit.a).spin_drain_on_top_hit, point);
    hurt(hit.a, *hit.b, DamageKind::collision, each + moved + world.stats(*hit.b).spin_drain_on_top_hit, point);
  }

  void operator()(const contact::Wall& hit) const {
    Top& top = *hit.top;
    if (hit.closing < tuning.min_impact_speed || !claim(Touch::wall, top.id, top.id, tuning.contact_cooldown)) {
      return;
    }
    report(top, std::nullopt, 2 * hit.closing.value * world.stats(top).mass(), hit.normal);
    const Spin amount = Spin{tuning.wall_damage_k * hit.closing.value} + world.stats(top).spin_drain_on_wall_hit;
    hurt(nullptr, top, DamageKind::wall, amount, rim(top, hit.normal));
  }

  void operator()(const contact::WithObstacle& hit) const {
    Top& top = *hit.top;
    const Obstacle& obstacle = *hit.obstacle;
    const ObstacleSpec& spec = obstacle.spec;
    const bool is_impact = spec.solid && hit.closing >= tuning.min_impact_speed;
    // A mine goes off at any speed. Leaning on a lasting solid does nothing, as with the wall.
    if ((spec.is_lasting_solid() && !is_impact) || !claim(Touch::body, top.id, obstacle.id, tuning.contact_cooldown)) {
      return;
    }
    if (is_impact) {
      report(top, obstacle.id, 2 * hit.closing.value * world.stats(top).mass(), hit.normal);
    }
    Top* owner = top_of(world, obstacle.owner);
    pipeline.push_blow(
        tuning,
        {.src = owner, .dst = &top, .kind = DamageKind::obstacle, .amount = spec.damage, .point = rim(top, hit.normal)},
        spec.control ? std::span(&*spec.control, 1) : std::span<const Control>(), -hit.normal);
    if (spec.heal > Spin{}) {
      pipeline.push(tuning, pending::Heal{.dst = &top, .amount = spec.heal});
    }
    if (spec.status) {
      pipeline.push(tuning, pending::ApplyStatus{.src = owner, .dst = &top, .spec = &*spec.status});
    }
    if (spec.breaks) {
      const auto at = static_cast<std::size_t>(hit.obstacle - world.obstacles.data());
      pipeline.push_despawn(event::Thing::obstacle, at);
    }
  }

  void operator()(const contact::Blade& hit) const {
    Top& attacker = *hit.attacker;
    const std::optional<Melee>& melee = world.loadout(attacker).melee;
    if (!melee || (melee->max_hits_per_rotation && attacker.hits_this_rotation >= *melee->max_hits_per_rotation) ||
        !claim(Touch::blade, attacker.id, hit.target->id, melee->hit_cooldown)) {
      return;
    }
    ++attacker.hits_this_rotation;
    pipeline.push_blow(tuning,
                       {.src = &attacker,
                        .dst = hit.target,
                        .kind = DamageKind::melee,
                        .amount = melee->base_damage * (1 + (tuning.hit_speed_k * hit.closing.value)),
                        .point = rim(*hit.target, -hit.normal)},
                       melee->controls, hit.normal);
  }

  void operator()(const contact::Shot& hit) const {
    const Projectile& shot = *hit.shot;
    const auto at = static_cast<std::size_t>(hit.shot - world.projectiles.data());
    if (hit.is_spent) {
      pipeline.push_despawn(event::Thing::projectile, at);
    }
    const std::optional<Ranged>& ranged = world.loadouts[index(shot.seat)].ranged;
    if (hit.target != nullptr && ranged) {
      ++state.log[index(shot.seat)].shots_landed;
      pipeline.push_blow(tuning,
                         {.src = top_of(world, shot.owner),
                          .dst = hit.target,
                          .kind = DamageKind::projectile,
                          .amount = ranged->projectile_damage,
                          .point = shot.position},
                         ranged->controls, direction_or(shot.velocity, fixed_normal));
    }
  }

  void wear(Top& top) const {
    const Stats& stats = world.stats(top);
    const Spin idle =
        over(stats.spin_drain_idle_per_sec, world.dt) * (world.sudden_death ? tuning.sudden_death_drain : unchanged);
    // A reload may have lowered the top's maximum, and even that loss must be an event.
    hurt(nullptr, top, DamageKind::drain, idle + usable(top.spin - stats.spin_hp_max), top.position);
    if (world.sudden_death && length(top.position) >= world.safe_radius.value) {
      hurt(nullptr, top, DamageKind::ring, over(tuning.ring_drain_per_sec, world.dt), top.position);
    }
    for (const ActiveStatus& status : top.statuses) {
      hurt(top_of(world, status.source), top, DamageKind::status, over(status.spec.damage_per_sec, world.dt),
           top.position);
    }
  }
};

}  // namespace

void generate_events(const Rules& rules, State& state) {
  const Generator generate{.tuning = rules.tuning, .state = state, .world = state.world, .pipeline = *state.pipeline};
  for (Top& top : state.world.tops) {
    if (!top.out) {
      generate.wear(top);
    }
  }
  for (const Contact& contact : state.pipeline->contacts) {
    std::visit(generate, contact);
  }
}

}  // namespace quarters::top
