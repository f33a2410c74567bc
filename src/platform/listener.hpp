// Turns SDL's events into ours, and keeps gamepads open as they come and go.
#pragma once

#include <map>
#include <vector>

#include "platform/sdl.hpp"
#include "ui/input.hpp"
#include "ui/layout.hpp"

namespace quarters::platform {

class Listener {
 public:
  struct Heard {
    std::vector<ui::InputEvent> events;
    bool needs_repaint = false;
  };

  /// `canvas` says where the logical canvas lies in the window.
  Heard listen(ui::Camera canvas);

 private:
  struct Pad {
    Handle<SDL_GameController, SDL_GameControllerClose> handle;
    Vec2 stick;
    std::map<ui::PadButton, bool> triggers;
  };

  void hear(const SDL_Event& event, ui::Camera canvas, Heard& heard);
  void hear_pad(const SDL_Event& event, std::vector<ui::InputEvent>& events);
  void hear_axis(const SDL_ControllerAxisEvent& moved, std::vector<ui::InputEvent>& events);

  Subsystem gamepads_{SDL_INIT_GAMECONTROLLER};
  std::map<SDL_JoystickID, Pad> pads_;
};

}  // namespace quarters::platform
