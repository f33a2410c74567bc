// Turns `GAME [SETUP]` into tables, options and a seed.
#include <fmt/core.h>

#include "app/cli/requests.hpp"
#include "app/folders.hpp"
#include "app/registry.hpp"
#include "host/fresh_seed.hpp"
#include "kernel/error.hpp"
#include "kernel/text.hpp"
#include "lab/settings.hpp"

namespace quarters::app {

std::vector<std::string_view> table_folders() {
  std::vector<std::string_view> folders = registry().ids();
  folders.push_back(lab::settings_folder);
  return folders;
}

host::TableSources SetupRequest::sources() const {
  host::TableSources found{.shipped = shipped_folder() / "data"};
  for (const std::string& mod : mods) {
    host::check_mod_folder(mod, table_folders());
    found.mods.emplace_back(mod);
  }
  for (const std::string& tune : tunes) {
    found.tunes.push_back(Tune::parse(tune));
  }
  return found;
}

Options SetupRequest::parsed_options() const {
  Options parsed;
  for (const std::string_view option : options) {
    const std::size_t equals = option.find('=');
    if (equals == std::string_view::npos) {
      throw UsageError(fmt::format("--set takes OPTION=VALUE, not {}", in_quotes(option)));
    }
    parsed[std::string(trim(option.substr(0, equals)))] = trim(option.substr(equals + 1));
  }
  return parsed;
}

Seed SetupRequest::seed_or_fresh() const { return seed ? Seed::parse(*seed) : host::fresh_seed(); }

std::string describe_game(const SetupRequest& setup) {
  const host::GameType& game = registry().find(trim(setup.game));
  const host::Tables tables = host::load_tables(game, setup.sources());
  std::string text = fmt::format("Options of {}, for --set:\n", game.info().title);
  for (const Option& option : game.options(*tables)) {
    std::string_view name = option.name;
    for (const std::string_view line : split(option.help, '\n')) {
      text += fmt::format("  {:<10}{}\n", std::exchange(name, ""), line);
    }
  }
  return text + fmt::format("\nBots: {}\n", join(game.bot_names(*tables), ", "));
}

}  // namespace quarters::app
