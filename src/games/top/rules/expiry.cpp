// Runs down controls and statuses, and removes whatever has run out.
#include "games/top/rules/systems.hpp"

namespace quarters::top {
namespace {

template <class Timed>
void run_down(std::vector<Timed>& effects) {
  for (Timed& effect : effects) {
    count_down(effect.left);
  }
  std::erase_if(effects, [](const Timed& effect) { return !is_running(effect.left); });
}

template <class Thing, class IsSpent>
void despawn(State& state, std::vector<Thing>& things, event::Thing kind, IsSpent is_spent, Sink& out) {
  const auto first = std::ranges::find_if(things, is_spent);
  for (const Thing& thing : std::span(first, things.end())) {
    if (is_spent(thing)) {
      state.entities.destroy(thing.id);
      out.emit(event::Despawned{.id = thing.id, .thing = kind, .seat = thing.seat, .point = thing.position});
    }
  }
  things.erase(std::remove_if(first, things.end(), is_spent), things.end());
}

}  // namespace

void expire(State& state, Sink& out) {
  View& world = state.world;
  for (Top& top : world.tops) {
    count_down(top.stunned);
    run_down(top.slows);
    run_down(top.statuses);
    if (top.clone_left) {
      count_down(*top.clone_left);
      if (!is_running(*top.clone_left) || top.spin == Spin{} || world.tops[index(top.seat)].spin == Spin{}) {
        dismiss_clone(top, out);
      }
    }
  }
  despawn(
      state, world.projectiles, event::Thing::projectile, [](const Projectile& shot) { return !is_running(shot.left); },
      out);
  despawn(
      state, world.obstacles, event::Thing::obstacle,
      [&](const Obstacle& obstacle) { return world.clock >= obstacle.expires_at; }, out);
  std::erase_if(state.cooldowns, [&](const Cooldown& cooldown) { return world.clock >= cooldown.until; });
}

}  // namespace quarters::top
