#include "store/database.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>
#include <array>

#include "store/sql.hpp"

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

bool is_damage(int code) { return code == SQLITE_CORRUPT || code == SQLITE_NOTADB; }

/// SQLite's check takes a page that it failed to read for a damaged one, so damage must show twice.
bool is_whole(SQLite::Database& database) {
  const auto passes = [&] { return database.execAndGet("PRAGMA integrity_check(1)").getString() == "ok"; };
  const bool passed_at_once = passes();
  return passed_at_once || passes();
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

void throw_fault(int code, const std::string& message) {
  constexpr std::array outside_causes{SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM, SQLITE_FULL,
                                      SQLITE_IOERR,    SQLITE_BUSY,     SQLITE_NOMEM};
  if (std::ranges::count(outside_causes, code) > 0) {
    throw Unwritable(message);
  }
  if (is_damage(code)) {
    throw Damaged(message);
  }
  throw Error(message);
}

void inspect_database(const std::filesystem::path& path, std::size_t latest_version) {
  try {
    SQLite::Database database = open_to_read(path);
    const int version = pragma(database, "user_version");
    const bool is_blank = version == 0 && database.execAndGet("SELECT count(*) FROM sqlite_master").getInt() == 0;
    if (!is_blank && (pragma(database, "application_id") != application_id || version < 0)) {
      refuse(path, "this database belongs to another program");
    }
    if (static_cast<std::size_t>(version) > latest_version) {
      refuse(path, fmt::format("this database is from a newer Quarters (schema {}; this one reads up to {})", version,
                               latest_version));
    }
    if (!is_whole(database)) {
      throw Damaged(path.string() + ": this database is damaged");
    }
  } catch (const SQLite::Exception& error) {
    if (is_damage(error.getErrorCode())) {
      throw Damaged(fmt::format("{}: this database is damaged ({})", path.string(), error.what()));
    }
    refuse(path, fmt::format("this database cannot be read ({})", error.what()));
  }
}

SQLite::Database open_database(const std::filesystem::path& path, std::span<const std::string_view> steps) {
  std::error_code error;
  if (std::filesystem::exists(path, error)) {
    inspect_database(path, steps.size());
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
    throw_fault(failure.getErrorCode(), fmt::format("{}: cannot open it: {}", path.string(), failure.what()));
  }
}

SQLite::Database copy_database(const std::filesystem::path& path, std::span<const std::string_view> steps) {
  try {
    SQLite::Database copy(":memory:", SQLite::OPEN_READWRITE);
    if (std::error_code error; std::filesystem::exists(path, error)) {
      inspect_database(path, steps.size());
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

void write_copy(SQLite::Database& database, const std::filesystem::path& path) {
  const std::filesystem::path draft = std::filesystem::absolute(path).concat(".part");
  std::error_code error;
  std::filesystem::remove(draft, error);
  try {
    // This reads every row, so a damaged database never becomes a copy that seems sound.
    execute(database, "VACUUM INTO ?", draft.string());
  } catch (const SQLite::Exception& failure) {
    std::filesystem::remove(draft, error);
    throw_fault(failure.getErrorCode(), fmt::format("{}: cannot write it: {}", path.string(), failure.what()));
  }
  std::filesystem::rename(draft, path, error);
  if (error) {
    throw Unwritable(fmt::format("{}: cannot write it: {}", path.string(), error.message()));
  }
}

}  // namespace quarters::store
