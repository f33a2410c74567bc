// A replay run at any speed and sought to any tick, with its stage and its notable moments.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "app/cabinet/machine.hpp"
#include "host/playback.hpp"

namespace quarters::app {

class ReplayPlayer {
 public:
  struct TimedMoment {
    Ticks tick;
    ui::Moment moment;
  };

  ReplayPlayer(const Machine& machine, host::Playback playback);

  /// Plays that much of the game's own time. `watch` sees every step.
  void advance(Seconds time, ui::Cues& cues, const std::function<void(const host::Match&)>& watch = {});
  void seek(Ticks target);
  /// Looks a little further through the replay for moments, so that a long one opens at once.
  void scout();

  [[nodiscard]] const host::Playback& playback() const { return playback_; }
  [[nodiscard]] AnyStage& stage() const { return *stage_; }
  [[nodiscard]] const std::vector<TimedMoment>& moments() const { return moments_; }
  [[nodiscard]] Ticks first_tick() const { return playback_.replay().checkpoints.front().tick; }
  [[nodiscard]] Ticks last_tick() const { return playback_.replay().end_tick; }
  [[nodiscard]] Seconds tick_length() const { return playback_.match().status().tick_length; }
  [[nodiscard]] float blend() const { return playback_.at_end() ? 1 : std::min(1.F, owed_ / tick_length()); }
  /// Whether this version's rules are known to play it differently.
  [[nodiscard]] bool differs() const { return differs_; }

 private:
  void play_tick(ui::Cues& cues, const std::function<void(const host::Match&)>& watch);

  const Machine* machine_;
  host::Playback playback_;
  std::optional<host::Playback> scout_;
  std::unique_ptr<AnyStage> stage_;
  std::vector<TimedMoment> moments_;
  Seconds owed_;
  bool differs_ = false;
};

}  // namespace quarters::app
