// Keeps a profile's builds, and a cache of their effective stats, in SQL tables.
#pragma once

#include <memory>

#include "games/top/rules/rules.hpp"
#include "store/game_tables.hpp"

namespace quarters::top {

std::shared_ptr<const store::GameTables> own_tables(const Rules& rules);

}  // namespace quarters::top
