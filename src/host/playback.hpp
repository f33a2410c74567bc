// Re-simulates a replay, step by step.
#pragma once

#include <memory>
#include <optional>

#include "host/game_type.hpp"
#include "host/replay.hpp"
#include "host/session.hpp"

namespace quarters::host {

class Playback {
 public:
  /// Throws an `Error` if the replay's tables, setup or first state are not valid.
  Playback(const GameType& game, Replay replay);

  /// Plays one tick or entry, if any is left. The match holds that step's events until the next.
  void step();

  /// Goes to any step by way of the checkpoint before it. The match then holds no events.
  void seek(Step target);

  /// A session that goes on from here, and whose replay holds everything up to here.
  [[nodiscard]] Session take_over() const;

  [[nodiscard]] Step position() const { return position_; }
  [[nodiscard]] bool at_end() const { return position_ == replay_.length(); }
  [[nodiscard]] const GameType& game() const { return *game_; }
  [[nodiscard]] const Replay& replay() const { return replay_; }
  [[nodiscard]] const Match& match() const { return *match_; }
  [[nodiscard]] Ticks ticks() const { return tick_; }
  /// The first tick, so far, at which this build's rules did not do what was recorded. Such a replay still plays,
  /// by resuming from each checkpoint.
  [[nodiscard]] std::optional<Ticks> first_difference() const { return first_difference_; }

 private:
  bool perform(const ReplayEntry& entry);
  bool perform_tick();
  void resume_from(std::size_t checkpoint);
  void compare_with_record();
  void expect(bool holds);

  const GameType* game_;
  Replay replay_;
  std::unique_ptr<Match> match_;
  Step position_;
  Ticks tick_;
  std::size_t next_entry_ = 0;
  std::size_t next_checkpoint_ = 0;
  std::optional<Ticks> first_difference_;
};

}  // namespace quarters::host
