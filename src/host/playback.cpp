#include "host/playback.hpp"

#include <algorithm>

#include "kernel/overloaded.hpp"

namespace quarters::host {

Playback::Playback(const GameType& game, Replay replay)
    : game_(&game), replay_(std::move(replay)), tick_(replay_.checkpoints.front().tick) {
  Tables tables = game.load(replay_.tables);
  match_ = replay_.starts_at_setup ? game.start(std::move(tables), replay_.heading.setup)
                                   : game.restore(std::move(tables), replay_.checkpoints.front().state);
  compare_with_record();
}

void Playback::step() {
  match_->clear_events();
  if (at_end()) {
    return;
  }
  const bool entry_is_due = next_entry_ < replay_.entries.size() && tick_of(replay_.entries[next_entry_]) == tick_;
  expect(entry_is_due ? perform(replay_.entries[next_entry_++]) : perform_tick());
  expect(replay_.matches_pulse(position_, match_->hash()));
  position_ += Step{1};
  compare_with_record();
}

void Playback::seek(Step target) {
  target = std::clamp(target, Step{0}, replay_.length());
  const auto step_of = [&](const Checkpoint& checkpoint) { return replay_.step_of(checkpoint); };
  const auto before = std::prev(std::ranges::upper_bound(replay_.checkpoints, target, {}, step_of));
  if (target < position_ || step_of(*before) > position_) {
    resume_from(static_cast<std::size_t>(before - replay_.checkpoints.begin()));
  }
  while (position_ < target) {
    step();
  }
  match_->clear_events();
}

Session Playback::take_over() const {
  Replay so_far = replay_.cut(position_, next_entry_);
  so_far.end_tick = tick_;
  so_far.end_hash = match_->hash();
  const Snapshot here{.heading = replay_.heading,
                      .tables = match_->tables()->tree,
                      .tick = tick_,
                      .played = so_far.time_played(),
                      .state = match_->state()};
  // A past that these rules no longer reproduce would spoil the new replay.
  Session session = Session::restore(*game_, here, first_difference_ ? std::nullopt : std::optional(std::move(so_far)));
  session.mark(Mark::taken_over);
  return session;
}

void Playback::resume_from(std::size_t checkpoint) {
  const Checkpoint& point = replay_.checkpoints[checkpoint];
  match_ = game_->restore(game_->load(replay_.tables_after(point.entries)), point.state);
  position_ = replay_.step_of(point);
  tick_ = point.tick;
  next_entry_ = point.entries;
  next_checkpoint_ = checkpoint + 1;
}

bool Playback::perform(const ReplayEntry& entry) {
  const Status status = match_->status();
  return status.flow != Flow::over &&
         quarters::match(
             entry,
             [&](const CommandEntry& sent) {
               return index(sent.seat) < status.seats && match_->apply(sent.seat, sent.command).accepted();
             },
             [&](const ReloadEntry& reload) { return match_->reload(game_->load(reload.tables)).accepted(); });
}

bool Playback::perform_tick() {
  tick_ += Ticks{1};
  const bool is_running = match_->status().flow == Flow::running;
  if (is_running) {
    match_->tick();
  }
  return is_running;
}

void Playback::compare_with_record() {
  const std::vector<Checkpoint>& checkpoints = replay_.checkpoints;
  while (next_checkpoint_ < checkpoints.size() && replay_.step_of(checkpoints[next_checkpoint_]) == position_) {
    const Checkpoint& checkpoint = checkpoints[next_checkpoint_++];
    expect(checkpoint.hash == match_->hash() &&
           checkpoint.hash == game_->restore(match_->tables(), checkpoint.state)->hash());
    if (checkpoint.hash != match_->hash()) {
      resume_from(next_checkpoint_ - 1);
    }
  }
  if (at_end()) {
    expect(replay_.end_hash == match_->hash());
  }
}

void Playback::expect(bool holds) {
  if (!holds && !first_difference_) {
    first_difference_ = tick_;
  }
}

}  // namespace quarters::host
