// The middle of a round's screen: the beaker, the aim, and the hand.
#pragma once

#include "games/pour/rules/tally.hpp"
#include "games/pour/screens/cards.hpp"
#include "games/pour/screens/spectacle.hpp"

namespace quarters::pour {

/// The beaker as large as it fits, and where its cells fall.
std::pair<Rect, ui::Camera> fit_beaker(const View& seen, Rect area);

class Worktop {
 public:
  /// After anything that could change the beaker, the hand or the build.
  void prepare(const Rules& rules, const View& seen, const Build& build);
  /// Returns the vial that is chosen or looked at.
  std::optional<Subject> draw(const Scene& scene, const Spectacle& spectacle, Rect area, int beat);

  [[nodiscard]] Rect beaker() const { return beaker_; }
  [[nodiscard]] ui::Camera camera() const { return camera_; }

 private:
  void take_aim(const Scene& scene);
  void aim_by_pointer(const Scene& scene, const ui::Response& response);
  void draw_aim(const Scene& scene);
  void draw_forecast(const Scene& scene, const Aim& aim, std::span<const std::size_t> touched);
  void draw_pouring(const Scene& scene) const;
  void draw_lesson(const Scene& scene) const;
  void name_the_cell(const Scene& scene) const;
  std::optional<Subject> draw_hand(const Scene& scene, Rect area);
  void draw_discard(const Scene& scene, Rect area) const;

  Bench bench_;
  command::Pour pour_{.x = -1};
  std::optional<Vec2> drag_from_;
  Degrees angle_before_the_drag_;
  std::optional<std::pair<command::Pour, double>> preview_;
  Rect beaker_;
  ui::Camera camera_;
};

}  // namespace quarters::pour
