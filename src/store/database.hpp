// Opens the SQLite file, and brings it up to this version's schema.
#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "store/game_tables.hpp"

namespace quarters::store {

/// The text of each file in `migrations/`, in order. A database's version is how many of them it has had.
std::span<const std::string_view> migrations();

/// Creates the file if there is none; an empty path gives a database in memory. A damaged, foreign or newer file is
/// refused with an `Error` before anything is written to it.
SQLite::Database open_database(const std::filesystem::path& path, std::span<const std::string_view> steps);

}  // namespace quarters::store
