// Turns a match's events into sparks, numbers, banners and sounds.
#pragma once

#include <map>
#include <span>

#include "games/top/rules/events.hpp"
#include "ui/effects.hpp"
#include "ui/sound.hpp"

namespace quarters::top {

class Spectacle {
 public:
  void react(const View& world, std::span<const Event> events, ui::Cues& cues);

  ui::Effects effects;
  std::vector<Seat> people;  ///< Those still turning. In a crowd, the numbers are for them.

 private:
  struct Reactor;

  /// Damage that comes in many small pieces is shown as one number.
  struct Tally {
    Spin amount;
    Ticks left;
  };

  void show_tallies(const View& world);

  std::map<std::pair<EntityId, DamageKind>, Tally> tallies_;
  int numbers_shown_ = 0;
};

}  // namespace quarters::top
