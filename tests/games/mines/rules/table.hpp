// A game of Classic on the frozen test tables.
#pragma once

#include <gmock/gmock.h>

#include "app/registry.hpp"
#include "games/mines/game.hpp"
#include "host/match_of.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sessions.hpp"

namespace quarters::mines {

inline const host::Tables& frozen_tables() {
  static const host::Tables tables = testing::frozen_tables_of(game_type());
  return tables;
}

struct Table {
  explicit Table(const Options& chosen, const std::string& seed = "1")
      : state(start(rules, make_setup(rules, Seed{seed}, chosen))) {}

  /// Returns the refusal, or nothing.
  std::string play(const Command& command) {
    events.clear();
    Sink out(events);
    return apply(rules, state, Seat{0}, command, out).refusal.value_or("");
  }

  [[nodiscard]] View seen() const { return view(rules, state, Seat{0}); }

  Rules rules = host::rules_of<Classic>(*frozen_tables());
  State state;
  std::vector<Event> events;
};

}  // namespace quarters::mines
