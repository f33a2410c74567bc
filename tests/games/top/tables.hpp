// Cyber Top's frozen test tables, and its shipped ones, as typed rules.
#pragma once

#include "app/registry.hpp"
#include "games/top/game.hpp"
#include "host/match_of.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sessions.hpp"

namespace quarters::top {

/// Each tune is `TABLE.KEY=VALUE`.
inline host::Tables frozen_tables(const std::vector<std::string>& tunes = {}) {
  return testing::frozen_tables_of(game_type(), tunes);
}

inline Rules frozen_rules(const std::vector<std::string>& tunes = {}) {
  return host::rules_of<CyberTop>(*frozen_tables(tunes));
}

inline Rules shipped_rules() { return host::rules_of<CyberTop>(*testing::tables_of(game_type())); }

}  // namespace quarters::top
