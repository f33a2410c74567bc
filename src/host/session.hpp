// A game being played: the only way in for commands, ticks and new tables, and so the one place that records.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "host/game_type.hpp"
#include "host/replay.hpp"
#include "host/snapshot.hpp"

namespace quarters::host {

enum class Recording : std::uint8_t { off, on };

class Session {
 public:
  /// Throws an `Error` if the setup is not valid.
  static Session start(const GameType& game, Tables tables, Value setup, Recording recording = Recording::on);

  /// Goes on from a save, under the tables that it carries. Given the replay that led there, it goes on with that
  /// too. Throws an `Error` if the save is not valid.
  static Session restore(const GameType& game, const Snapshot& snapshot, std::optional<Replay> so_far = {});

  Verdict act(Seat seat, const Value& command);
  /// Refused at a stop point, and once the game is over.
  Verdict tick();
  /// Applies new tables as soon as the game allows it.
  void reload(Tables tables);
  /// For the lab's trials, which no replay could show. The session must not be recording.
  void swap_pick(const Value& command, std::string_view item);
  /// Counts time at the table, which stamps commands but never reaches the rules.
  void add_play_time(Milliseconds time) { played_ += time; }
  void seat_players(std::vector<Player> players) { heading_.players = std::move(players); }
  void mark(Mark mark);
  void make_daily(std::string date) { heading_.daily = std::move(date); }
  void clear_events() { match_->clear_events(); }

  [[nodiscard]] const GameType& game() const { return *game_; }
  [[nodiscard]] const Heading& heading() const { return heading_; }
  [[nodiscard]] const Seed& seed() const { return seed_; }
  [[nodiscard]] const Match& match() const { return *match_; }
  [[nodiscard]] Status status() const { return match_->status(); }
  [[nodiscard]] Ticks ticks() const { return tick_; }
  [[nodiscard]] Milliseconds played() const { return played_; }
  /// In game time where the game runs in real time, and otherwise in time at the table.
  [[nodiscard]] Seconds length() const;
  /// The game's own facts, and its length as `seconds`.
  [[nodiscard]] std::vector<Fact> timed_facts(Seat seat) const;
  [[nodiscard]] bool is_holding_tables() const { return held_tables_ != nullptr; }
  [[nodiscard]] Verdict check_seat(Seat seat) const;

  [[nodiscard]] Snapshot snapshot() const;
  /// Everything recorded so far. The session must be recording.
  [[nodiscard]] Replay replay() const;

 private:
  Session(const GameType& game, Heading heading, std::unique_ptr<Match> match);

  void begin_replay(bool starts_at_setup);
  void record_step(std::optional<ReplayEntry> entry);
  void offer_held_tables();
  [[nodiscard]] Checkpoint checkpoint(std::size_t entries) const;

  const GameType* game_;
  Heading heading_;
  Seed seed_;
  std::unique_ptr<Match> match_;
  Ticks tick_;
  Milliseconds played_;
  Tables held_tables_;
  std::optional<Replay> replay_;
};

}  // namespace quarters::host
