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

/// In a box of the desktop's own, for someone who has no terminal to read. Waits until it is closed.
void show_failure(const char* cause);

/// What something plainer is standing in for.
struct Lacks {
  std::vector<std::string> fonts;
  std::vector<std::string> pictures;
};

class Window {
 public:
  /// The display must exist.
  Window(Desk& desk, const std::filesystem::path& assets);

  std::vector<ui::InputEvent> listen();
  /// Paints only if something has changed, and waits until the next frame is due. Returns the time since the last.
  Seconds show(const ui::DrawList& list);

  void set_fullscreen(bool is_fullscreen);
  /// An input method is on only while there is a field, and shows its candidates beside it.
  void set_typing(std::optional<ui::Rect> field);

  /// Each is given once.
  Lacks take_lacks() { return {.fonts = std::exchange(missing_fonts_, {}), .pictures = painter_.take_missing_art()}; }

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] Clock::duration refresh_period() const;
  [[nodiscard]] ui::Camera canvas() const;

  Handle<SDL_Window, SDL_DestroyWindow> window_;
  Renderer renderer_;
  Painter painter_;
  Listener listener_;
  std::vector<std::string> missing_fonts_ = Typesetter::missing_fonts();
  ui::DrawList shown_;
  bool needs_repaint_ = true;
  bool is_fullscreen_ = false;
  std::optional<ui::Rect> field_ = ui::Rect{};  ///< SDL starts with typing on.
  Clock::time_point last_frame_ = Clock::now();
  Clock::time_point last_change_ = last_frame_;
};

}  // namespace quarters::platform
