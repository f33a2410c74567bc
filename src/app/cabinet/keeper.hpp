// Holds the settings and the present profile in memory, and has every change to them written behind the frame.
#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <span>

#include "app/cabinet/machine.hpp"
#include "app/cabinet/settings.hpp"
#include "store/clerk.hpp"

namespace quarters::app {

using Time = std::chrono::sys_time<std::chrono::microseconds>;

inline Time time_of(store::RecordId record) { return Time{Time::duration{static_cast<std::int64_t>(record)}}; }

class Keeper {
 public:
  /// It is of no use until it is opened.
  explicit Keeper(std::span<Machine> machines) : machines_(machines) {}

  /// Closes any other. Throws an `Error` if what is stored cannot be read: `store::Damaged` if it is at fault.
  void open(std::unique_ptr<store::Repository> repository);

  [[nodiscard]] const Settings& settings() const { return settings_; }
  void change_settings(const Settings& settings);

  [[nodiscard]] const std::vector<store::ProfileName>& profiles() const { return profiles_; }
  void rename(const store::ProfileName& profile);
  /// Throws an `Error`, staying with the present profile, if that one cannot be read or this one saved.
  void switch_to(store::ProfileId profile);

  void save_progress(const Machine& machine);
  /// After new tables, so that whatever the profile caches is worked out again.
  void refresh_progress(Machine& machine);

  [[nodiscard]] bool has_unfinished(const Machine& machine) const;
  /// There must be an unfinished game.
  [[nodiscard]] host::Session resume(const Machine& machine) const;
  /// Takes the place of any other unfinished game.
  void save(const Machine& machine, const host::Session& session);
  /// The date whose challenge the unfinished game is, if it is one.
  [[nodiscard]] std::string unfinished_daily(const Machine& machine) const;
  [[nodiscard]] bool has_tried_daily(const Machine& machine, std::string_view date) const;

  /// Keeps a finished game's result and replay, and lets the profile learn from it unless it is marked.
  store::Record finish(Machine& machine, const host::Session& session, Time now);

  /// Oldest first.
  [[nodiscard]] const std::vector<store::Record>& records() const { return records_; }
  std::string replay(store::RecordId record);
  void star(store::RecordId record, bool starred);
  void drop_replay(store::RecordId record);

  /// Adds lines of JSON to a file, each with the time.
  void log(std::filesystem::path file, std::vector<Value> lines, Time now);
  void back_up(const std::filesystem::path& folder, const std::string& day);

  /// Whether the disk has refused changes that are still waiting.
  [[nodiscard]] bool is_behind() const { return clerk_->hindrance().has_value(); }
  /// What could not be saved or read since the last call.
  std::vector<std::string> take_problems();
  /// The same, after a last try at writing everything.
  std::vector<std::string> last_problems();

 private:
  struct Unfinished {
    host::Snapshot snapshot;
    std::optional<host::Replay> replay;  ///< Nothing if it could not be read.
  };

  struct Shelf {
    std::shared_ptr<const Unfinished> unfinished;
    bool is_unreadable = false;  ///< In whole or in part, so that what is stored must be kept aside.
    std::string daily_attempt;
  };

  void load(store::ProfileId profile);
  Shelf load_shelf(store::ProfileId profile, const Machine& machine);
  std::optional<host::Replay> readable_replay(const Machine& machine, std::string_view bytes);
  [[nodiscard]] store::Change change_to(const Machine& machine) const;
  void commit(store::Change change, std::string topic = {});
  void require_all_written();
  std::vector<store::RecordId> replays_past_the_limit();

  std::span<Machine> machines_;
  Settings settings_;
  std::vector<store::ProfileName> profiles_;
  std::map<std::string_view, Shelf> shelves_;  ///< By game.
  std::vector<store::Record> records_;
  std::vector<std::string> problems_;
  std::unique_ptr<store::Clerk> clerk_;
};

}  // namespace quarters::app
