// Plays a pour's tally step by step. It computes nothing: every number is in the event.
#pragma once

#include "games/pour/screens/spectacle.hpp"

namespace quarters::pour {

class Reckoning {
 public:
  void begin(event::Scored scored, bool clears_the_round);
  void clear() { *this = {}; }
  void animate(Seconds time);
  /// The first time to the total, and then to the end.
  void skip();
  /// The sounds that are due.
  void sound(ui::Cues& cues);

  [[nodiscard]] bool is_playing() const { return scored_ && clock_ < end(); }
  /// The share of the score that has been counted into the round's.
  [[nodiscard]] float counted() const;
  [[nodiscard]] double score() const { return scored_ ? scored_->score : 0; }
  /// How long the round has been seen to be cleared.
  [[nodiscard]] std::optional<Seconds> cleared_for() const;
  /// The step that is being shown, and how freshly, from 1 down to 0.
  [[nodiscard]] std::pair<const Step*, float> current() const;

  /// Without a tally, it shows the running counts, or else the last pour's total.
  void draw(ui::Ui& ui, const Rules& rules, const View& seen, const Spectacle& spectacle, Rect area) const;

 private:
  [[nodiscard]] std::size_t steps_shown() const;
  [[nodiscard]] Seconds end() const;

  std::optional<event::Scored> scored_;
  std::vector<Seconds> times_;  ///< Of each step, and last of the total.
  bool clears_ = false;
  Seconds clock_;
  std::size_t sounded_ = 0;
};

}  // namespace quarters::pour
