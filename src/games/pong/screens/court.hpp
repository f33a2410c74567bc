// The court in motion: paddles, the ball and its trail, and what each event looks and sounds like.
#pragma once

#include <deque>

#include "games/pong/screens/screens.hpp"
#include "ui/effects.hpp"

namespace quarters::pong {

class CourtScene {
 public:
  explicit CourtScene(const View& view) : before_(view), now_(view) {}

  void follow(const View& view, std::span<const Event> events, ui::Cues& cues);
  void animate(Seconds time);
  /// Fits the court to the area, and returns where it fell.
  ui::Camera draw(ui::Ui& ui, Rect area, float blend) const;

  [[nodiscard]] const View& world() const { return now_; }

 private:
  void react(const Event& event, ui::Cues& cues);
  void draw_floor(ui::Canvas& canvas, Rect floor) const;
  void draw_paddle(ui::Canvas& canvas, ui::Camera camera, Seat seat, float blend) const;
  void draw_ball(ui::Canvas& canvas, ui::Camera camera, float blend) const;

  View before_;
  View now_;
  std::deque<Vec2> trail_;  ///< Newest first.
  Seat last_hitter_{};
  BySeat<float> recoil_{};  ///< Each falls from 1 to 0.
  float rush_ = 0;
  ui::Effects effects_;
};

}  // namespace quarters::pong
