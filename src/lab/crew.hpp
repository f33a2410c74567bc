// Plays runs on several threads, and hands them back in order.
#pragma once

#include <functional>

#include "lab/run.hpp"

namespace quarters::lab {

/// How many processors this process may use, which a cluster's launcher may have narrowed.
unsigned available_threads();

struct Crew {
  unsigned threads = 1;
  const std::atomic<bool>* stop = nullptr;
  /// Told before the first run and after each. May be null.
  std::function<void(std::int64_t done, std::int64_t total)> progress;

  /// Plays the places from `first` up to `end`. `take` gets each run in that order, one call at a time. Only a few runs
  /// for each thread are ever held, and a failure of either function is thrown.
  void play(std::int64_t first, std::int64_t end, const std::function<Run(std::int64_t place)>& play_one,
            const std::function<void(const Run&)>& take) const;

  /// The whole batch.
  void play(const Batch& batch, const std::function<void(const Run&)>& take) const;
};

}  // namespace quarters::lab
