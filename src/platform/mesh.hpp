// Turns fills and strokes into triangles, with a fringe a pixel wide that smooths their edges.
#pragma once

#include <vector>

#include "platform/sdl.hpp"
#include "ui/draw_list.hpp"

namespace quarters::platform {

struct Mesh {
  std::vector<SDL_Vertex> vertices;
  std::vector<int> indices;

  /// `screen` is the size in pixels of what is painted on.
  void add(const ui::Fill& fill, ui::Camera camera, Vec2 screen);
  void add(const ui::Stroke& stroke, ui::Camera camera);
};

}  // namespace quarters::platform
