// The record of a game: its setup, tables and commands, with snapshots to seek by and hashes to check against.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "host/snapshot.hpp"
#include "kernel/hash.hpp"

namespace quarters {
class Complaints;
}

namespace quarters::host {

/// A place in a replay. A step is one tick or one entry.
using Step = Quantity<struct StepUnit, std::int64_t>;

struct CommandEntry {
  static constexpr std::string_view type = "command";
  Ticks tick;
  Seat seat{};
  Value command;
  Milliseconds played;  ///< Sets a turn-based replay's pace. No rule sees it.
  QUARTERS_FIELDS(CommandEntry, tick, seat, command, played)
};

struct ReloadEntry {
  static constexpr std::string_view type = "reload";
  Ticks tick;
  Value tables;
  QUARTERS_FIELDS(ReloadEntry, tick, tables)
};

/// Happens after `tick` ticks, and before the next.
using ReplayEntry = std::variant<CommandEntry, ReloadEntry>;

Ticks tick_of(const ReplayEntry& entry);

struct Checkpoint {
  Ticks tick;
  std::uint32_t entries = 0;  ///< How many came before it.
  Hash hash{};
  Value state;

  static constexpr void fields(auto&& field) {
    field("tick", &Checkpoint::tick, any_count);
    field("entries", &Checkpoint::entries);
    field("hash", &Checkpoint::hash, required);
    field("state", &Checkpoint::state, required);
  }
};

struct Replay {
  Heading heading;
  Value tables;                 ///< At the first checkpoint.
  bool starts_at_setup = true;  ///< False if it starts from a loaded save.
  std::vector<ReplayEntry> entries;
  std::vector<Checkpoint> checkpoints;  ///< The first is where the replay starts.
  std::string pulse;  ///< Four digits of the hash after each step, to name the very tick at which two runs part.
  Ticks end_tick;
  Hash end_hash{};

  static constexpr void fields(auto&& field) {
    field("heading", &Replay::heading, required);
    field("tables", &Replay::tables, required);
    field("starts_at_setup", &Replay::starts_at_setup);
    field("entries", &Replay::entries);
    field("checkpoints", &Replay::checkpoints);
    field("pulse", &Replay::pulse);
    field("end_tick", &Replay::end_tick, any_count);
    field("end_hash", &Replay::end_hash, required);
  }
  void check(Complaints& complaints) const;

  [[nodiscard]] Step length() const;
  [[nodiscard]] Step step_of(const Checkpoint& checkpoint) const;
  /// The tables in force once that many entries have happened.
  [[nodiscard]] const Value& tables_after(std::size_t entry_count) const;

  /// The stamp of the last command.
  [[nodiscard]] Milliseconds time_played() const;
  /// Its first steps, among which are that many entries. The caller sets the new end.
  [[nodiscard]] Replay cut(Step steps, std::size_t entry_count) const;

  void add_pulse(Hash hash);
  /// Whether `hash` fits the state that the given step led to.
  [[nodiscard]] bool matches_pulse(Step step, Hash hash) const;
};

std::string pack(const Replay& replay);

/// Throws an `Error` that says what is wrong with the bytes.
Replay unpack_replay(std::string_view bytes);

}  // namespace quarters::host
