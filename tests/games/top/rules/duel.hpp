// A duel on the frozen tables, just past its countdown, that a test can arrange and step.
#pragma once

#include <gmock/gmock.h>

#include "tests/games/top/tables.hpp"

namespace quarters::top {

/// For amounts that are differences of spins near 100, with or without one tick's idle drain.
constexpr double about = 0.01;
constexpr int second = 60;

/// Two tops at rest at (-6, 0) and (6, 0), both facing along x.
struct Duel {
  Rules rules;
  State state;
  std::vector<Event> events;  ///< Since the fight began.

  /// A build is TOP/WEAPON/SHAFT/CHASSIS/SCREW with "plain" or "gun" for each id that is left out. Any builds in `rest`
  /// take further seats.
  explicit Duel(const std::vector<std::string>& tunes = {}, std::string_view left = "////",
                std::string_view right = "////", Setup rest = {})
      : rules(frozen_rules(tunes)) {
    rest.seed = {"1"};
    rest.builds.insert(rest.builds.begin(), {build(left), build(right)});
    state = start(rules, rest);
    run_until(Phase::fight);
    events.clear();
    for (Top& each : state.world.tops) {
      each.position.y = state.world.seats() == 2 ? 0 : each.position.y;
      each.angle = each.gun.aim = {};
    }
  }

  [[nodiscard]] Build build(std::string_view ids) const {
    Build parts = rules.builds.find("plain")->parts;
    std::size_t at = 0;
    for (const std::string_view id : split(ids, '/')) {
      if (!id.empty()) {
        parts.items.at(at) = id;
      }
      ++at;
    }
    return parts;
  }

  Top& top(std::size_t seat) { return state.world.tops[seat]; }

  void place(std::size_t seat, Vec2 position, Vec2 velocity = {}) {
    top(seat).position = position;
    top(seat).velocity = velocity;
  }

  void hold(std::size_t seat, Steer steer) {
    Sink out(events);
    ASSERT_TRUE(apply(rules, state, seat_at(seat), steer, out).accepted());
  }

  void run(int ticks = 1) {
    Sink out(events);
    for (int done = 0; done < ticks; ++done) {
      tick(rules, state, out);
    }
  }

  /// Returns how many ticks it took.
  int run_until(Phase phase) {
    int ticks = 0;
    for (; state.world.phase != phase && !state.world.is_over; ++ticks) {
      run();
    }
    return ticks;
  }

  /// Holds an input for one tick.
  void tap(std::size_t seat, Steer steer) {
    hold(seat, steer);
    run();
    hold(seat, {});
  }

  template <class Kind>
  [[nodiscard]] std::vector<Kind> all() const {
    std::vector<Kind> found;
    for (const Event& event : events) {
      if (const auto* wanted = std::get_if<Kind>(&event)) {
        found.push_back(*wanted);
      }
    }
    return found;
  }

  /// By its damage events.
  float lost(std::size_t seat, DamageKind kind) {
    float sum = 0;
    for (const event::Damage& damage : all<event::Damage>()) {
      sum += damage.dst == top(seat).id && damage.kind == kind ? damage.amount.value : 0;
    }
    return sum;
  }
};

/// A duel in which seat 0 has just set off a blast of 10 damage, and its controls, beside seat 1.
inline Duel after_a_blast(const std::vector<std::string>& tunes, std::string_view victim = "////") {
  Duel duel(tunes, "///pulse/", victim);
  duel.place(0, {-4, 0});
  duel.place(1, {0, 0});
  duel.tap(0, {.skill = true});
  return duel;
}

}  // namespace quarters::top
