#include "app/cabinet/replay_player.hpp"

namespace quarters::app {
namespace {

constexpr int steps_scouted_at_once = 200;
/// A seek plays up to its target from this far back, so that trails and sparks are there.
constexpr Ticks run_up{30};

constexpr Seconds shortest_pause{0.8F};
constexpr Seconds longest_thought{1.5F};
constexpr Seconds time_to_show_a_turn{3};
constexpr Seconds untimed_click{0.12F};
constexpr Seconds longest_timed_thought{10};

/// How long a replay waits before a turn that took that long, after that much ticking.
Seconds pause_before(Seconds taken, Seconds ticked, bool is_timed) {
  if (is_timed) {
    return taken > Seconds{} ? std::min(taken, longest_timed_thought) : untimed_click;
  }
  const Seconds least = shortest_pause + (ticked > Seconds{} ? time_to_show_a_turn : Seconds{});
  return std::clamp(taken - ticked, least, least + longest_thought);
}

}  // namespace

ReplayPlayer::ReplayPlayer(const Machine& machine, host::Playback playback)
    : machine_(&machine),
      playback_(std::move(playback)),
      scout_(std::in_place, playback_.game(), playback_.replay()),
      stage_(machine.cabinet->stage(playback_.match())),
      now_(first_tick()) {
  const host::Replay& replay = playback_.replay();
  const bool has_turns = !playback_.game().info().is_real_time;
  const bool is_timed = machine.cabinet->look().is_timed;
  Ticks paused;
  Ticks last_tick = first_tick();
  host::Milliseconds last_played;
  for (const host::ReplayEntry& entry : replay.entries) {
    const Ticks ticked = tick_of(entry) - std::exchange(last_tick, tick_of(entry));
    if (const auto* turn = std::get_if<host::CommandEntry>(&entry); turn != nullptr && has_turns) {
      const Seconds taken = to_seconds(turn->played - std::exchange(last_played, turn->played));
      paused += to_ticks(pause_before(taken, to_seconds(ticked, tick_length()), is_timed), tick_length());
    }
    entry_times_.push_back(tick_of(entry) + paused);
  }
  last_ = replay.end_tick + paused + (has_turns ? to_ticks(time_to_show_a_turn, tick_length()) : Ticks{});
}

std::size_t ReplayPlayer::entries_done(const host::Playback& playback) const {
  return static_cast<std::size_t>(playback.position().value - (playback.ticks() - first_tick()).value);
}

Seconds ReplayPlayer::played() const {
  const std::vector<host::ReplayEntry>& entries = playback_.replay().entries;
  const auto stamp = [&](std::size_t entry) {
    const auto* turn = std::get_if<host::CommandEntry>(&entries[std::min(entry, entries.size() - 1)]);
    return turn != nullptr ? to_seconds(turn->played) : Seconds{};
  };
  const std::size_t done = entries_done(playback_);
  return done == 0 ? Seconds{}
                   : std::min(stamp(done), stamp(done - 1) + to_seconds(now_ - entry_times_[done - 1], tick_length()));
}

Ticks ReplayPlayer::paused_before(std::size_t entries) const {
  return entries == 0 ? Ticks{} : entry_times_[entries - 1] - tick_of(playback_.replay().entries[entries - 1]);
}

void ReplayPlayer::advance(Seconds time, ui::Cues& cues, const std::function<void(const host::Match&)>& watch) {
  for (owed_ += time; owed_ >= tick_length() && !at_end(); owed_ -= tick_length()) {
    play_tick(cues, watch);
  }
  stage_->animate(time);
}

/// The entries that are due, and then a tick, unless the game is waiting for a turn.
void ReplayPlayer::play_tick(ui::Cues& cues, const std::function<void(const host::Match&)>& watch) {
  for (const Ticks before = playback_.ticks(); playback_.ticks() == before && !playback_.at_end();) {
    if (const std::size_t next = entries_done(playback_); next < entry_times_.size() &&
                                                          tick_of(playback_.replay().entries[next]) == before &&
                                                          entry_times_[next] > now_) {
      break;
    }
    playback_.step();
    // Held input that shows nothing must not count as a tick to the stage.
    if (playback_.ticks() != before || !playback_.game().info().is_real_time || !playback_.match().events().empty()) {
      stage_->follow(playback_.match(), cues);
    }
    if (watch) {
      watch(playback_.match());
    }
  }
  now_ = std::min(now_ + Ticks{1}, last_);
}

void ReplayPlayer::seek(Ticks target) {
  target = std::clamp(target, first_tick(), last_tick());
  const Ticks from = std::max(first_tick(), target - run_up);
  if (now_ < from || now_ > target) {
    const host::Replay& replay = playback_.replay();
    const auto entries = static_cast<std::size_t>(std::ranges::lower_bound(entry_times_, from) - entry_times_.begin());
    const Ticks ticks = std::min(from - paused_before(entries),
                                 entries < entry_times_.size() ? tick_of(replay.entries[entries]) : replay.end_tick);
    playback_.seek(host::Step{(ticks - first_tick()).value + static_cast<std::int64_t>(entries)});
    stage_ = machine_->cabinet->stage(playback_.match());
    now_ = from;
  }
  ui::Cues unheard;
  while (now_ < target) {
    play_tick(unheard, {});
    stage_->animate(tick_length());
  }
  owed_ = tick_length() * 0.999F;
}

void ReplayPlayer::scout() {
  if (!scout_) {
    return;
  }
  host::Playback& ahead = *scout_;
  for (int done = 0; done < steps_scouted_at_once && !ahead.at_end(); ++done) {
    ahead.step();
    for (ui::Moment& moment : machine_->cabinet->moments(ahead.match())) {
      moments_.push_back({.tick = ahead.ticks() + paused_before(entries_done(ahead)), .moment = std::move(moment)});
    }
  }
  differs_ = ahead.first_difference().has_value();
  if (ahead.at_end()) {
    scout_.reset();
  }
}

}  // namespace quarters::app
