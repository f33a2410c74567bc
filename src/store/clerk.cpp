#include "store/clerk.hpp"

#include <utility>

namespace quarters::store {

Clerk::Clerk(std::unique_ptr<Repository> repository)
    : repository_(std::move(repository)), worker_([this](const std::stop_token& stop) { work(stop); }) {}

void Clerk::post(Job job) {
  const std::scoped_lock lock(mutex_);
  jobs_.push_back(std::move(job));
  changed_.notify_all();
}

Repository& Clerk::settled() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return jobs_.empty(); });
  return *repository_;
}

std::vector<std::string> Clerk::take_failures() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(failures_, {});
}

void Clerk::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  // After a stop is asked for, the wait still answers true for as long as there are jobs.
  while (changed_.wait(lock, stop, [this] { return !jobs_.empty(); })) {
    const Job job = std::move(jobs_.front());
    lock.unlock();
    std::optional<std::string> failure;
    try {
      job(*repository_);
    } catch (const std::exception& error) {
      failure = error.what();
    }
    lock.lock();
    if (failure) {
      failures_.push_back(std::move(*failure));
    }
    jobs_.pop_front();
    changed_.notify_all();
  }
}

}  // namespace quarters::store
