// Opens the SQLite file, and brings it up to this version's schema.
#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "store/faults.hpp"
#include "store/game_tables.hpp"

namespace quarters::store {

/// The text of each file in `migrations/`, in order. A database's version is how many of them it has had.
std::span<const std::string_view> migrations();

/// Only reads the file. Throws `Damaged`, or an `Error` if it is foreign, newer or out of reach.
void inspect_database(const std::filesystem::path& path, std::size_t latest_version);

/// Creates the file if there is none; an empty path gives a database in memory. It is inspected before anything is
/// written to it.
SQLite::Database open_database(const std::filesystem::path& path, std::span<const std::string_view> steps);

/// The same for a copy in memory. The file is only read, and need not exist.
SQLite::Database copy_database(const std::filesystem::path& path, std::span<const std::string_view> steps);

/// A failure or a crash leaves any file that was there as it was.
void write_copy(SQLite::Database& database, const std::filesystem::path& path);

/// Throws `Unwritable`, `Damaged` or a plain `Error`, as SQLite's result code says.
[[noreturn]] void throw_fault(int code, const std::string& message);

}  // namespace quarters::store
