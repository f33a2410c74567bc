// The numbers of `data/top/tuning.toml`, where each is explained.
#pragma once

#include "games/top/rules/effects.hpp"
#include "games/top/rules/stats.hpp"
#include "kernel/game.hpp"

namespace quarters::top {

constexpr Limit any_arena_radius = within(5, 100);

struct Tuning {
  Seconds dt;
  Metres arena_radius;
  Speed max_speed;
  float input_accel = 0;  ///< Metres a second, each second.
  float wall_bounce_damping = 1;
  float top_restitution = 1;
  Speed min_impact_speed;
  Seconds contact_cooldown;
  Seconds knockback_time;
  float turns_per_sec = 0;
  float spent_turn_share = 1;

  SpinPerSecond spin_drain_idle_per_sec;
  Spin spin_drain_on_wall_hit;
  Spin spin_drain_on_top_hit;
  float collision_damage_k = 0;
  float ram_share = 0;
  float wall_damage_k = 0;
  float hit_speed_k = 0;
  float size_damage_k = 0;
  float size_drain_k = 0;
  Metres size_radius_ref;
  float overheat_clears_at = 0;
  float overheat_cooling_share = 1;

  int rounds_to_win = 0;
  int max_rounds = 0;
  float spawn_share = 0;
  Seconds countdown;
  Seconds round_pause;
  Seconds sudden_death_at;
  Seconds ring_close_time;
  SpinPerSecond ring_drain_per_sec;
  Multiplier sudden_death_drain = unchanged;
  Seconds round_limit;

  int max_events_per_tick = 0;
  int max_hook_depth = 0;
  EnumMap<Stat, Bounds> limits;

  static constexpr void fields(auto&& field) {
    field("dt", &Tuning::dt, any_tick_length);
    field("arena_radius", &Tuning::arena_radius, any_arena_radius);
    field("max_speed", &Tuning::max_speed, above(0, 200));
    field("input_accel", &Tuning::input_accel, above(0, 1000));
    field("wall_bounce_damping", &Tuning::wall_bounce_damping, within(0, 1));
    field("top_restitution", &Tuning::top_restitution, within(0, 1));
    field("min_impact_speed", &Tuning::min_impact_speed, within(0, 200));
    field("contact_cooldown", &Tuning::contact_cooldown, any_cooldown);
    field("knockback_time", &Tuning::knockback_time, above(0, 2));
    field("turns_per_sec", &Tuning::turns_per_sec, above(0, 20));
    field("spent_turn_share", &Tuning::spent_turn_share, within(0, 1));

    field("spin_drain_idle_per_sec", &Tuning::spin_drain_idle_per_sec, within(0, 100));
    field("spin_drain_on_wall_hit", &Tuning::spin_drain_on_wall_hit, within(0, 100));
    field("spin_drain_on_top_hit", &Tuning::spin_drain_on_top_hit, within(0, 100));
    field("collision_damage_k", &Tuning::collision_damage_k, within(0, 100));
    field("ram_share", &Tuning::ram_share, within(0, 1));
    field("wall_damage_k", &Tuning::wall_damage_k, within(0, 100));
    field("hit_speed_k", &Tuning::hit_speed_k, within(0, 10));
    field("size_damage_k", &Tuning::size_damage_k, within(-10, 10));
    field("size_drain_k", &Tuning::size_drain_k, within(-10, 10));
    field("size_radius_ref", &Tuning::size_radius_ref, hard_limit(Stat::radius));
    field("overheat_clears_at", &Tuning::overheat_clears_at, within(0, 0.99));
    field("overheat_cooling_share", &Tuning::overheat_cooling_share, above(0, 1));

    field("rounds_to_win", &Tuning::rounds_to_win, within(1, 9));
    field("max_rounds", &Tuning::max_rounds, within(1, 25));
    field("spawn_share", &Tuning::spawn_share, above(0, 1));
    field("countdown", &Tuning::countdown, within(0, 10));
    field("round_pause", &Tuning::round_pause, within(0, 10));
    field("sudden_death_at", &Tuning::sudden_death_at, any_duration);
    field("ring_close_time", &Tuning::ring_close_time, any_duration);
    field("ring_drain_per_sec", &Tuning::ring_drain_per_sec, within(0, 100));
    field("sudden_death_drain", &Tuning::sudden_death_drain, within(1, 100));
    field("round_limit", &Tuning::round_limit, any_duration);

    field("max_events_per_tick", &Tuning::max_events_per_tick, within(8, 100'000));
    field("max_hook_depth", &Tuning::max_hook_depth, within(1, 64));
    field("limits", &Tuning::limits, required);
  }
  void check(Complaints& complaints) const;
};

}  // namespace quarters::top
