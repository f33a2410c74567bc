// Many runs of one game, played on several threads and handed back in order.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "host/game_type.hpp"

namespace quarters::lab {

/// Each bot plays the same seeds from seat 0, with `greedy` in any other seat.
struct Batch {
  const host::GameType* game = nullptr;
  host::Tables tables;
  Seed seed;
  Options options;
  std::vector<std::string> bots;
  std::int64_t runs_each = 0;

  [[nodiscard]] std::int64_t size() const { return runs_each * std::ssize(bots); }
  /// Throws `UsageError` on a bot or an option that the game does not have, or a bot that is named twice.
  void check() const;
};

struct Run {
  std::string bot;
  std::int64_t number = 0;  ///< Among that bot's runs, from 0.
  Seed seed;
  bool won = false;
  Ticks ticks;
  Hash hash{};
  std::vector<Fact> facts;
};

/// It starts with a letter, so that no spreadsheet takes it for a number, a date or a formula.
Seed run_seed(const Seed& batch_seed, std::int64_t number);

/// How many processors this process may use, which a cluster's launcher may have narrowed.
unsigned available_threads();

/// Calls `take` on this thread with each run: by number, and within a number by bot. The first failure in that order
/// is thrown.
void play_batch(const Batch& batch, unsigned threads, const std::function<void(const Run&)>& take);

}  // namespace quarters::lab
