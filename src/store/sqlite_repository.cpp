#include "store/sqlite_repository.hpp"

#include "kernel/decode.hpp"
#include "kernel/encode.hpp"
#include "kernel/error.hpp"
#include "kernel/hash.hpp"
#include "kernel/json.hpp"
#include "store/database.hpp"
#include "store/sql.hpp"

namespace quarters::store {
namespace {

using Row = SQLite::Statement;

/// So that a garbled setting is just one more with a wrong value.
Value json_or_text(const std::string& text) {
  try {
    return parse_json(text);
  } catch (const Error&) {
    return Value(text);
  }
}

class SqliteRepository final : public Repository {
 public:
  SqliteRepository(const std::filesystem::path& path, SQLite::Database database)
      : name_(path.string()), database_(std::move(database)) {}

  Value settings() override {
    Value all = Value::object();
    read([&](Row& row) { all.add(text_at(row, 0), json_or_text(text_at(row, 1))); },
         "SELECT key, value_json FROM settings");
    return all;
  }

  void put_settings(const Value& settings) override {
    transact([&] {
      for (const Member& member : *settings.as<Value::Object>()) {
        execute(database_, "REPLACE INTO settings VALUES (?, ?)", member.key, to_json(member.value));
      }
    });
  }

  std::vector<ProfileName> profiles() override {
    std::vector<ProfileName> all;
    read([&](Row& row) { all.push_back({static_cast<ProfileId>(row.getColumn(0).getInt()), text_at(row, 1)}); },
         "SELECT id, name FROM profiles ORDER BY id");
    return all;
  }

  void rename(const ProfileName& profile) override {
    transact([&] { execute(database_, "UPDATE profiles SET name = ? WHERE id = ?", profile.name, profile.id); });
  }

  std::optional<Value> progress(ProfileId profile, std::string_view game, const GameTables* own_tables) override {
    std::optional<Value> found;
    read([&](Row& row) { found = parse_json(text_at(row, 0)); },
         "SELECT value_json FROM progress WHERE profile = ? AND game = ?", profile, game);
    if (found && own_tables != nullptr) {
      transact([&] { found = own_tables->get(database_, profile, *found); });
    }
    return found;
  }

  std::optional<Save> save(ProfileId profile, std::string_view game) override {
    std::optional<Save> found;
    read([&](Row& row) { found = Save{text_at(row, 0), text_at(row, 1), text_at(row, 2)}; },
         "SELECT tables_json, snapshot, replay FROM saves LEFT JOIN table_sets ON hash = tables_hash"
         " WHERE profile = ? AND game = ?",
         profile, game);
    return found;
  }

  std::string daily_attempt(ProfileId profile, std::string_view game) override {
    std::string day;
    read([&](Row& row) { day = text_at(row, 0); }, "SELECT day FROM daily_attempts WHERE profile = ? AND game = ?",
         profile, game);
    return day;
  }

  void commit(const Change& change) override {
    transact([&] {
      if (change.progress) {
        put_progress(change, *change.progress);
      }
      if (change.save || change.clears_save) {
        replace_save(change);
      }
      if (change.finished) {
        execute(database_, "INSERT INTO records VALUES (?, ?, ?)", change.profile, change.finished->id,
                to_json(encode(change.finished->result)));
        execute(database_, "INSERT INTO replays VALUES (?, ?, 0, ?)", change.profile, change.finished->id,
                Blob{change.finished->replay});
      }
      if (change.daily_attempt) {
        execute(database_, "REPLACE INTO daily_attempts VALUES (?, ?, ?)", change.profile, change.game,
                *change.daily_attempt);
      }
      for (const RecordId record : change.dropped_replays) {
        execute(database_, "DELETE FROM replays WHERE profile = ? AND id = ? AND NOT starred", change.profile, record);
      }
    });
  }

  std::vector<Record> records(ProfileId profile) override {
    std::vector<Record> all;
    read(
        [&](Row& row) {
          all.push_back({.id = RecordId{row.getColumn(0).getInt64()},
                         .result = decode<Result>(parse_json(text_at(row, 1))),
                         .has_replay = !row.getColumn(2).isNull(),
                         .starred = row.getColumn(2).getInt() != 0});
        },
        "SELECT id, result_json, starred FROM records LEFT JOIN replays USING (profile, id)"
        " WHERE profile = ? ORDER BY id",
        profile);
    return all;
  }

  std::string replay(ProfileId profile, RecordId record) override {
    std::string bytes;
    read([&](Row& row) { bytes = text_at(row, 0); }, "SELECT replay FROM replays WHERE profile = ? AND id = ?", profile,
         record);
    return bytes;
  }

  void star(ProfileId profile, RecordId record, bool starred) override {
    transact([&] {
      execute(database_, "UPDATE replays SET starred = ? WHERE profile = ? AND id = ?", starred, profile, record);
    });
  }

  void copy_to(const std::filesystem::path& file) override { write_copy(database_, file); }

 private:
  template <class Work>
  void naming_the_file(Work work) {
    try {
      work();
    } catch (const SQLite::Exception& error) {
      throw_fault(error.getErrorCode(), name_ + ": " + error.what());
    } catch (const Error& undecodable) {
      throw Damaged(name_ + ": " + undecodable.what());
    }
  }

  template <class Visit, class... Values>
  void read(Visit visit, const char* sql, const Values&... values) {
    naming_the_file([&] { for_each_row(database_, visit, sql, values...); });
  }

  template <class Work>
  void transact(Work work) {
    naming_the_file([&] {
      SQLite::Transaction transaction(database_, SQLite::TransactionBehavior::IMMEDIATE);
      work();
      transaction.commit();
    });
  }

  void put_progress(const Change& change, const Progress& progress) {
    const Value rest =
        progress.own_tables ? progress.own_tables->put(database_, change.profile, progress.value) : progress.value;
    execute(database_, "REPLACE INTO progress VALUES (?, ?, ?)", change.profile, change.game, to_json(rest));
  }

  void replace_save(const Change& change) {
    if (change.shelves_old_save) {
      execute(database_, "INSERT INTO refused_saves SELECT * FROM saves WHERE profile = ? AND game = ?", change.profile,
              change.game);
    }
    execute(database_, "DELETE FROM saves WHERE profile = ? AND game = ?", change.profile, change.game);
    if (change.save) {
      const std::string hash = to_hex(hash_bytes(change.save->tables));
      execute(database_, "INSERT OR IGNORE INTO table_sets VALUES (?, ?)", hash, change.save->tables);
      execute(database_, "INSERT INTO saves VALUES (?, ?, ?, ?, ?)", change.profile, change.game, hash,
              Blob{change.save->snapshot}, Blob{change.save->replay});
    }
    execute(database_,
            "DELETE FROM table_sets"
            " WHERE hash NOT IN (SELECT tables_hash FROM saves UNION SELECT tables_hash FROM refused_saves)");
  }

  std::string name_;
  SQLite::Database database_;
};

}  // namespace

std::unique_ptr<Repository> open_sqlite_repository(const std::filesystem::path& path) {
  return std::make_unique<SqliteRepository>(path, open_database(path, migrations()));
}

std::unique_ptr<Repository> copy_sqlite_repository(const std::filesystem::path& path) {
  return std::make_unique<SqliteRepository>(path, copy_database(path, migrations()));
}

bool is_sound_repository(const std::filesystem::path& path) {
  try {
    inspect_database(path, migrations().size());
  } catch (const Error&) {
    return false;
  }
  std::error_code error;
  return !std::filesystem::is_empty(path, error) && !error;
}

}  // namespace quarters::store
