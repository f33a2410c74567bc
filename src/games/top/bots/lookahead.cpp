// Plays each of a few plans a little way on, with everyone else doing the obvious, and keeps the best.
#include "games/top/bots/tactics.hpp"
#include "games/top/rules/state.hpp"
#include "kernel/maths.hpp"

namespace quarters::top {
namespace {

/// A plan is followed for this share of the horizon, and the obvious one after that.
constexpr float share_committed = 0.4F;
/// In spin. Without it, waiting would often look as good as attacking.
constexpr float worth_of_the_obvious = 0.15F;

float lead_of(const View& world, Seat seat) {
  float lead = 0;
  for (const Top& top : std::span(world.tops).first(world.seats())) {
    lead += world.are_rivals(top.seat, seat) ? -top.spin.value : top.spin.value;
  }
  return lead;
}

float play_out(const Rules& rules, const BotSpec& spec, State& state, Seat seat, Plan plan) {
  const View& world = state.world;
  const Ticks horizon = world.ticks(spec.horizon);
  const std::int64_t period = std::max(Ticks{1}, world.ticks(spec.think_every)).value;
  Sink unheard;
  for (Ticks time; time < horizon && world.phase == Phase::fight; time += Ticks{1}) {
    for (const Top& top : std::span(world.tops).first(world.seats())) {
      const Top* rival = top.out ? nullptr : world.nearest_rival(top);
      if (rival == nullptr) {
        continue;
      }
      const Situation now{rules.tuning, world, spec, top, *rival, {rival->position, rival->velocity}};
      Steer& held = state.intents[index(top.seat)];
      if (time.value % period == 0) {
        const bool is_committed = top.seat == seat && world.seconds(time) <= spec.horizon * share_committed;
        held = carry_out(now, is_committed ? plan : obvious_plan(now, true));
      }
      held.fire = top.gun.is_ready() && wants_fire(now, {});
    }
    plan.uses_skill = false;
    tick(rules, state, unheard);
  }
  return lead_of(world, seat);
}

}  // namespace

Plan rehearsed_plan(const Rules& rules, const Situation& now, Seconds lull, Rng& rng) {
  State believed = imagine(rules, now.world, rng);
  Top& rival = believed.world.tops[static_cast<std::size_t>(&now.rival - now.world.tops.data())];
  rival.position = now.seen.position;
  rival.velocity = now.seen.velocity;
  State trial;
  const auto worth_of = [&](const Plan& plan) {
    trial = believed;
    return play_out(rules, now.spec, trial, now.me.seat, plan);
  };
  const Plan obvious = obvious_plan(now, true);
  Plan best = obvious;
  float most = worth_of(obvious) + (worth_of_the_obvious * (1 + (lull.value * lull.value)));
  for (int way = 1; way <= now.spec.headings; ++way) {
    const Radians turn = full_turn * (static_cast<float>(way) / static_cast<float>(now.spec.headings + 1));
    const Plan plan{.heading = unit_vector(angle_of(obvious.heading) + turn), .uses_skill = obvious.uses_skill};
    if (const float worth = worth_of(plan); worth > most) {
      best = plan;
      most = worth;
    }
  }
  return best;
}

}  // namespace quarters::top
