#include "app/registry.hpp"

#define QUARTERS_GAME_TYPE(id) &id::game_type(),

namespace quarters::app {

const host::Registry& registry() {
  static const host::Registry all{.games = {QUARTERS_EACH_GAME(QUARTERS_GAME_TYPE)}};
  return all;
}

}  // namespace quarters::app
