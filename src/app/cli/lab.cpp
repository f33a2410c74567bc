#include "app/cli/lab.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <chrono>
#include <iostream>

#include "app/registry.hpp"
#include "host/load.hpp"
#include "kernel/error.hpp"
#include "kernel/text.hpp"
#include "lab/sim.hpp"

namespace quarters::app {
namespace {

/// Rewrites one line on a terminal, and elsewhere adds a line now and then.
class Progress {
 public:
  Progress(std::ostream& out, std::int64_t total)
      : out_(out), total_(total), is_terminal_(&out == &std::cerr && isatty(STDERR_FILENO) != 0) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { out_ << (is_terminal_ && shown_at_ > 0 ? "\n" : ""); }

  void show(std::int64_t done) {
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
    if (done < total_ && seconds - shown_at_ < (is_terminal_ ? 0.2 : 5)) {
      return;
    }
    shown_at_ = seconds;
    const auto left =
        static_cast<std::int64_t>(seconds * static_cast<double>(total_ - done) / static_cast<double>(done));
    const std::string line = done < total_
                                 ? fmt::format("{} of {} runs, {}:{:02} left", done, total_, left / 60, left % 60)
                                 : fmt::format("{} of {} runs in {:.1f} s", done, total_, seconds);
    out_ << (is_terminal_ ? "\r\x1B[K" + line : line + '\n') << std::flush;
  }

 private:
  std::ostream& out_;
  std::int64_t total_;
  bool is_terminal_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  double shown_at_ = 0;
};

lab::Summary simulate_aloud(const lab::Batch& batch, const SimRequest& request, std::ostream& err) {
  Progress progress(err, batch.size());
  return lab::simulate(batch, request.threads > 0 ? request.threads : lab::available_threads(), request.out,
                       [&](std::int64_t done) { progress.show(done); });
}

}  // namespace

Exit simulate_batch(const SimRequest& request, const Console& console) {
  if (request.out.empty()) {
    throw UsageError("--out needs the name of a folder");
  }
  const host::GameType& game = registry().find(trim(request.setup.game));
  const host::Tables tables = game.load(host::read_tables(request.setup.sources(), game.info().id));
  const lab::Batch batch{.game = &game,
                         .tables = tables,
                         .seed = request.setup.seed_or_fresh(),
                         .options = with_files_read(game, *tables, request.setup.parsed_options()),
                         .bots = request.bots.empty() ? std::vector<std::string>{"greedy"} : request.bots,
                         .runs_each = request.runs};
  const lab::Summary summary = simulate_aloud(batch, request, console.err);
  console.out << (console.json ? summary.as_json() : summary.as_text());
  return Exit::success;
}

}  // namespace quarters::app
