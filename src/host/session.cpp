#include "host/session.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace quarters::host {
namespace {

/// Seeking re-simulates at most this much.
constexpr Step steps_between_checkpoints{600};

}  // namespace

Session::Session(const GameType& game, Heading heading, std::unique_ptr<Match> match)
    : game_(&game), heading_(std::move(heading)), seed_(game.seed_of(heading_.setup)), match_(std::move(match)) {}

Session Session::start(const GameType& game, Tables tables, Value setup, Recording recording) {
  std::unique_ptr<Match> match = game.start(std::move(tables), setup);
  Session session(game, {.game = std::string(game.info().id), .setup = std::move(setup)}, std::move(match));
  if (recording == Recording::on) {
    session.begin_replay(true);
  }
  return session;
}

Session Session::restore(const GameType& game, const Snapshot& snapshot, std::optional<Replay> so_far) {
  Session session(game, snapshot.heading, game.restore(game.load(snapshot.tables), snapshot.state));
  session.tick_ = snapshot.tick;
  session.played_ = snapshot.played;
  if (so_far && so_far->end_tick == snapshot.tick && so_far->end_hash == session.match_->hash()) {
    session.replay_ = std::move(so_far);
  } else {
    session.begin_replay(false);
  }
  return session;
}

Verdict Session::check_seat(Seat seat) const {
  const std::size_t seats = status().seats;
  return index(seat) < seats
             ? Verdict::accept()
             : Verdict::refuse(fmt::format("there is no seat {}; this game has 0 to {}", index(seat), seats - 1));
}

Seconds Session::length() const {
  return game_->info().is_real_time ? to_seconds(tick_, status().tick_length) : to_seconds(played_);
}

std::vector<Fact> Session::timed_facts(Seat seat) const {
  std::vector<Fact> facts = match_->facts(seat);
  facts.push_back({"seconds", static_cast<double>(length().value)});
  return facts;
}

Verdict Session::act(Seat seat, const Value& command) {
  Verdict verdict = status().flow == Flow::over ? Verdict::refuse("the game is over") : check_seat(seat);
  if (verdict.accepted()) {
    verdict = match_->apply(seat, command);
  }
  if (verdict.accepted()) {
    if (replay_) {
      record_step(CommandEntry{.tick = tick_, .seat = seat, .command = command, .played = played_});
      heading_.settled = {};
      for (auto& [name, value] : match_->settled_options()) {
        heading_.settled.entries.push_back({name, std::move(value)});
      }
    }
    offer_held_tables();
  }
  return verdict;
}

Verdict Session::tick() {
  switch (status().flow) {
    case Flow::awaiting:
      return Verdict::refuse("the game is awaiting a command");
    case Flow::over:
      return Verdict::refuse("the game is over");
    case Flow::running:
      break;
  }
  match_->tick();
  tick_ += Ticks{1};
  record_step({});
  offer_held_tables();
  return Verdict::accept();
}

void Session::mark(Mark mark) {
  if (std::ranges::find(heading_.marks, mark) == heading_.marks.end()) {
    heading_.marks.push_back(mark);
  }
}

void Session::reload(Tables tables) {
  held_tables_ = tables->hash == match_->tables()->hash ? nullptr : std::move(tables);
  offer_held_tables();
}

void Session::swap_pick(const Value& command, std::string_view item) {
  if (replay_) {
    throw std::logic_error("a swapped pick cannot be recorded");
  }
  match_->swap_pick(command, item);
}

void Session::offer_held_tables() {
  if (held_tables_ && status().flow != Flow::over && match_->reload(held_tables_).accepted()) {
    record_step(ReloadEntry{.tick = tick_, .tables = held_tables_->tree});
    held_tables_.reset();
  }
}

Snapshot Session::snapshot() const {
  return {.heading = heading_,
          .tables = match_->tables()->tree,
          .tick = tick_,
          .played = played_,
          .state = match_->state()};
}

Replay Session::replay() const {
  if (!replay_) {
    throw std::logic_error("this session is not recording");
  }
  Replay replay = *replay_;
  replay.heading = heading_;
  replay.end_tick = tick_;
  replay.end_hash = match_->hash();
  return replay;
}

void Session::begin_replay(bool starts_at_setup) {
  replay_ =
      Replay{.tables = match_->tables()->tree, .starts_at_setup = starts_at_setup, .checkpoints = {checkpoint(0)}};
}

void Session::record_step(std::optional<ReplayEntry> entry) {
  if (!replay_) {
    return;
  }
  if (entry) {
    replay_->entries.push_back(std::move(*entry));
  }
  replay_->add_pulse(match_->hash());
  // The one at the end lets a replay show its true result even under rules that no longer reproduce it.
  if (replay_->length() - replay_->step_of(replay_->checkpoints.back()) >= steps_between_checkpoints ||
      status().flow == Flow::over) {
    replay_->checkpoints.push_back(checkpoint(replay_->entries.size()));
  }
}

Checkpoint Session::checkpoint(std::size_t entries) const {
  return {
      .tick = tick_, .entries = static_cast<std::uint32_t>(entries), .hash = match_->hash(), .state = match_->state()};
}

}  // namespace quarters::host
