// A session run at its own speed, whatever the frame rate, with its people, its bots and its stage.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "app/cabinet/machine.hpp"
#include "host/bot_seats.hpp"

namespace quarters::app {

class LiveGame {
 public:
  LiveGame(const Machine& machine, host::Session session);

  /// A bot plays the people's seats for them, as for a screenshot.
  void stand_in(std::string_view bot);

  /// Runs the ticks that are due, reading each person's controls just before each. `watch` sees every step.
  void advance(Seconds time, ui::Ui& ui, ui::Cues& cues, const std::function<void(const host::Match&)>& watch = {});
  void reload(host::Tables tables);

  [[nodiscard]] const host::Session& session() const { return session_; }
  [[nodiscard]] AnyStage& stage() const { return *stage_; }
  [[nodiscard]] bool is_over() const { return session_.status().flow == Flow::over; }
  [[nodiscard]] const std::vector<Seat>& people() const { return people_; }
  [[nodiscard]] std::vector<ui::SeatLabel> labels() const;
  [[nodiscard]] float blend() const { return is_over() ? 1 : owed_ / session_.status().tick_length; }

 private:
  void send_commands(ui::Ui& ui);

  const Machine* machine_;
  host::Session session_;
  host::BotSeats bots_;
  std::unique_ptr<AnyStage> stage_;
  std::vector<Seat> people_;
  Seconds owed_;
};

}  // namespace quarters::app
