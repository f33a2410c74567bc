// Cyber Top's whole tick, beside a step of Box2D on the same bodies.
#include <benchmark/benchmark.h>
#include <box2d/box2d.h>

#include "app/folders.hpp"
#include "app/registry.hpp"
#include "games/top/rules/state.hpp"
#include "host/table_sources.hpp"

namespace quarters::top {
namespace {

struct Melange {
  std::size_t tops;
  std::size_t shots;
  float radius;
};

constexpr Melange duel{2, 10, 12};
constexpr Melange crowd{16, 500, 20};
constexpr Melange throng{64, 2000, 40};
constexpr Speed shot_speed{20};
constexpr Metres shot_radius{0.2F};
constexpr int ticks_between_turns = 30;

/// The shipped rules, but for a ring of that size, and a round that never ends.
Rules endless_rules(const Melange& size) {
  const host::Tables tables = host::load_tables(game_type(), {.shipped = app::shipped_folder() / "data"});
  Rules rules = tables->as<Rules>();
  rules.tuning.arena_radius = Metres{size.radius};
  rules.tuning.countdown = {};
  rules.tuning.sudden_death_at = rules.tuning.round_limit = Seconds{1e5F};
  return rules;
}

Vec2 any_way(Rng& rng) { return unit_vector(full_turn * rng.unit()); }

void top_up_shots(State& state, const Melange& size, Rng& rng) {
  View& world = state.world;
  while (world.projectiles.size() < size.shots) {
    const Top& owner = rng.pick(world.tops);
    world.projectiles.push_back({.id = state.entities.create(),
                                 .owner = owner.id,
                                 .seat = owner.seat,
                                 .position = owner.position,
                                 .velocity = any_way(rng) * shot_speed.value,
                                 .radius = shot_radius,
                                 .left = never,
                                 .bounces = 100});
  }
}

/// Each top has blades and a gun, and a screw that poisons.
State opening(const Rules& rules, const Melange& size, Rng& rng) {
  State state = start(
      rules, {.seed = {"1"}, .builds = std::vector(size.tops, Build{{"comet", "gunblade", "gyro", "skate", "venom"}})});
  top_up_shots(state, size, rng);
  return state;
}

/// The time includes steering, replacing the shots that have hit, and gathering the events.
void whole_tick(benchmark::State& timer, Melange size) {
  const Rules rules = endless_rules(size);
  Rng rng;
  State state = opening(rules, size, rng);
  std::vector<Event> events;
  Sink out(events);
  for (int count = 0; timer.KeepRunning(); ++count) {
    for (std::size_t seat = 0; count % ticks_between_turns == 0 && seat < size.tops; ++seat) {
      state.intents[seat] = Steer::towards(any_way(rng));
      state.world.tops[seat].spin = Spin{100};
      state.log[seat].spin.clear();
    }
    top_up_shots(state, size, rng);
    events.clear();
    tick(rules, state, out);
  }
  if (state.world.phase != Phase::fight) {
    timer.SkipWithError("the round ended");
  }
}

b2Body* add_disc(b2World& world, Vec2 position, Vec2 velocity, Metres radius, bool is_shot, bool is_swept) {
  b2BodyDef body;
  body.type = b2_dynamicBody;
  body.position = {position.x, position.y};
  body.linearVelocity = {velocity.x, velocity.y};
  body.fixedRotation = true;
  body.bullet = is_swept;
  b2CircleShape circle;
  circle.m_radius = radius.value;
  b2FixtureDef fixture;
  fixture.shape = &circle;
  fixture.density = 1;
  fixture.friction = 0;
  fixture.restitution = 1;
  fixture.filter.groupIndex = is_shot ? -1 : 0;  // Shots pass through each other.
  b2Body* made = world.CreateBody(&body);
  made->CreateFixture(&fixture);
  return made;
}

/// Box2D has no damage to work out, and its shots bounce off tops, so it never makes or destroys a body.
void box2d_step(benchmark::State& timer, Melange size, bool sweeps_shots) {
  const Rules rules = endless_rules(size);
  Rng rng;
  const View start = opening(rules, size, rng).world;
  b2World world({0, 0});
  std::array<b2Vec2, 64> rim;
  for (std::size_t at = 0; at < rim.size(); ++at) {
    const Vec2 point = unit_vector(-full_turn * (static_cast<float>(at) / rim.size())) * size.radius;
    rim[at] = {point.x, point.y};
  }
  b2ChainShape wall;
  wall.CreateLoop(rim.data(), rim.size());
  const b2BodyDef ground;
  world.CreateBody(&ground)->CreateFixture(&wall, 0);
  std::vector<std::pair<b2Body*, Vec2>> tops;
  tops.reserve(size.tops);
  for (const Top& top : start.tops) {
    tops.emplace_back(add_disc(world, top.position, {}, top.radius, false, false), Vec2{});
  }
  for (const Projectile& shot : start.projectiles) {
    add_disc(world, any_way(rng) * (0.9F * size.radius * std::sqrt(rng.unit())), shot.velocity, shot.radius, true,
             sweeps_shots);
  }
  for (int count = 0; timer.KeepRunning(); ++count) {
    for (auto& [body, thrust] : tops) {
      thrust = count % ticks_between_turns == 0 ? any_way(rng) : thrust;
      const b2Vec2 was = body->GetLinearVelocity();
      const Vec2 velocity = clamp_length(Vec2{was.x, was.y} + thrust * (rules.tuning.input_accel * start.dt.value),
                                         start.loadouts[0].stats.move_speed.value);
      body->SetLinearVelocity({velocity.x, velocity.y});
    }
    world.Step(start.dt.value, 8, 3);
  }
}

BENCHMARK_CAPTURE(whole_tick, duel, duel)->Iterations(1'000'000);
BENCHMARK_CAPTURE(whole_tick, crowd, crowd)->Iterations(50'000);
BENCHMARK_CAPTURE(whole_tick, throng, throng)->Iterations(20'000);
BENCHMARK_CAPTURE(box2d_step, duel, duel, true)->Iterations(50'000);
BENCHMARK_CAPTURE(box2d_step, throng, throng, true)->Iterations(600);
BENCHMARK_CAPTURE(box2d_step, duel_unswept, duel, false)->Iterations(50'000);
BENCHMARK_CAPTURE(box2d_step, throng_unswept, throng, false)->Iterations(600);

}  // namespace
}  // namespace quarters::top
