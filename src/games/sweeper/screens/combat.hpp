// The battle screen: the foes, the board, and what stopping now would do.
#pragma once

#include "games/sweeper/rules/settlement.hpp"
#include "games/sweeper/screens/coach.hpp"
#include "games/sweeper/screens/hands.hpp"
#include "games/sweeper/screens/playback.hpp"
#include "games/sweeper/screens/spectacle.hpp"

namespace quarters::sweeper {

class Combat {
 public:
  /// With the view from before those events.
  void follow(const View& before, std::span<const Event> events);
  /// Returns whether the player has asked for the map.
  bool draw(const Scene& scene, Floorplan plan, const Playback& playback, const Spectacle& spectacle);

 private:
  static void read_target(const Scene& scene);
  [[nodiscard]] bool draw_side(const Scene& scene, Rect area, const Playback& playback,
                               const std::optional<Batch>& aim) const;

  Hands hands_;
  std::optional<Forecast> forecast_;
  std::optional<Review> review_;
  int battle_ = 0;  ///< That the cursor was last placed for.
};

}  // namespace quarters::sweeper
