#include "lab/batch.hpp"

#include <fmt/core.h>
#include <sched.h>

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>

#include "host/bot_seats.hpp"
#include "kernel/error.hpp"
#include "kernel/text.hpp"

namespace quarters::lab {
namespace {

Run play_run(const Batch& batch, std::int64_t place) {
  Run run{.bot = batch.bots[static_cast<std::size_t>(place) % batch.bots.size()],
          .number = place / std::ssize(batch.bots)};
  run.seed = run_seed(batch.seed, run.number);
  host::Session session = host::Session::start(
      *batch.game, batch.tables, batch.game->make_setup(*batch.tables, run.seed, batch.options), host::Recording::off);
  std::vector<Player> players(session.status().seats, Player{.bot = "greedy"});
  players.front().bot = run.bot;
  session.seat_players(std::move(players));
  for (host::BotSeats bots(session); bots.step(session);) {
    session.clear_events();
  }
  if (session.status().flow != Flow::over) {
    throw Error(fmt::format("the bots stopped before the end: {} on seed {}", run.bot, in_quotes(run.seed.text)));
  }
  run.won = session.status().won(Seat{0});
  run.ticks = session.ticks();
  run.hash = session.match().hash();
  run.facts = session.match().facts(Seat{0});
  return run;
}

/// Deals out a batch's places and puts the results back in order. Workers get only so far ahead of the reader, which
/// bounds the memory.
class Conveyor {
 public:
  Conveyor(const Batch& batch, unsigned threads) : batch_(batch), slots_(slots_a_thread * threads) {}

  void work(const std::stop_token& stop) {
    while (const std::optional<std::int64_t> place = claim(stop)) {
      Result result;
      try {
        result.run = play_run(batch_, *place);
      } catch (...) {
        result.failure = std::current_exception();
      }
      const std::scoped_lock lock(mutex_);
      slot(*place) = std::move(result);
      changed_.notify_all();
    }
  }

  Run next() {
    std::unique_lock lock(mutex_);
    Result& waiting = slot(read_);
    changed_.wait(lock, [&] { return waiting.run || waiting.failure; });
    Result result = std::exchange(waiting, {});
    ++read_;
    changed_.notify_all();
    if (!result.run) {
      std::rethrow_exception(result.failure);
    }
    return std::move(*result.run);
  }

 private:
  /// Enough that one long run does not leave the other threads idle.
  static constexpr std::size_t slots_a_thread = 32;

  struct Result {
    std::optional<Run> run;
    std::exception_ptr failure;
  };

  std::optional<std::int64_t> claim(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, stop, [&] { return claimed_ - read_ < std::ssize(slots_); });
    return stop.stop_requested() || claimed_ == batch_.size() ? std::nullopt : std::optional(claimed_++);
  }

  Result& slot(std::int64_t place) { return slots_[static_cast<std::size_t>(place) % slots_.size()]; }

  const Batch& batch_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::vector<Result> slots_;
  std::int64_t claimed_ = 0;
  std::int64_t read_ = 0;
};

}  // namespace

void Batch::check() const {
  static_cast<void>(game->make_setup(*tables, run_seed(seed, 0), options));
  for (const std::string& bot : bots) {
    static_cast<void>(game->make_bot(*tables, bot, seed, Seat{0}));
    if (std::ranges::count(bots, bot) > 1) {
      throw UsageError(fmt::format("the bot {} is named twice", in_quotes(bot)));
    }
  }
}

Seed run_seed(const Seed& batch_seed, std::int64_t number) {
  return {.text = fmt::format("run{}-{}", number, batch_seed.text)};
}

unsigned available_threads() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return static_cast<unsigned>(CPU_COUNT(&allowed));
  }
  return std::max(1U, std::thread::hardware_concurrency());
}

void play_batch(const Batch& batch, unsigned threads, const std::function<void(const Run&)>& take) {
  Conveyor conveyor(batch, threads);
  std::vector<std::jthread> workers;
  while (workers.size() < threads && std::ssize(workers) < batch.size()) {
    workers.emplace_back([&](const std::stop_token& stop) { conveyor.work(stop); });
  }
  for (std::int64_t place = 0; place < batch.size(); ++place) {
    take(conveyor.next());
  }
}

}  // namespace quarters::lab
