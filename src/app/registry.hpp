// The games of this program, as `games/registry.cmake` lists them.
#pragma once

#include "app/build_facts.hpp"
#include "host/game_type.hpp"

#define QUARTERS_DECLARE_GAME(id)    \
  namespace quarters::id {           \
  const host::GameType& game_type(); \
  }
QUARTERS_EACH_GAME(QUARTERS_DECLARE_GAME)

namespace quarters::app {

const host::Registry& registry();

}  // namespace quarters::app
