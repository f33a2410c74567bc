#include "store/database.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>
#include <array>

namespace quarters::store {
namespace {

constexpr int application_id = 0x51525453;  // "QRTS"
constexpr int busy_milliseconds = 5000;

int pragma(SQLite::Database& database, std::string_view name) {
  return database.execAndGet(fmt::format("PRAGMA {}", name)).getInt();
}

[[noreturn]] void refuse(const std::filesystem::path& path, std::string_view cause) {
  throw Error(fmt::format("{}: {}. It has not been changed. To start afresh, move it away or use --data-dir.",
                          path.string(), cause));
}

SQLite::Database open_to_read(const std::filesystem::path& path) {
  std::string uri = "file:";
  for (const char letter : std::filesystem::absolute(path).string()) {
    uri += fmt::format("%{:02X}", static_cast<unsigned char>(letter));
  }
  // A reader would make the log's files, which a read-only folder does not allow. With no log, nobody is writing.
  std::error_code error;
  uri += std::filesystem::exists(path.string() + "-wal", error) ? "" : "?immutable=1";
  return {uri, SQLite::OPEN_READONLY | SQLite::OPEN_URI, busy_milliseconds};
}

void inspect(const std::filesystem::path& path, std::size_t latest) {
  try {
    SQLite::Database database = open_to_read(path);
    const int version = pragma(database, "user_version");
    const bool is_blank = version == 0 && database.execAndGet("SELECT count(*) FROM sqlite_master").getInt() == 0;
    if (!is_blank && (pragma(database, "application_id") != application_id || version < 0)) {
      refuse(path, "this database belongs to another program");
    }
    if (static_cast<std::size_t>(version) > latest) {
      refuse(path, fmt::format("this database is from a newer Quarters (schema {}; this one reads up to {})", version,
                               latest));
    }
    if (database.execAndGet("PRAGMA quick_check(1)").getString() != "ok") {
      refuse(path, "this database is damaged");
    }
  } catch (const SQLite::Exception& error) {
    const bool is_damage = error.getErrorCode() == SQLITE_CORRUPT || error.getErrorCode() == SQLITE_NOTADB;
    refuse(path, fmt::format("this database {} ({})", is_damage ? "is damaged" : "cannot be read", error.what()));
  }
}

void migrate(SQLite::Database& database, std::span<const std::string_view> steps) {
  // Taking the write lock also shows at once whether the file can be written to.
  SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
  const auto version = static_cast<std::size_t>(pragma(database, "user_version"));
  if (version < steps.size()) {
    for (const std::string_view step : steps.subspan(version)) {
      database.exec(std::string(step));
    }
    database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, steps.size()));
  }
  transaction.commit();
}

}  // namespace

SQLite::Database open_database(const std::filesystem::path& path, std::span<const std::string_view> steps) {
  std::error_code error;
  if (std::filesystem::exists(path, error)) {
    inspect(path, steps.size());
  } else if (path.has_parent_path() && !std::filesystem::create_directories(path.parent_path(), error) && error) {
    throw Unwritable(fmt::format("{}: cannot make this folder: {}", path.parent_path().string(), error.message()));
  }
  try {
    // An absolute path cannot be mistaken for a URI.
    SQLite::Database database(path.empty() ? ":memory:" : std::filesystem::absolute(path).string(),
                              SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, busy_milliseconds);
    database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
    migrate(database, steps);
    return database;
  } catch (const SQLite::Exception& failure) {
    const std::string cause = fmt::format("{}: cannot open it: {}", path.string(), failure.what());
    const std::array outside_causes{SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM, SQLITE_FULL, SQLITE_IOERR};
    if (std::ranges::count(outside_causes, failure.getErrorCode()) > 0) {
      throw Unwritable(cause);
    }
    throw Error(cause);
  }
}

SQLite::Database copy_database(const std::filesystem::path& path, std::span<const std::string_view> steps) {
  try {
    SQLite::Database copy(":memory:", SQLite::OPEN_READWRITE);
    if (std::error_code error; std::filesystem::exists(path, error)) {
      inspect(path, steps.size());
      SQLite::Database original = open_to_read(path);
      SQLite::Backup(copy, original).executeStep();
    }
    copy.exec("PRAGMA foreign_keys = ON");
    migrate(copy, steps);
    return copy;
  } catch (const SQLite::Exception& failure) {
    throw Error(fmt::format("{}: cannot read it: {}", path.string(), failure.what()));
  }
}

}  // namespace quarters::store
