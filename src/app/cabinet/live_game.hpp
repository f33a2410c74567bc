// A session run at its own speed, whatever the frame rate, with its people, its bots and its stage.
#pragma once

#include <functional>
#include <future>
#include <memory>
#include <vector>

#include "app/cabinet/machine.hpp"
#include "host/bot_seats.hpp"

namespace quarters::app {

/// A turn-based bot thinks on a thread of its own. A rehearsal waits for it, so as to be the same every time.
enum class Thinking : std::uint8_t { behind_the_frames, awaited };

class LiveGame {
 public:
  using Watcher = std::function<void(const host::Match&)>;

  LiveGame(const Machine& machine, host::Session session);

  /// A bot plays the people's seats for them, as for a screenshot.
  void stand_in(std::string_view bot);

  /// Runs the steps that are due, reading each person's controls just before each. `watch` sees every one.
  void advance(Seconds time, ui::Ui& ui, ui::Cues& cues, Thinking thinking, const Watcher& watch = {});
  void reload(host::Tables tables);

  /// Whether a turn has been taken since the last call.
  bool take_turn_taken() { return std::exchange(is_turn_taken_, false); }
  /// Marks the game if the player took help.
  ui::Asks take_asks();
  /// Why the last turn that was asked for was refused, if it was.
  std::optional<std::string> take_refusal() { return std::exchange(refusal_, std::nullopt); }

  [[nodiscard]] const host::Session& session() const { return session_; }
  [[nodiscard]] AnyStage& stage() const { return *stage_; }
  [[nodiscard]] bool is_over() const { return session_.status().flow == Flow::over; }
  [[nodiscard]] bool is_real_time() const { return session_.game().info().is_real_time; }
  [[nodiscard]] const std::vector<Seat>& people() const { return people_; }
  [[nodiscard]] std::vector<ui::SeatLabel> labels() const;
  [[nodiscard]] float blend() const { return is_over() ? 1 : std::min(1.F, owed_ / session_.status().tick_length); }

 private:
  void send_held_input(ui::Ui& ui);
  void take_turn(Seconds time, ui::Cues& cues, Thinking thinking, const Watcher& watch);
  std::optional<Value> bots_turn(Seconds time, Thinking thinking);
  void show_step(ui::Cues& cues, const Watcher& watch);

  const Machine* machine_;
  host::Session session_;
  host::BotSeats bots_;
  std::unique_ptr<AnyStage> stage_;
  Seconds bots_pause_;
  std::vector<Seat> people_;
  Seconds owed_;
  Seconds uncounted_;  ///< Play time of less than a millisecond.
  Seconds since_the_turn_;
  bool is_turn_taken_ = false;
  std::optional<std::string> refusal_;
  /// Last, so that it is waited for before what it reads is gone.
  std::future<std::optional<Value>> thought_;
};

}  // namespace quarters::app
