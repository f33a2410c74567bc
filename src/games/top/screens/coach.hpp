// Teaches the first fight by play: each lesson stays until the player has done it.
#pragma once

#include <span>

#include "games/top/rules/events.hpp"
#include "ui/game_screens.hpp"

namespace quarters::top {

class Coach {
 public:
  void follow(const View& world, std::span<const Event> events);
  void draw(ui::Ui& ui, const View& world, ui::Person pupil, Rect card) const;

 private:
  enum class Lesson : std::uint8_t { steer, ram, weapon, skill, win, done };

  [[nodiscard]] bool is_learnt(const View& world, std::span<const Event> events) const;

  Lesson lesson_ = Lesson::steer;
  Ticks shown_;
  bool is_done_ = false;  ///< The present lesson, which still stays long enough to be read.
};

}  // namespace quarters::top
