#include "host/game_type.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "kernel/error.hpp"
#include "kernel/text.hpp"

namespace quarters::host {
namespace {

void require_known(std::string_view what, std::string_view name, const std::vector<std::string_view>& known) {
  if (std::ranges::find(known, name) == known.end()) {
    throw UsageError(fmt::format("there is no {} {}; {}", what, in_quotes(name), suggest(name, known)));
  }
}

}  // namespace

Value GameType::make_setup(const LoadedTables& tables, const Seed& seed, const Options& chosen) const {
  const std::vector<Option> offered = options(tables);
  std::vector<std::string_view> names;
  names.reserve(offered.size());
  for (const Option& option : offered) {
    names.emplace_back(option.name);
  }
  for (const auto& [name, value] : chosen) {
    require_known("option", name, names);
  }
  return setup_from(tables, seed, chosen);
}

std::unique_ptr<AnyBot> GameType::make_bot(const LoadedTables& tables, std::string_view name, const Seed& seed,
                                           Seat seat) const {
  require_known("bot", name, bot_names(tables));
  return bot_from(tables, name, Rng::stream(seed, fmt::format("bot {}", index(seat))));
}

std::vector<std::string_view> Registry::ids() const {
  std::vector<std::string_view> names;
  names.reserve(games.size());
  for (const GameType* game : games) {
    names.push_back(game->info().id);
  }
  return names;
}

const GameType& Registry::find(std::string_view id) const {
  require_known("game", id, ids());
  return **std::ranges::find(games, id, [](const GameType* game) { return game->info().id; });
}

}  // namespace quarters::host
