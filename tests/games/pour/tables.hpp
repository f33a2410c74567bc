// Pour Decisions' frozen test tables, and its shipped ones, as typed rules.
#pragma once

#include "app/registry.hpp"
#include "games/pour/game.hpp"
#include "host/match_of.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sessions.hpp"

namespace quarters::pour {

/// Each is `TABLE.KEY=VALUE`.
using Tunes = std::vector<std::string>;

inline host::Tables frozen_tables(const Tunes& tunes = {}, const std::vector<std::filesystem::path>& mods = {}) {
  host::TableSources sources{.shipped = testing::checkout() / "tests/games/pour/tables", .mods = mods};
  for (const std::string& tune : tunes) {
    sources.tunes.push_back(Tune::parse(tune));
  }
  return game_type().load(host::read_tables(sources, "pour"));
}

inline Rules frozen_rules(const Tunes& tunes = {}) { return host::rules_of<PourDecisions>(*frozen_tables(tunes)); }

inline const Rules& shipped_rules() {
  static const host::Tables tables = testing::tables_of(game_type());
  return host::rules_of<PourDecisions>(*tables);
}

}  // namespace quarters::pour
