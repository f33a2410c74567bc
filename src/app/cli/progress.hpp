// Shows how far a batch has got, and lets Ctrl-C stop it in good order.
#pragma once

#include <chrono>
#include <iosfwd>

#include "lab/crew.hpp"

namespace quarters::app {

/// Rewrites one line on a terminal, and elsewhere adds a line now and then. It has the signals for as long as it lives.
class Progress {
 public:
  explicit Progress(std::ostream& out);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// Zero threads means one for each processor. The crew must not outlive this.
  lab::Crew crew(unsigned threads);
  /// In place of the line that is being rewritten.
  void say(const std::string& line);
  [[nodiscard]] std::int64_t done() const { return done_; }

 private:
  using Handler = void (*)(int);

  void show(std::int64_t done, std::int64_t total);

  std::ostream& out_;
  bool is_terminal_;
  bool has_open_line_ = false;
  std::chrono::steady_clock::time_point began_;
  std::int64_t first_ = 0;  ///< What a resumed batch had already done.
  std::int64_t done_ = -1;
  double shown_at_ = 0;
  Handler on_interrupt_;
  Handler on_terminate_;
};

}  // namespace quarters::app
