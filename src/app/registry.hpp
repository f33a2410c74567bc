// The games of this program, as `games/registry.cmake` lists them.
#pragma once

#include "app/build_facts.hpp"
#include "host/tool.hpp"

#define QUARTERS_DECLARE_GAME(id)    \
  namespace quarters::id {           \
  const host::GameType& game_type(); \
  std::vector<host::Tool> tools();   \
  }
QUARTERS_EACH_GAME(QUARTERS_DECLARE_GAME)

namespace quarters::app {

const host::Registry& registry();

struct GameTools {
  std::string_view game;
  std::vector<host::Tool> tools;
};

std::vector<GameTools> tools_by_game();

}  // namespace quarters::app
