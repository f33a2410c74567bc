// The real window in its busiest scenes. Needs a display: `xvfb-run -s "-screen 0 1280x800x24"` gives one.
#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>

#include "app/folders.hpp"
#include "app/rehearsal/poses.hpp"
#include "platform/speaker.hpp"
#include "platform/window.hpp"

namespace quarters::app {
namespace {

using FrameClock = std::chrono::steady_clock;

/// All that the program holds while it runs.
class Opening {
 public:
  /// Returns the milliseconds spent on the rules and the draw list.
  double frame() {
    const FrameClock::time_point start = FrameClock::now();
    arcade.frame(window_.listen(), time_);
    speaker_.play(arcade.shell.ui.cues, 1);
    speaker_.keep_playing(arcade.shell.music, 1);
    const std::chrono::duration<double, std::milli> making = FrameClock::now() - start;
    time_ = window_.show(arcade.shell.ui.canvas.list());
    return making.count();
  }

  platform::Desk desk;
  Arcade arcade{rehearsal(), desk};

 private:
  platform::Window window_{desk, shipped_folder() / "assets"};
  platform::Speaker speaker_;
  Seconds time_;
};

void launch(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state) {
    const platform::Display display;
    if (!display.exists()) {
      state.SkipWithError("there is no display");
      return;
    }
    Opening().frame();
  }
}

/// The CPU column counts every thread, so beside the time it is the share of a core.
void frames(benchmark::State& state, std::string_view pose) {
  const platform::Display display;
  if (!display.exists()) {
    state.SkipWithError("there is no display");
    return;
  }
  Opening opening;
  Driver driver(opening.arcade);
  const std::vector<Pose> all = poses();
  std::ranges::find(all, pose, &Pose::name)->reach(driver);
  opening.arcade.shell.surroundings.thinking = Thinking::behind_the_frames;
  for (int warming = 0; warming < 90; ++warming) {
    opening.frame();
  }
  std::vector<double> making;
  for ([[maybe_unused]] auto iteration : state) {
    making.push_back(opening.frame());
  }
  std::ranges::sort(making);
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  state.counters["frames"] = benchmark::Counter(static_cast<double>(making.size()), benchmark::Counter::kIsRate);
  state.counters["making_ms"] = making[making.size() / 2];
  state.counters["making_p99_ms"] = making[making.size() * 99 / 100];
  state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

void in_the_window(benchmark::internal::Benchmark* timed) {
  timed->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime();
}

BENCHMARK(launch)->Apply(in_the_window)->Iterations(1);
BENCHMARK_CAPTURE(frames, still, "settings")->Apply(in_the_window)->Iterations(30);
BENCHMARK_CAPTURE(frames, launcher, "launcher")->Apply(in_the_window)->Iterations(300);
BENCHMARK_CAPTURE(frames, top_duel, "top")->Apply(in_the_window)->Iterations(300);
BENCHMARK_CAPTURE(frames, top_brawl, "top_brawl")->Apply(in_the_window)->Iterations(300);
BENCHMARK_CAPTURE(frames, pour, "pour_pouring")->Apply(in_the_window)->Iterations(300);
BENCHMARK_CAPTURE(frames, sweeper, "sweeper")->Apply(in_the_window)->Iterations(300);
BENCHMARK_CAPTURE(frames, mines, "mines")->Apply(in_the_window)->Iterations(300);
BENCHMARK_CAPTURE(frames, pong, "pong")->Apply(in_the_window)->Iterations(300);

}  // namespace
}  // namespace quarters::app
