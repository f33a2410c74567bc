// The launcher's buttons for the day's challenges, and the question before one begins.
#pragma once

#include "app/arcade/shell.hpp"

namespace quarters::app {

class Challenges {
 public:
  void show_button(Shell& shell, Machine& machine, ui::Rect area);
  /// Last in the pass. Returns whether a challenge is on offer.
  bool show_offer(Shell& shell);

 private:
  Machine* offered_ = nullptr;
};

}  // namespace quarters::app
