// Writes to a repository on a thread of its own, so that saving never holds up a frame.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "store/repository.hpp"

namespace quarters::store {

/// To be used from one thread. Whatever was posted is written before the clerk is gone.
class Clerk {
 public:
  using Job = std::function<void(Repository&)>;

  explicit Clerk(std::unique_ptr<Repository> repository);

  /// Jobs run in the order in which they were posted.
  void post(Job job);

  /// Waits for the posted jobs. The repository is then the caller's until the next is posted.
  Repository& settled();

  /// What went wrong in jobs since the last call.
  std::vector<std::string> take_failures();

 private:
  void work(const std::stop_token& stop);

  std::unique_ptr<Repository> repository_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Job> jobs_;  ///< The first stays here while it runs.
  std::vector<std::string> failures_;
  std::jthread worker_;  ///< Last, so that it ends before the rest is destroyed.
};

}  // namespace quarters::store
