// Paints a draw list with an SDL renderer, keeping text and art as textures at the present scale.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <tuple>

#include "platform/mesh.hpp"
#include "platform/typesetter.hpp"

namespace quarters::platform {

/// The logical canvas, as large as it fits in the middle of that size.
ui::Camera fit_canvas(Vec2 size);

class Painter {
 public:
  Painter(SDL_Renderer& renderer, Typesetter& typesetter, std::filesystem::path assets);

  void paint(const ui::DrawList& list);
  /// The pictures that a plain shape has stood in for. Each is given once.
  std::vector<std::string> take_missing_art() { return std::exchange(newly_missing_, {}); }

 private:
  struct Picture {
    Texture texture;
    Vec2 size;
    float margin = 0;
    std::uint64_t last_used = 0;
  };

  void draw(const ui::Fill& fill);
  void draw(const ui::Stroke& stroke);
  void draw(const ui::Glow& glow);
  void draw(const ui::Sprite& sprite);
  void draw(const ui::Cells& cells);
  void draw(const ui::Text& text);
  void blend_as(SDL_BlendMode mode);
  void flush();
  void stamp(const Picture& picture, ui::Rect pixels, ui::Colour tint, Radians angle = {});
  [[nodiscard]] Picture upload(const Surface& surface) const;

  SDL_Renderer& renderer_;
  Typesetter& typesetter_;
  std::filesystem::path assets_;
  Vec2 screen_;
  ui::Camera camera_;
  std::string language_;
  Mesh mesh_;
  SDL_BlendMode mesh_mode_ = SDL_BLENDMODE_BLEND;
  std::uint64_t frame_ = 0;
  Picture glow_;
  std::vector<Picture> grids_;  ///< One for each `Cells` of a frame, kept for the next.
  std::size_t grids_used_ = 0;
  std::map<ui::TextBlock, Picture> texts_;
  std::map<std::tuple<std::string, int, ui::Colour>, Picture> sprites_;
  std::set<std::string> missing_;
  std::vector<std::string> newly_missing_;
};

}  // namespace quarters::platform
