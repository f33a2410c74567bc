#include "lab/crew.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>
#include <sched.h>

#include <thread>

namespace quarters::lab {
namespace {

/// Enough that one long run does not leave the other threads idle.
constexpr std::size_t runs_held_a_thread = 8;

}  // namespace

unsigned available_threads() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return static_cast<unsigned>(CPU_COUNT(&allowed));
  }
  return std::max(1U, std::thread::hardware_concurrency());
}

void Crew::play(std::int64_t first, std::int64_t end, const std::function<Run(std::int64_t)>& play_one,
                const std::function<void(const Run&)>& take) const {
  std::int64_t dealt = first;
  std::int64_t done = first;
  const auto report = [&] {
    if (progress) {
      progress(done, end);
    }
  };
  const auto deal = [&](tbb::flow_control& flow) {
    if (dealt >= end) {
      flow.stop();
    }
    return dealt++;
  };
  const auto collect = [&](const Run& run) {
    take(run);
    ++done;
    report();
  };
  report();
  const tbb::global_control allowance(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(static_cast<int>(threads)).execute([&] {
    tbb::parallel_pipeline(runs_held_a_thread * threads,
                           tbb::make_filter<void, std::int64_t>(tbb::filter_mode::serial_in_order, deal) &
                               tbb::make_filter<std::int64_t, Run>(tbb::filter_mode::parallel, play_one) &
                               tbb::make_filter<Run, void>(tbb::filter_mode::serial_in_order, collect));
  });
}

void Crew::play(const Batch& batch, const std::function<void(const Run&)>& take) const {
  play(
      0, batch.plan.jobs_in({}), [&](std::int64_t place) { return play_run(batch, batch.plan.job({}, place), stop); },
      take);
}

}  // namespace quarters::lab
