// Sparks, ripples, flashes, floating numbers and shake. They have their own random stream, which no rule sees.
#pragma once

#include <string>
#include <vector>

#include "kernel/maths.hpp"
#include "kernel/rng.hpp"
#include "ui/canvas.hpp"

namespace quarters::ui {

/// Places, sizes and speeds are in the game's own units.
class Effects {
 public:
  struct Burst {
    Vec2 place;
    int count = 8;
    float speed = 1;
    Colour colour;
    Vec2 heading;  ///< Zero for all round.
    Radians spread = half_turn;
    Seconds life{0.4F};
  };

  struct Floater {
    Vec2 place;
    Vec2 drift;  ///< In logical pixels, over its life.
    std::string text;
    std::string caption;
    Font font = theme::lead;
    Colour colour;
    Seconds age;
  };

  void burst(const Burst& spec);
  void ripple(Vec2 place, float from_radius, float to_radius, Colour colour, Seconds life);
  void flash(Vec2 place, float radius, Colour colour);
  void float_text(Floater floater) { floaters_.push_back(std::move(floater)); }
  /// In logical pixels.
  void shake(float strength) { shake_ = std::max(shake_, strength); }

  void animate(Seconds time);

  /// Reduced motion has no shake, and no flashes.
  [[nodiscard]] Vec2 jolt(bool reduced_motion) const { return reduced_motion ? Vec2{} : jolt_; }
  void draw(Canvas& canvas, Camera camera, bool reduced_motion) const;
  void draw_text(Canvas& canvas, Camera camera) const;

 private:
  struct Spark {
    Vec2 place;
    Vec2 velocity;
    Colour colour;
    Seconds life;
    Seconds age;
  };

  struct Ripple {
    Vec2 place;
    float from_radius = 0;
    float to_radius = 0;
    Colour colour;
    Seconds life;
    Seconds age;
  };

  Rng rng_;
  std::vector<Spark> sparks_;
  std::vector<Ripple> ripples_;
  std::vector<Ripple> flashes_;
  std::vector<Floater> floaters_;
  float shake_ = 0;
  Vec2 jolt_;
};

}  // namespace quarters::ui
