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

/// Jobs are done in order. One that the disk refuses holds back those behind it, and is tried again at the next call:
/// a reward written ahead of the end of the run that earned it could be earned twice.
///
/// To be used from one thread. Whatever was posted is written, if it can be, before the clerk is gone.
class Clerk {
 public:
  struct Job {
    std::function<void(Repository&)> write;
    std::string topic;      ///< If it has one, it takes the place of a waiting job with the same.
    bool is_extra = false;  ///< Tried once, and holds nothing back.
  };

  struct Failure {
    std::string cause;
    bool will_retry = false;
  };

  explicit Clerk(std::unique_ptr<Repository> repository);

  void post(Job job);

  /// Waits until the jobs are done or refused. The repository is then the caller's until the next is posted.
  Repository& settled();

  /// Why jobs are being held back, if they are.
  std::optional<std::string> hindrance();
  /// Since the last call. A spell of refusals counts once.
  std::vector<Failure> take_failures();

 private:
  void work(const std::stop_token& stop);
  std::optional<Failure> attempt(const Job& job);

  std::unique_ptr<Repository> repository_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Job> waiting_;
  bool is_writing_ = false;
  bool is_resting_ = false;  ///< After a refusal.
  std::optional<std::string> hindrance_;
  std::vector<Failure> failures_;
  std::jthread worker_;  ///< Last, so that it ends before the rest is destroyed.
};

}  // namespace quarters::store
