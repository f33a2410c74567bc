// Opens the SQLite file, and brings it up to this version's schema.
#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "kernel/error.hpp"
#include "store/game_tables.hpp"

namespace quarters::store {

/// The file may be sound, but it cannot be made or changed.
class Unwritable : public Error {
 public:
  using Error::Error;
};

/// The text of each file in `migrations/`, in order. A database's version is how many of them it has had.
std::span<const std::string_view> migrations();

/// Creates the file if there is none; an empty path gives a database in memory. A damaged, foreign or newer file is
/// refused with an `Error` before anything is written to it.
SQLite::Database open_database(const std::filesystem::path& path, std::span<const std::string_view> steps);

/// The same for a copy in memory. The file is only read, and need not exist.
SQLite::Database copy_database(const std::filesystem::path& path, std::span<const std::string_view> steps);

}  // namespace quarters::store
