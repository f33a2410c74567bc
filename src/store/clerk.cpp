#include "store/clerk.hpp"

#include <utility>

#include "store/faults.hpp"

namespace quarters::store {

Clerk::Clerk(std::unique_ptr<Repository> repository)
    : repository_(std::move(repository)), worker_([this](const std::stop_token& stop) { work(stop); }) {}

void Clerk::post(Job job) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(waiting_, [&](const Job& older) { return !job.topic.empty() && older.topic == job.topic; });
  waiting_.push_back(std::move(job));
  is_resting_ = false;
  changed_.notify_all();
}

Repository& Clerk::settled() {
  std::unique_lock lock(mutex_);
  is_resting_ = false;
  changed_.notify_all();
  changed_.wait(lock, [this] { return is_resting_ || (waiting_.empty() && !is_writing_); });
  return *repository_;
}

std::optional<std::string> Clerk::hindrance() {
  const std::scoped_lock lock(mutex_);
  return hindrance_;
}

std::vector<Clerk::Failure> Clerk::take_failures() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(failures_, {});
}

std::optional<Clerk::Failure> Clerk::attempt(const Job& job) {
  try {
    job.write(*repository_);
    return std::nullopt;
  } catch (const Unwritable& error) {
    return Failure{.cause = error.what(), .will_retry = !job.is_extra};
  } catch (const std::exception& error) {
    return Failure{.cause = error.what()};
  }
}

void Clerk::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  // After a stop is asked for, the wait still answers true for as long as there are jobs to try.
  while (changed_.wait(lock, stop, [this] { return !waiting_.empty() && !is_resting_; })) {
    Job job = std::move(waiting_.front());
    waiting_.pop_front();
    is_writing_ = true;
    lock.unlock();
    const std::optional<Failure> failure = attempt(job);
    lock.lock();
    is_writing_ = false;
    if (failure && !(failure->will_retry && hindrance_)) {
      failures_.push_back(*failure);
    }
    if (failure && failure->will_retry) {
      hindrance_ = failure->cause;
      is_resting_ = true;
      waiting_.push_front(std::move(job));
    } else if (waiting_.empty()) {
      hindrance_.reset();
    }
    changed_.notify_all();
  }
}

}  // namespace quarters::store
