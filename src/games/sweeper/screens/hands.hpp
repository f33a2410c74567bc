// Turns the mouse, the keys and a gamepad into moves on the board.
#pragma once

#include "games/sweeper/rules/economy.hpp"
#include "games/sweeper/screens/floorplan.hpp"

namespace quarters::sweeper {

/// The first button digs a covered cell, chains a number that can be chained, and otherwise moves. The second seals a
/// covered cell, and moves to any open one.
class Hands {
 public:
  void read(const Scene& scene, const Lattice& lattice);
  /// What the first button would do; nothing while the pointer is off the board.
  [[nodiscard]] std::optional<Batch> aim(const Scene& scene, const Lattice& lattice) const;
  void move_to(Spot at) { cursor_ = at; }

  /// What stands for that button on the device in use.
  static std::string control(const ui::Ui& ui, ui::PointerButton button);
  static ui::Hints hints(const ui::Ui& ui);
  /// How that deed is done on the device in use.
  static std::string how_to(const ui::Ui& ui, Deed deed);

 private:
  void act(const Scene& scene, ui::PointerButton button) const;

  Spot cursor_;
};

}  // namespace quarters::sweeper
