// One game as the arcade offers it: its cabinet, the tables in force, and the ways to start it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/cabinet/cabinet.hpp"
#include "host/session.hpp"
#include "host/table_sources.hpp"

namespace quarters::app {

/// How a game is to start. Whatever is left out comes from the profile, and the seed from chance.
struct Plan {
  std::optional<Seed> seed;
  bool is_seed_chosen = false;
  std::optional<Options> options;
  std::vector<Player> players;
  std::string watched_bot;  ///< Takes every seat.
  std::string daily;        ///< The date, for a daily challenge.
  bool is_trial = false;    ///< See `ui::Trial`.

  static Plan daily_challenge(const std::string& date);
  /// The same again, on a new seed.
  [[nodiscard]] Plan again() const {
    return {.options = options, .players = players, .watched_bot = watched_bot, .is_trial = is_trial};
  }
};

class Machine {
 public:
  /// `own_folder` holds the player's tuning files, and may be empty. Throws an `Error` if `sources` are not valid.
  Machine(std::unique_ptr<Cabinet> its_cabinet, host::TableSources sources, std::filesystem::path own_folder);

  /// Reads the tables again, with the player's. Throws an `Error`, keeping the old ones, if they are not valid.
  void reload();
  /// Whether a table has been saved, added or removed since the last call.
  bool have_tables_changed();

  [[nodiscard]] std::string_view id() const { return cabinet->game().info().id; }
  [[nodiscard]] const host::Tables& tables() const { return tables_; }
  /// Why games under the present tables set no records, if they do not.
  [[nodiscard]] std::optional<host::Mark> table_mark() const;

  /// The plan must have its seed. Throws an `Error` if an option or a bot is unknown.
  [[nodiscard]] host::Session start(const Plan& plan, host::Recording recording = host::Recording::on) const;

  /// The bot for a seat that nobody chose one for.
  [[nodiscard]] std::string spare_bot(const host::LoadedTables& tables) const;
  [[nodiscard]] std::vector<ui::SeatLabel> label_seats(const host::LoadedTables& tables, std::vector<Player> players,
                                                       std::size_t seats) const;

  std::unique_ptr<Cabinet> cabinet;

 private:
  using Stamps = std::vector<std::pair<std::filesystem::path, std::filesystem::file_time_type>>;

  [[nodiscard]] host::TableSources all_sources() const;
  [[nodiscard]] host::Tables load(const host::TableSources& sources) const;

  host::TableSources sources_;
  std::filesystem::path own_folder_;
  host::Tables tables_;
  Hash shipped_hash_{};
  Stamps stamps_;
};

}  // namespace quarters::app
