// A Pong match on the frozen test tables, with shortcuts to any score.
#pragma once

#include <gmock/gmock.h>

#include "app/registry.hpp"
#include "games/pong/game.hpp"
#include "host/match_of.hpp"
#include "host/table_sources.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sessions.hpp"

namespace quarters::pong {

inline host::Tables frozen_tables(const std::vector<std::string>& tunes = {}) {
  return testing::frozen_tables_of(game_type(), tunes);
}

inline const Rules& frozen_rules() {
  static const host::Tables tables = frozen_tables();
  return host::rules_of<Pong>(*tables);
}

struct Bench {
  Rules rules;
  State state;
  View& world = state.world;
  std::vector<Event> events;
  Sink out{events};

  explicit Bench(Format format = Format::quick, Rules tables = frozen_rules(), std::string seed = "1")
      : rules(std::move(tables)), state(start(rules, {.seed = {std::move(seed)}, .format = format})) {}
  Bench(const Bench&) = delete;
  Bench& operator=(const Bench&) = delete;
  ~Bench() = default;

  Verdict send(Seat seat, const Command& command) { return apply(rules, state, seat, command, out); }
  void hold(Seat seat, float axis) { ASSERT_TRUE(send(seat, Move{Axis::nearest(axis)}).accepted()); }

  void run(int ticks) {
    for (int done = 0; done < ticks; ++done) {
      tick(rules, state, out);
    }
  }

  void run_until(Phase phase) {
    for (int ticks = 0; world.phase != phase; ++ticks) {
      ASSERT_LT(ticks, 10'000);
      run(1);
    }
  }

  void place_ball(Vec2 position, Vec2 velocity) {
    world.phase = Phase::rally;
    world.ball.position = position;
    world.ball.velocity = velocity;
  }

  /// Each starts with the ball behind the loser's paddle. `events` keeps only the last one's.
  void win_points(Seat winner, int count = 1) {
    for (int done = 0; done < count; ++done) {
      events.clear();
      place_ball({winner == left_seat ? 1599.F : 1.F, 100}, {forward(winner) * 700, 0});
      run(1);
    }
  }

  void win_games(Seat winner, int count = 1) { win_points(winner, 4 * count); }

  void share_points(int each) {
    for (int done = 0; done < each; ++done) {
      win_points(left_seat);
      win_points(right_seat);
    }
  }

  void share_games(int each) {
    for (int done = 0; done < each; ++done) {
      win_games(left_seat);
      win_games(right_seat);
    }
  }

  [[nodiscard]] std::string call() const { return std::string(view(rules, state, left_seat).call.view()); }

  [[nodiscard]] std::vector<std::string_view> event_types() const {
    std::vector<std::string_view> types;
    types.reserve(events.size());
    for (const Event& event : events) {
      types.push_back(std::visit([](const auto& held) { return held.type; }, event));
    }
    return types;
  }
};

}  // namespace quarters::pong
