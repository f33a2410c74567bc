#include "platform/window.hpp"

#include <thread>

#include "platform/art.hpp"

namespace quarters::platform {
namespace {

constexpr std::chrono::seconds still_after{1};
constexpr int still_wait_milliseconds = 100;

SDL_Window* open_window() {
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
  SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
  SDL_Rect room{0, 0, 1280, 800};
  SDL_GetDisplayUsableBounds(0, &room);
  // As it is drawn, unless the desktop is too small for that, or so large that it would be lost.
  const float fits = fit_canvas({ui::to_float(room.w), ui::to_float(room.h)}).scale;
  const float scale = std::min(fits, std::max(1.F, fits * 0.75F));
  return made(SDL_CreateWindow("Quarters", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                               static_cast<int>(ui::whole_canvas.width * scale),
                               static_cast<int>(ui::whole_canvas.height * scale),
                               SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
              "a window");
}

}  // namespace

/// Wayland's library complains on standard error if it is tried where it cannot work.
Uint32 Display::choose_drivers() {
  if (SDL_getenv("XDG_RUNTIME_DIR") == nullptr && SDL_getenv("WAYLAND_DISPLAY") == nullptr) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11,kmsdrm", SDL_HINT_DEFAULT);
  }
  return SDL_INIT_VIDEO;
}

bool Display::exists() const {
  if (!video_.is_running()) {
    return false;
  }
  // With no desktop, SDL quietly falls back on a driver that shows nothing.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  const char* asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
  return (asked != nullptr && driver == asked) || (driver != "offscreen" && driver != "dummy" && driver != "evdev");
}

void show_failure(const char* cause) { SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Quarters", cause, nullptr); }

Window::Window(Desk& desk, const std::filesystem::path& assets)
    : window_(open_window()),
      renderer_(made(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC), "a renderer")),
      painter_(*renderer_, desk.typesetter, assets) {
  SDL_SetWindowMinimumSize(window_.get(), 640, 400);
  if (const Surface logo = draw_art(assets, "ui/logo", 128, ui::theme::cyan)) {
    SDL_SetWindowIcon(window_.get(), logo.get());
  }
}

ui::Camera Window::canvas() const {
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(window_.get(), &width, &height);
  return fit_canvas({ui::to_float(width), ui::to_float(height)});
}

std::vector<ui::InputEvent> Window::listen() {
  Listener::Heard heard = listener_.listen(canvas());
  needs_repaint_ = needs_repaint_ || heard.needs_repaint;
  return std::move(heard.events);
}

Seconds Window::show(const ui::DrawList& list) {
  const bool is_hidden = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0;
  if (!is_hidden && (std::exchange(needs_repaint_, false) || list != shown_)) {
    shown_ = list;
    painter_.paint(list);
    SDL_RenderPresent(renderer_.get());
    last_change_ = Clock::now();
  }
  if (Clock::now() - last_change_ > still_after) {
    SDL_WaitEventTimeout(nullptr, still_wait_milliseconds);
  }
  // Where presenting waits for the screen this is already past. It is a little short, so as never to miss a refresh.
  std::this_thread::sleep_until(last_frame_ + (refresh_period() * 15 / 16));
  const Clock::time_point before = std::exchange(last_frame_, Clock::now());
  return Seconds{std::chrono::duration<float>(last_frame_ - before).count()};
}

Window::Clock::duration Window::refresh_period() const {
  SDL_DisplayMode mode{};
  SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return Clock::duration(std::chrono::seconds(1)) / std::max(60, mode.refresh_rate);
}

void Window::set_fullscreen(bool is_fullscreen) {
  if (std::exchange(is_fullscreen_, is_fullscreen) != is_fullscreen) {
    SDL_SetWindowFullscreen(window_.get(), is_fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  }
}

void Window::set_typing(std::optional<ui::Rect> field) {
  if (std::exchange(field_, field) == field) {
    return;
  }
  if (!field) {
    SDL_StopTextInput();  // Left on, an input method would swallow the keys that steer.
    return;
  }
  const ui::Camera camera = canvas();
  const Vec2 corner = camera(field->at(0, 0));
  const SDL_Rect place{static_cast<int>(corner.x), static_cast<int>(corner.y),
                       static_cast<int>(field->width * camera.scale), static_cast<int>(field->height * camera.scale)};
  SDL_SetTextInputRect(&place);
  SDL_StartTextInput();
}

}  // namespace quarters::platform
