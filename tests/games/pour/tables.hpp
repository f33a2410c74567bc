// Pour Decisions' frozen test tables, and its shipped ones, as typed rules.
#pragma once

#include "app/registry.hpp"
#include "games/pour/game.hpp"
#include "host/match_of.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sessions.hpp"

namespace quarters::pour {

using testing::Tunes;

inline host::Tables frozen_tables(const Tunes& tunes = {}, const std::vector<std::filesystem::path>& mods = {}) {
  return testing::frozen_tables_of(game_type(), tunes, mods);
}

inline Rules frozen_rules(const Tunes& tunes = {}) { return host::rules_of<PourDecisions>(*frozen_tables(tunes)); }

inline const Rules& shipped_rules() {
  static const host::Tables tables = testing::tables_of(game_type());
  return host::rules_of<PourDecisions>(*tables);
}

}  // namespace quarters::pour
