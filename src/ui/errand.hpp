// Work that may take longer than a frame, done on a thread of its own.
#pragma once

#include <future>
#include <optional>

#include "ui/ui.hpp"

namespace quarters::ui {

template <class Result>
class Errand {
 public:
  [[nodiscard]] bool is_out() const { return future_.valid(); }

  /// It must not be out. The work must own all that it reads.
  void send(const Ui& ui, auto work) {
    future_ = std::async(ui.waits_for_errands ? std::launch::deferred : std::launch::async, std::move(work));
    // Most work is done by then, and is shown in the frame that asked for it.
    future_.wait_for(std::chrono::milliseconds{2});
  }

  /// The result, once, when it is ready.
  std::optional<Result> take() {
    const bool is_back = is_out() && future_.wait_for(std::chrono::seconds{0}) != std::future_status::timeout;
    return is_back ? std::optional(future_.get()) : std::nullopt;
  }

 private:
  std::future<Result> future_;
};

}  // namespace quarters::ui
