// What a batch plays, and how its runs are shared among processes.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "host/game_type.hpp"
#include "kernel/decoder.hpp"
#include "lab/settings.hpp"

namespace quarters::lab {

/// Merging keeps a file of each open.
constexpr int most_shards = 1'000;

/// It plays the rounds whose number, divided by `count`, leaves `index`.
struct Shard {
  int index = 0;
  int count = 1;

  static constexpr void fields(auto&& field) {
    field("index", &Shard::index, within(0, most_shards - 1));
    field("count", &Shard::count, within(1, most_shards));
  }

  /// `I/N`, or `auto` for the rank that Open MPI or Slurm gave this process. Throws `UsageError`.
  static Shard parse(std::string_view text);
};

/// One run to be played.
struct Job {
  std::int64_t number = 0;
  std::size_t bot = 0;  ///< Its place in the plan's list.
};

/// Runs are numbered. For each of the first `runs` numbers, every bot plays that number's seed from seat 0, with
/// `greedy` in any other seat. Each of the rest is a trial: one run in which some picks are made by chance.
///
/// It holds all that a report needs, so shards can be merged on a machine without the mods.
struct Plan {
  std::string game;
  std::string title;
  Seed seed;
  Catalogue<std::string> options;
  std::string tables;  ///< Their hash.
  std::vector<std::string> bots;
  std::int64_t runs = 0;
  std::int64_t trials = 0;
  std::vector<std::string> focus;  ///< If there are any, the trials measure these items alone.
  int seats = 1;
  study::Syllabus syllabus;
  Settings settings;
  std::vector<std::string> arguments;  ///< `--set`, `--tune` and `--mod`, as they were typed.

  static constexpr void fields(auto&& field) {
    field("game", &Plan::game, required);
    field("title", &Plan::title);
    field("seed", &Plan::seed, required);
    field("options", &Plan::options);
    field("tables", &Plan::tables);
    field("bots", &Plan::bots, required);
    field("runs", &Plan::runs, within(1, 1e9));
    field("trials", &Plan::trials, within(0, 1e11));
    field("focus", &Plan::focus);
    field("seats", &Plan::seats);
    field("syllabus", &Plan::syllabus);
    field("settings", &Plan::settings, required);
    field("arguments", &Plan::arguments);
  }
  void check(Complaints& complaints) const;

  [[nodiscard]] bool is_trial(std::int64_t number) const { return number >= runs; }
  /// It starts with a letter, so that no spreadsheet takes it for a number, a date or a formula.
  [[nodiscard]] Seed seed_of(std::int64_t number) const;
  /// The bot whose items and economy are studied, and which plays the trials: `greedy`, or else the first.
  [[nodiscard]] std::size_t subject() const;
  [[nodiscard]] Targets targets() const;

  [[nodiscard]] std::int64_t jobs_in(Shard shard) const;
  /// By number, and then by bot.
  [[nodiscard]] Job job(Shard shard, std::int64_t place) const;

  /// What first tells the two apart, in words; empty if they are the same batch.
  [[nodiscard]] std::string difference_from(const Plan& other) const;
};

/// A plan, with the game and tables to play it on.
struct Batch {
  const host::GameType* game = nullptr;
  host::Tables tables;
  Plan plan;

  struct Request {
    Seed seed;
    Options options;
    std::vector<std::string> bots{usual_bot};
    std::int64_t runs = 1;
    std::optional<std::int64_t> trials;  ///< Otherwise as the settings say.
    std::vector<std::string> focus;      ///< Each an item's id, or its key alone.
    std::vector<std::string> arguments;
  };

  /// Throws `UsageError` on a bot, an option or an item that the game does not have.
  static Batch of(const host::GameType& game, host::Tables tables, Settings settings, Request request);
};

}  // namespace quarters::lab
