// Holds the last round on the screen while its settlement is played line by line.
#pragma once

#include "games/sweeper/screens/screens.hpp"

namespace quarters::sweeper {

class Playback {
 public:
  explicit Playback(View seen) : shown_(std::move(seen)) {}

  void follow(View view, std::span<const Event> events);
  void animate(Seconds time);
  /// Shows the present at once.
  void finish();

  /// The present, or during a settlement the round as far as it has been played.
  [[nodiscard]] const View& shown() const { return shown_; }
  [[nodiscard]] bool is_settling() const { return next_.has_value(); }
  /// Of the last settlement, and the hero's health before it.
  [[nodiscard]] std::span<const Step> played() const { return std::span(steps_).first(played_); }
  [[nodiscard]] Health health_before() const { return health_before_; }

  /// The events that have come on show since the last call.
  std::vector<Event> take_due() { return std::exchange(due_, {}); }

 private:
  void patch(const Event& event);
  void play(const Step& step);

  View shown_;
  std::optional<View> next_;
  Steps steps_;
  std::size_t played_ = 0;
  Health health_before_;
  Seconds wait_;
  std::vector<Event> due_;
  std::vector<Event> afterwards_;
};

}  // namespace quarters::sweeper
