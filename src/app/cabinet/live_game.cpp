#include "app/cabinet/live_game.hpp"

namespace quarters::app {
namespace {

/// So that a watcher can see what a bot has to choose from.
constexpr Seconds bots_pause{0.8F};
constexpr Seconds bots_pause_against_the_clock{0.12F};

}  // namespace

LiveGame::LiveGame(const Machine& machine, host::Session session)
    : machine_(&machine),
      session_(std::move(session)),
      bots_(session_),
      stage_(machine.cabinet->stage(session_.match())),
      bots_pause_(machine.cabinet->look().is_timed ? bots_pause_against_the_clock : bots_pause) {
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

void LiveGame::advance(Seconds time, ui::Ui& ui, ui::Cues& cues, Thinking thinking, const Watcher& watch) {
  if (!is_over() && stage_->is_on_the_clock()) {
    uncounted_ += time;
    const auto counted = static_cast<std::int64_t>(uncounted_.value * 1000);
    uncounted_ -= Seconds{static_cast<float>(counted) / 1000};
    session_.add_play_time(host::Milliseconds{counted});
  }
  const Seconds tick = session_.status().tick_length;
  for (owed_ += time * stage_->pace(); owed_ >= tick && session_.status().flow == Flow::running; owed_ -= tick) {
    if (is_real_time()) {
      send_held_input(ui);
    }
    bots_.step(session_);
    show_step(cues, watch);
  }
  if (session_.status().flow == Flow::awaiting) {
    owed_ = {};
    take_turn(time, cues, thinking, watch);
  }
  stage_->animate(time);
}

void LiveGame::show_step(ui::Cues& cues, const Watcher& watch) {
  stage_->follow(session_.match(), cues);
  if (watch) {
    watch(session_.match());
  }
  session_.clear_events();
}

/// The turn-based games have one seat.
void LiveGame::take_turn(Seconds time, ui::Cues& cues, Thinking thinking, const Watcher& watch) {
  std::vector<Value> commands = stage_->commands(Seat{0}, {});
  if (bots_.has(Seat{0})) {
    commands.clear();
    if (std::optional<Value> command = bots_turn(time, thinking)) {
      commands.push_back(std::move(*command));
    }
  }
  for (const Value& command : commands) {
    refusal_ = session_.act(Seat{0}, command).refusal;
    if (!refusal_) {
      is_turn_taken_ = true;
      since_the_turn_ = {};
      show_step(cues, watch);
    }
  }
}

std::optional<Value> LiveGame::bots_turn(Seconds time, Thinking thinking) {
  if (!thought_.valid()) {
    thought_ =
        std::async(thinking == Thinking::awaited ? std::launch::deferred : std::launch::async,
                   [&bot = bots_.bot(Seat{0}), &match = session_.match()] { return bot.decide(match, Seat{0}); });
  }
  since_the_turn_ = stage_->is_busy() ? Seconds{} : since_the_turn_ + (time * stage_->pace());
  const bool is_ready =
      since_the_turn_ > bots_pause_ && thought_.wait_for(std::chrono::seconds{0}) != std::future_status::timeout;
  return is_ready ? thought_.get() : std::nullopt;
}

void LiveGame::send_held_input(ui::Ui& ui) {
  for (std::size_t at = 0; at < people_.size(); ++at) {
    const ui::Controls hands =
        ui.devices.controls(ui.preferences.keys, {.index = at, .of = people_.size()}, ui.preferences.pad);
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
    thought_ = {};  // Waits for it, since it was thought under the old tables.
    session_.mark(host::Mark::tuned);
    session_.reload(std::move(tables));
  }
}

ui::Asks LiveGame::take_asks() {
  const ui::Asks asks = stage_->take_asks();
  if (asks.took_help) {
    session_.mark(host::Mark::helped);
  }
  return asks;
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
