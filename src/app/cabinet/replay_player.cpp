#include "app/cabinet/replay_player.hpp"

namespace quarters::app {
namespace {

constexpr int steps_scouted_at_once = 600;
/// A seek plays up to its target from this far back, so that trails and sparks are there.
constexpr Ticks run_up{30};

}  // namespace

ReplayPlayer::ReplayPlayer(const Machine& machine, host::Playback playback)
    : machine_(&machine),
      playback_(std::move(playback)),
      scout_(std::in_place, playback_.game(), playback_.replay()),
      stage_(machine.cabinet->stage(playback_.match())) {}

void ReplayPlayer::advance(Seconds time, ui::Cues& cues, const std::function<void(const host::Match&)>& watch) {
  for (owed_ += time; owed_ >= tick_length() && !playback_.at_end(); owed_ -= tick_length()) {
    play_tick(cues, watch);
  }
  stage_->animate(time);
}

void ReplayPlayer::play_tick(ui::Cues& cues, const std::function<void(const host::Match&)>& watch) {
  for (const Ticks before = playback_.ticks(); playback_.ticks() == before && !playback_.at_end();) {
    playback_.step();
    // A command that shows nothing must not count as a tick to the stage.
    if (playback_.ticks() != before || !playback_.match().events().empty()) {
      stage_->follow(playback_.match(), cues);
    }
    if (watch) {
      watch(playback_.match());
    }
  }
}

void ReplayPlayer::seek(Ticks target) {
  target = std::clamp(target, first_tick(), last_tick());
  const Ticks from = std::max(first_tick(), target - run_up);
  if (playback_.ticks() < from || playback_.ticks() > target) {
    const std::vector<host::ReplayEntry>& entries = playback_.replay().entries;
    const auto entries_before = std::ranges::lower_bound(entries, from, {}, host::tick_of) - entries.begin();
    playback_.seek(host::Step{(from - first_tick()).value + entries_before});
    stage_ = machine_->cabinet->stage(playback_.match());
  }
  ui::Cues unheard;
  while (playback_.ticks() < target && !playback_.at_end()) {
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
      moments_.push_back({.tick = ahead.ticks(), .moment = std::move(moment)});
    }
  }
  differs_ = ahead.first_difference().has_value();
  if (ahead.at_end()) {
    scout_.reset();
  }
}

}  // namespace quarters::app
