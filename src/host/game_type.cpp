#include "host/game_type.hpp"

#include <fmt/core.h>

#include "kernel/options.hpp"

namespace quarters::host {

Value GameType::make_setup(const LoadedTables& tables, const Seed& seed, const Options& chosen) const {
  const std::vector<Option> offered = options(tables);
  std::vector<std::string_view> names;
  names.reserve(offered.size());
  for (const Option& option : offered) {
    names.emplace_back(option.name);
  }
  for (const auto& [name, value] : chosen) {
    place_among(names, name, "option");
  }
  return setup_from(tables, seed, chosen);
}

std::unique_ptr<AnyBot> GameType::make_bot(const LoadedTables& tables, std::string_view name, const Seed& seed,
                                           Seat seat) const {
  place_among(bot_names(tables), name, "bot");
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

const GameType& Registry::find(std::string_view id) const { return *games[place_among(ids(), id, "game")]; }

}  // namespace quarters::host
