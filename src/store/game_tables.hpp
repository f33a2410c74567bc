// How a game keeps part of its progress in SQL tables of its own.
#pragma once

#include "store/repository.hpp"

namespace SQLite {  // NOLINT(readability-identifier-naming): the library's name.
class Database;
}

namespace quarters::store {

/// Called inside the repository's transaction.
class GameTables {
 public:
  GameTables() = default;
  GameTables(const GameTables&) = delete;
  GameTables& operator=(const GameTables&) = delete;
  virtual ~GameTables() = default;

  /// Writes its share of the progress, and returns the rest.
  virtual Value put(SQLite::Database& database, ProfileId profile, const Value& progress) const = 0;
  /// Joins its share to the rest again.
  virtual Value get(SQLite::Database& database, ProfileId profile, const Value& rest) const = 0;
};

}  // namespace quarters::store
