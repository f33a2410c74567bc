// Finds a game's tables on disk: the shipped ones, then each mod, then single tuned keys.
#pragma once

#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "host/game_type.hpp"
#include "kernel/tables.hpp"

namespace quarters::host {

/// Each folder holds `<game>/<table>.toml`.
struct TableSources {
  std::filesystem::path shipped;
  std::vector<std::filesystem::path> mods;
  std::vector<Tune> tunes;
};

/// In the order in which they apply.
std::vector<std::filesystem::path> table_files(const TableSources& sources, std::string_view game);

Value read_tables(const TableSources& sources, std::string_view game);

/// Throws an `Error` that lists everything that is wrong with them.
Tables load_tables(const GameType& game, const TableSources& sources);

/// Throws an `Error` unless the folder holds tables, all of them where one of these games would find them.
void check_mod_folder(const std::filesystem::path& folder, std::span<const std::string_view> games);

/// Gives a player the game's tuning file to edit, unless they have one. Every line is commented out, so that the
/// copy does not mask the defaults of a later version.
void offer_tuning_file(const std::filesystem::path& shipped, const std::filesystem::path& folder,
                       std::string_view game);

}  // namespace quarters::host
