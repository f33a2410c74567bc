#include "app/cabinet/live_game.hpp"

#include <cmath>

namespace quarters::app {

LiveGame::LiveGame(const Machine& machine, host::Session session)
    : machine_(&machine),
      session_(std::move(session)),
      bots_(session_),
      stage_(machine.cabinet->stage(session_.match())) {
  for (std::size_t at = 0; at < session_.status().seats; ++at) {
    if (!bots_.has(seat_at(at))) {
      people_.push_back(seat_at(at));
    }
  }
}

void LiveGame::stand_in(std::string_view bot) {
  for (const Seat seat : people_) {
    bots_.seat(session_, seat, bot);
  }
}

void LiveGame::advance(Seconds time, ui::Ui& ui, ui::Cues& cues, const std::function<void(const host::Match&)>& watch) {
  const Seconds tick = session_.status().tick_length;
  for (owed_ += time; owed_ >= tick && !is_over(); owed_ -= tick) {
    send_commands(ui);
    bots_.step(session_);
    session_.add_play_time(host::Milliseconds{std::lround(tick.value * 1000)});
    stage_->follow(session_.match(), cues);
    if (watch) {
      watch(session_.match());
    }
    session_.clear_events();
  }
  stage_->animate(time);
}

void LiveGame::send_commands(ui::Ui& ui) {
  for (std::size_t at = 0; at < people_.size(); ++at) {
    const ui::Controls hands = ui.devices.controls(ui.preferences.keys, {.index = at, .of = people_.size()});
    for (const Value& command : bots_.has(people_[at]) ? std::vector<Value>() : stage_->commands(people_[at], hands)) {
      // A press at the wrong moment simply does nothing.
      static_cast<void>(session_.act(people_[at], command));
    }
  }
  if (!people_.empty()) {
    ui.devices.forget_taps();
  }
}

void LiveGame::reload(host::Tables tables) {
  if (tables->hash != session_.match().tables()->hash) {
    session_.mark(host::Mark::tuned);
    session_.reload(std::move(tables));
  }
}

std::vector<ui::SeatLabel> LiveGame::labels() const {
  std::vector<ui::SeatLabel> all =
      machine_->label_seats(*session_.match().tables(), session_.heading().players, session_.status().seats);
  for (std::size_t at = 0; at < people_.size(); ++at) {
    all[index(people_[at])].hands = {.index = at, .of = people_.size()};
  }
  return all;
}

}  // namespace quarters::app
