// Everything that the program keeps for its players, whatever keeps it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kernel/game.hpp"
#include "kernel/value.hpp"
#include "store/faults.hpp"

namespace quarters::store {

class GameTables;

/// Counted from 1.
enum class ProfileId : std::uint8_t {};

constexpr int profile_count = 3;

struct ProfileName {
  ProfileId id{};
  std::string name;
};

/// An unfinished game. The store keeps the bytes without looking into them.
struct Save {
  std::string tables;
  std::string snapshot;
  std::string replay;
};

/// Microseconds since 1970 at which the game ended, which also orders the records.
enum class RecordId : std::int64_t {};

QUARTERS_ENUM(Outcome, won, lost, drawn)

/// How a finished game went.
struct Result {
  std::string game;
  std::string seed;
  std::vector<Player> players;
  Seat seat{};  ///< The profile's own. The outcome and the facts are this seat's.
  Outcome outcome{};
  std::vector<Fact> facts;
  Seconds length;
  std::vector<std::string> marks;  ///< Why it does not count, if it does not.
  std::string daily;
  QUARTERS_FIELDS(Result, game, seed, players, seat, outcome, facts, length, marks, daily)
};

struct Record {
  RecordId id{};
  Result result;
  bool has_replay = false;
  bool starred = false;
};

struct Progress {
  Value value;
  std::shared_ptr<const GameTables> own_tables;  ///< Null for a game that has none.
};

struct Finished {
  RecordId id{};
  Result result;
  std::string replay;
};

/// Whatever is here is written together, or not at all.
struct Change {
  ProfileId profile{};
  std::string game;
  std::optional<Progress> progress;
  std::optional<Save> save;
  bool clears_save = false;
  bool shelves_old_save = false;  ///< Keeps aside a save that could not be opened, rather than overwriting it.
  std::optional<Finished> finished;
  std::optional<std::string> daily_attempt;
  std::vector<RecordId> dropped_replays;
};

/// Every function throws an `Error` that names the file and the cause: `Unwritable` or `Damaged` where that is known.
class Repository {
 public:
  Repository() = default;
  Repository(const Repository&) = delete;
  Repository& operator=(const Repository&) = delete;
  virtual ~Repository() = default;

  /// One member for each stored setting.
  virtual Value settings() = 0;
  virtual void put_settings(const Value& settings) = 0;

  virtual std::vector<ProfileName> profiles() = 0;
  virtual void rename(const ProfileName& profile) = 0;

  virtual std::optional<Value> progress(ProfileId profile, std::string_view game, const GameTables* own_tables) = 0;
  virtual std::optional<Save> save(ProfileId profile, std::string_view game) = 0;
  /// The date of the last one; empty if there was none.
  virtual std::string daily_attempt(ProfileId profile, std::string_view game) = 0;
  virtual void commit(const Change& change) = 0;

  /// Oldest first.
  virtual std::vector<Record> records(ProfileId profile) = 0;
  virtual std::string replay(ProfileId profile, RecordId record) = 0;
  virtual void star(ProfileId profile, RecordId record, bool starred) = 0;

  /// Writes all of it to a file, whole or not at all.
  virtual void copy_to(const std::filesystem::path& file) = 0;
};

}  // namespace quarters::store
