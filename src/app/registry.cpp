#include "app/registry.hpp"

#define QUARTERS_GAME_TYPE(id) &id::game_type(),
#define QUARTERS_GAME_TOOLS(id) {#id, id::tools()},

namespace quarters::app {

const host::Registry& registry() {
  static const host::Registry all{.games = {QUARTERS_EACH_GAME(QUARTERS_GAME_TYPE)}};
  return all;
}

std::vector<GameTools> tools_by_game() {
  return { QUARTERS_EACH_GAME(QUARTERS_GAME_TOOLS) };
}

}  // namespace quarters::app
