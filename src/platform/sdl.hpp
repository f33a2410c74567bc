// SDL's objects, owned, and its failures as errors.
#pragma once

#include <SDL.h>
#include <fmt/core.h>

#include "kernel/error.hpp"
#include "platform/handle.hpp"

namespace quarters::platform {

using Surface = Handle<SDL_Surface, SDL_FreeSurface>;
using Texture = Handle<SDL_Texture, SDL_DestroyTexture>;
using Renderer = Handle<SDL_Renderer, SDL_DestroyRenderer>;

template <class T>
T* made(T* object, std::string_view what) {
  if (object == nullptr) {
    throw Error(fmt::format("cannot make {}: {}", what, SDL_GetError()));
  }
  return object;
}

inline Surface blank_surface(int width, int height) {
  return Surface(made(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888), "a picture"));
}

/// One of SDL's subsystems, running for as long as this lives, if it could be started.
class Subsystem {
 public:
  explicit Subsystem(Uint32 which) : which_(which), is_running_(SDL_InitSubSystem(which) == 0) {}
  Subsystem(const Subsystem&) = delete;
  Subsystem& operator=(const Subsystem&) = delete;
  ~Subsystem() {
    if (is_running_) {
      SDL_QuitSubSystem(which_);
    }
  }

  [[nodiscard]] bool is_running() const { return is_running_; }

 private:
  Uint32 which_;
  bool is_running_;
};

}  // namespace quarters::platform
