// The window: input comes out of it, and draw lists go in.
#pragma once

#include <chrono>
#include <filesystem>
#include <vector>

#include "platform/desk.hpp"
#include "platform/listener.hpp"
#include "platform/painter.hpp"

namespace quarters::platform {

/// A connection to the desktop, if there is one.
class Display {
 public:
  [[nodiscard]] bool exists() const;

 private:
  static Uint32 choose_drivers();

  Subsystem video_{choose_drivers()};
};

class Window {
 public:
  /// The display must exist.
  Window(Desk& desk, const std::filesystem::path& assets);

  std::vector<ui::InputEvent> listen();
  /// Paints only if something has changed, and waits until the next frame is due. Returns the time since the last.
  Seconds show(const ui::DrawList& list);

  void set_fullscreen(bool is_fullscreen);
  void set_typing(bool is_typing);

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] Clock::duration refresh_period() const;

  Handle<SDL_Window, SDL_DestroyWindow> window_;
  Renderer renderer_;
  Painter painter_;
  Listener listener_;
  ui::DrawList shown_;
  bool needs_repaint_ = true;
  bool is_fullscreen_ = false;
  bool is_typing_ = true;  ///< As SDL starts.
  Clock::time_point last_frame_ = Clock::now();
  Clock::time_point last_change_ = last_frame_;
};

}  // namespace quarters::platform
