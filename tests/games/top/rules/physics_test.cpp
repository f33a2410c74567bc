// Properties of the physics, over random builds, places, speeds and inputs.
#include <rapidcheck/gtest.h>

#include "kernel/maths.hpp"
#include "tests/games/top/rules/duel.hpp"

namespace quarters::top {
namespace {

float any_between(float low, float high) {
  constexpr int steps = 1000;
  const int step = *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, steps + 1));
  return low + ((high - low) * static_cast<float>(step) / steps);
}

Vec2 any_vector(float longest) {
  const Radians angle{any_between(0, full_turn.value)};
  return unit_vector(angle) * any_between(0, longest);
}

/// A small ring, fast tops and plenty of spin, so that there are many contacts of every kind.
Duel any_brawl() {
  static const Duel crowded({"tuning.arena_radius=5", "tuning.max_speed=120", "tuning.collision_damage_k=0.01",
                             "tuning.hit_speed_k=0", "tuning.countdown=0", "screws.mine.hooks.on_tick.cooldown=0.2"});
  Duel duel = crowded;
  const Seed seed{std::to_string(any_between(0, 1000))};
  duel.state = start(duel.rules, make_setup(duel.rules, seed, Options{}));
  duel.run_until(Phase::fight);
  for (Top& top : duel.state.world.tops) {
    top.position = any_vector(5 - top.radius.value);
    top.velocity = any_vector(120);
  }
  if (any_between(0, 1) < 0.2F) {
    duel.top(0).position = duel.top(1).position = any_vector(3);
  }
  return duel;
}

/// Plays two seconds of random input, calling `check` with the state before each tick, and only its events.
template <class Check>
void after_each_tick(Duel& duel, Check check) {
  for (int ticks = 0; ticks < 2 * second && duel.state.world.phase == Phase::fight; ++ticks) {
    if (ticks % 15 < 2) {
      Steer steer = Steer::towards(any_vector(1));
      steer.fire = any_between(0, 1) < 0.5F;
      steer.skill = any_between(0, 1) < 0.5F;
      duel.hold(static_cast<std::size_t>(ticks % 15), steer);
    }
    const std::vector<Top> before = duel.state.world.tops;
    duel.events.clear();
    duel.run();
    check(before);
  }
}

RC_GTEST_PROP(Physics, NothingLeavesTheRingOrPassesMaxSpeedOrBecomesNan, ()) {
  Duel duel = any_brawl();
  // Each comparison is false for a NaN.
  const auto is_inside = [](Vec2 position, Metres radius) { return length(position) + radius.value <= 5.001F; };
  after_each_tick(duel, [&](const std::vector<Top>& /*before*/) {
    const View& world = duel.state.world;
    for (const Top& top : world.tops) {
      RC_ASSERT(is_inside(top.position, top.radius));
      RC_ASSERT(length(top.velocity) <= 120.001F);
      RC_ASSERT(top.spin.value >= 0.F);
      RC_ASSERT(top.spin.value <= world.stats(top).spin_hp_max.value);
    }
    for (const Projectile& shot : world.projectiles) {
      RC_ASSERT(is_inside(shot.position, shot.radius));
    }
    for (const Obstacle& obstacle : world.obstacles) {
      RC_ASSERT(is_inside(obstacle.position, Metres{}));
    }
  });
}

RC_GTEST_PROP(Physics, SpinChangesOnlyByItsEvents, ()) {
  Duel duel = any_brawl();
  after_each_tick(duel, [&](std::vector<Top> expected) {
    for (Top& top : expected) {
      for (const event::Damage& damage : duel.all<event::Damage>()) {
        top.spin -= damage.dst == top.id ? damage.amount : Spin{};
      }
      for (const event::Heal& heal : duel.all<event::Heal>()) {
        top.spin += heal.dst == top.id ? heal.amount : Spin{};
      }
      RC_ASSERT(std::abs((top.spin - duel.top(index(top.seat)).spin).value) < 1e-4F);
    }
  });
}

float energy_of(const View& world) {
  float sum = 0;
  for (const Top& top : world.tops) {
    sum += world.stats(top).mass() * length_squared(top.velocity) / 2;
  }
  return sum;
}

RC_GTEST_PROP(Physics, BouncesAddNoEnergy, ()) {
  Duel duel = any_brawl();
  duel.rules.tuning.wall_bounce_damping = 1;
  for (int ticks = 0; ticks < 2 * second && duel.state.world.phase == Phase::fight; ++ticks) {
    const float before = energy_of(duel.state.world);
    duel.run();
    RC_ASSERT(energy_of(duel.state.world) <= before * 1.00001F);
  }
}

RC_GTEST_PROP(Physics, AFastShotNeverPassesThroughATop, ()) {
  static const Duel snipers({"weapons.gun.ranged={turn_rate=36000,range=200,projectile_radius=0.02}",
                             "tops.plain.base.radius=0.2", "tuning.size_damage_k=0"});
  Duel duel = snipers;
  duel.place(0, any_vector(5) - Vec2{6, 0});
  duel.place(1, any_vector(5) + Vec2{6, 0});
  Ranged gun = duel.state.world.loadouts[0].ranged.value_or(Ranged{});
  gun.projectile_speed = Speed{any_between(30, 1000)};
  duel.state.world.loadouts[0].ranged = gun;
  duel.tap(0, {.fire = true});
  duel.run(second);
  RC_ASSERT(std::abs(duel.lost(1, DamageKind::projectile) - 4) < 0.01F);
}

}  // namespace
}  // namespace quarters::top
