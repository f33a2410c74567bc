// The whole arcade without its window: input and time go in, and a draw list and sounds come out.
#pragma once

#include <span>

#include "app/arcade/shell.hpp"

namespace quarters::app {

class Arcade {
 public:
  /// Opens at the launcher. Throws an `Error` if the tables or what is stored cannot be read.
  Arcade(Surroundings surroundings, ui::Services& services);

  /// Afterwards the shell's interface holds what to paint and play.
  void frame(std::span<const ui::InputEvent> events, Seconds time);

  Shell shell;

 private:
  void pass(const ui::InputEvent* event, Seconds time);
  void hear(const ui::InputEvent& event);
  void hear_key(ui::Key key);
  void advance(Seconds time);
  void reload_tables(bool only_changed);
  /// Runs it, and reports an `Error` to the player rather than ending the program.
  bool guarded(const std::function<void()>& work);

  Seconds since_looking_at_tables_;
  bool was_behind_ = false;
};

}  // namespace quarters::app
