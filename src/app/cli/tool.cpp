// A game's own subcommand.
#include <ostream>

#include "app/cli/requests.hpp"
#include "app/registry.hpp"

namespace quarters::app {

Exit run_tool(const host::Tool& tool, const SetupRequest& setup, const Options& given, const Console& console) {
  const host::GameType& game = registry().find(setup.game);
  console.out << tool.run({.game = game,
                           .tables = host::load_tables(game, setup.sources()),
                           .given = given,
                           .json = console.json,
                           .progress = console.err});
  return Exit::success;
}

}  // namespace quarters::app
