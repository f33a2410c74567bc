// Passes each pending event through parts, then statuses, then the floor, then the global rules.
#include <algorithm>

#include "games/top/rules/geometry.hpp"
#include "games/top/rules/systems.hpp"
#include "kernel/overloaded.hpp"

namespace quarters::top {
namespace {

struct DamageTraits {
  bool is_multiplied = true;
  bool is_weapon = false;
  bool is_impact = false;  ///< Takes the wall penalty.
  bool is_hit = false;     ///< Triggers `on_hit`.
};

constexpr DamageTraits traits_of(DamageKind kind) {
  switch (kind) {
    case DamageKind::collision:
      return {.is_impact = true, .is_hit = true};
    case DamageKind::melee:
    case DamageKind::projectile:
      return {.is_weapon = true, .is_hit = true};
    case DamageKind::wall:
      return {.is_impact = true};
    case DamageKind::skill:
    case DamageKind::trait:
      return {.is_hit = true};
    case DamageKind::drain:
    case DamageKind::ring:
      return {.is_multiplied = false};
    case DamageKind::obstacle:
    case DamageKind::status:
      break;
  }
  return {};
}

struct HookContext {
  const Tuning& tuning;
  View& world;
  Pipeline& pipeline;
  int depth;  ///< Of the events that a hook adds.
};

void run_hook(const HookContext& context, Top& owner, const Hook& hook, Top& target) {
  const auto push = [&](const auto& event) { context.pipeline.push(context.tuning, event, context.depth); };
  context.pipeline.push_blow(
      context.tuning,
      {.src = &owner, .dst = &target, .kind = DamageKind::trait, .amount = hook.damage, .point = target.position},
      hook.controls, direction_or(target.position - owner.position, direction_or(target.velocity, fixed_normal)),
      context.depth);
  if (hook.heal > Spin{}) {
    push(pending::Heal{.dst = &target, .amount = hook.heal});
  }
  if (hook.status) {
    push(pending::ApplyStatus{.src = &owner, .dst = &target, .spec = &*hook.status});
  }
  if (hook.obstacle) {
    push(pending::SpawnObstacle{.src = &owner,
                                .spec = &*hook.obstacle,
                                .position = target.position,
                                .facing = direction_or(target.velocity, fixed_normal)});
  }
}

Top* target_of(View& world, Top& owner, Target target, Top* struck) {
  switch (target) {
    case Target::self:
      break;
    case Target::rival: {
      const Top* rival = struck != nullptr ? struck : world.nearest_rival(owner);
      return rival != nullptr ? top_of(world, rival->id) : nullptr;
    }
  }
  return &owner;
}

void fire(const HookContext& context, Top& owner, Trigger trigger, Top* struck = nullptr,
          pending::SpawnProjectile* shot = nullptr) {
  const std::vector<FittedHook>& hooks = context.world.loadout(owner).hooks;
  for (std::size_t at = 0; at < owner.hook_cooldowns.size() && !owner.out; ++at) {
    if (hooks[at].trigger != trigger || is_running(owner.hook_cooldowns[at])) {
      continue;
    }
    if (Top* target = target_of(context.world, owner, hooks[at].hook.target, struck)) {
      owner.hook_cooldowns[at] = context.world.ticks(hooks[at].hook.cooldown);
      run_hook(context, owner, hooks[at].hook, *target);
      if (shot != nullptr) {
        shot->pellets += hooks[at].hook.pellets;
        shot->spread = std::clamp(shot->spread + hooks[at].hook.spread, Degrees{0}, Degrees{360});
      }
    }
  }
}

void part_hooks(const HookContext& context, pending::DealDamage& damage) {
  const DamageTraits traits = traits_of(damage.kind);
  const Stats& victim = context.world.stats(*damage.dst);
  damage.intake = victim.damage_in * victim.size_intake * (traits.is_impact ? victim.wall_penalty : unchanged);
  if (damage.src != nullptr) {
    const Stats& attacker = context.world.stats(*damage.src);
    damage.output = attacker.damage_out;
    if (const std::optional<Skill>& skill = context.world.loadout(*damage.src).skill;
        damage.src->is_clone() && skill && skill->clone) {
      damage.output = damage.output * skill->clone->damage_out;
    }
    damage.weapon = traits.is_weapon ? attacker.weapon_damage_out : unchanged;
    if (traits.is_hit && damage.src != damage.dst) {
      fire(context, *damage.src, Trigger::on_hit, damage.dst);
    }
  }
}

void status_hooks(pending::DealDamage& damage) {
  const DamageTraits traits = traits_of(damage.kind);
  damage.intake = damage.intake * damage.dst->status_factor(&StatusSpec::damage_in) *
                  (traits.is_impact ? damage.dst->status_factor(&StatusSpec::wall_penalty) : unchanged);
  if (damage.src != nullptr) {
    damage.output = damage.output * damage.src->status_factor(&StatusSpec::damage_out);
    damage.weapon =
        damage.weapon * (traits.is_weapon ? damage.src->status_factor(&StatusSpec::weapon_damage_out) : unchanged);
  }
}

void floor_hooks(const View& world, pending::DealDamage& damage) {
  for (const Obstacle& zone : world.obstacles) {
    if (zone.spec.damage_in != unchanged && world.holds(zone, *damage.dst)) {
      damage.intake = as_factor(damage.intake * zone.spec.damage_in);
    }
    if (zone.spec.damage_out != unchanged && damage.src != nullptr && world.holds(zone, *damage.src)) {
      damage.output = as_factor(damage.output * zone.spec.damage_out);
    }
  }
}

void global_rules(pending::DealDamage& damage) {
  damage.amount =
      usable(damage.amount * as_factor(damage.weapon) * as_factor(damage.output) * as_factor(damage.intake));
}

void reduce_control(const View& world, pending::ApplyControl& applied) {
  const Multiplier scale = world.stats(*applied.dst).control_multiplier;
  match(
      applied.control, [&](Stun& stun) { stun.duration = stun.duration * scale; },
      [&](Slow& slow) { slow.duration = slow.duration * scale; },
      [&](Knockback& knockback) { knockback.distance = knockback.distance * scale; });
}

void process(const HookContext& context, PendingEvent& event) {
  match(
      event,
      [&](pending::DealDamage& damage) {
        if (traits_of(damage.kind).is_multiplied) {
          part_hooks(context, damage);
          status_hooks(damage);
          floor_hooks(context.world, damage);
          global_rules(damage);
        }
      },
      [&](pending::Collision& collision) {
        if (!collision.report.b) {
          fire(context, *collision.top, Trigger::on_wall_collision);
        }
      },
      [&](pending::SpawnProjectile& shot) { fire(context, *shot.src, Trigger::on_fire_projectile, nullptr, &shot); },
      [&](pending::ApplyControl& applied) { reduce_control(context.world, applied); }, [](pending::Heal&) {},
      [](pending::ApplyStatus&) {}, [](pending::SpawnObstacle&) {}, [](pending::SpawnClone&) {},
      [](pending::Despawn&) {});
}

}  // namespace

void run_hooks(const Rules& rules, State& state) {
  HookContext context{.tuning = rules.tuning, .world = state.world, .pipeline = *state.pipeline, .depth = 1};
  for (Top& top : state.world.tops) {
    std::ranges::for_each(top.hook_cooldowns, count_down);
    fire(context, top, Trigger::on_tick);
  }
  std::vector<Queued>& queue = state.pipeline->queue;
  std::vector<Queued>& raised = state.pipeline->raised;
  for (std::size_t at = 0; at < queue.size() || !raised.empty(); ++at) {
    if (!raised.empty()) {
      queue.insert(queue.end(), raised.begin(), raised.end());
      raised.clear();
    }
    context.depth = queue[at].depth + 1;
    process(context, queue[at].event);
  }
}

}  // namespace quarters::top
