#include "app/cli/progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

namespace quarters::app {
namespace {

std::atomic<bool> is_interrupted;

/// A second signal ends the program at once.
void interrupt(int signal) {
  is_interrupted = true;
  static_cast<void>(std::signal(signal, SIG_DFL));
}

}  // namespace

Progress::Progress(std::ostream& out)
    : out_(out),
      is_terminal_(&out == &std::cerr && isatty(STDERR_FILENO) != 0),
      on_interrupt_(std::signal(SIGINT, interrupt)),
      on_terminate_(std::signal(SIGTERM, interrupt)) {}

Progress::~Progress() {
  out_ << (has_open_line_ ? "\n" : "");
  static_cast<void>(std::signal(SIGINT, on_interrupt_));
  static_cast<void>(std::signal(SIGTERM, on_terminate_));
  is_interrupted = false;
}

lab::Crew Progress::crew(unsigned threads) {
  return {.threads = threads > 0 ? threads : lab::available_threads(),
          .stop = &is_interrupted,
          .progress = [this](std::int64_t done, std::int64_t total) { show(done, total); }};
}

void Progress::say(const std::string& line) {
  out_ << (std::exchange(has_open_line_, false) ? "\r\x1B[K" : "") << line << '\n' << std::flush;
}

void Progress::show(std::int64_t done, std::int64_t total) {
  if (const std::int64_t last = std::exchange(done_, done); last < 0 || done <= last) {
    began_ = std::chrono::steady_clock::now();
    first_ = done;
    shown_at_ = 0;
    if (done > 0) {
      say(fmt::format("{} of {} runs were already played", done, total));
    }
    return;
  }
  const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
  if (done < total && seconds - shown_at_ < (is_terminal_ ? 0.2 : 5)) {
    return;
  }
  shown_at_ = seconds;
  const auto left =
      static_cast<std::int64_t>(seconds * static_cast<double>(total - done) / static_cast<double>(done - first_));
  const std::string line = done < total ? fmt::format("{} of {} runs, {}:{:02} left", done, total, left / 60, left % 60)
                                        : fmt::format("{} of {} runs in {:.1f} s", done, total, seconds);
  out_ << (is_terminal_ ? "\r\x1B[K" + line : line + '\n') << std::flush;
  has_open_line_ = is_terminal_;
}

}  // namespace quarters::app
