// A replay run at any speed and sought to any tick, with its stage and its notable moments.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "app/cabinet/machine.hpp"
#include "host/playback.hpp"

namespace quarters::app {

/// Its clock counts ticks, and in a turn-based game also a pause before each turn, as long as the player took.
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
  [[nodiscard]] Ticks last_tick() const { return last_; }
  [[nodiscard]] Ticks now() const { return now_; }
  [[nodiscard]] bool at_end() const { return now_ >= last_ && playback_.at_end(); }
  [[nodiscard]] Seconds tick_length() const { return playback_.match().status().tick_length; }
  /// What the clock of a turn-based game read at this moment.
  [[nodiscard]] Seconds played() const;
  [[nodiscard]] float blend() const { return at_end() ? 1 : std::min(1.F, owed_ / tick_length()); }
  /// Whether this version's rules are known to play it differently.
  [[nodiscard]] bool differs() const { return differs_; }

 private:
  void play_tick(ui::Cues& cues, const std::function<void(const host::Match&)>& watch);
  [[nodiscard]] std::size_t entries_done(const host::Playback& playback) const;
  [[nodiscard]] Ticks paused_before(std::size_t entries) const;

  const Machine* machine_;
  host::Playback playback_;
  std::optional<host::Playback> scout_;
  std::unique_ptr<AnyStage> stage_;
  std::vector<TimedMoment> moments_;
  std::vector<Ticks> entry_times_;
  Ticks now_;
  Ticks last_;
  Seconds owed_;
  bool differs_ = false;
};

}  // namespace quarters::app
