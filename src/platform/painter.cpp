#include "platform/painter.hpp"

#include <cmath>

#include "kernel/maths.hpp"
#include "platform/art.hpp"

namespace quarters::platform {
namespace {

constexpr std::uint64_t frames_text_is_kept = 120;
constexpr std::uint64_t frames_art_is_kept = 1800;
constexpr int widest_sprite = 4096;
constexpr int faintest_smoothed_glow = 48;

/// Without a graphics card, smoothing is much of a frame's cost. Drawing is queued, so a change waits for the queue.
void smooth(SDL_Renderer& renderer, const Texture& texture, bool is_smooth) {
  const SDL_ScaleMode wanted = is_smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest;
  if (SDL_ScaleMode mode{}; SDL_GetTextureScaleMode(texture.get(), &mode) == 0 && mode != wanted) {
    SDL_RenderFlush(&renderer);
    SDL_SetTextureScaleMode(texture.get(), wanted);
  }
}

Vec2 rounded(Vec2 point) { return {std::round(point.x), std::round(point.y)}; }

}  // namespace

ui::Camera fit_canvas(Vec2 size) {
  const ui::Rect fitted = ui::Rect{0, 0, size.x, size.y}.fitted(ui::whole_canvas.width, ui::whole_canvas.height);
  return {.origin = rounded({fitted.x, fitted.y}), .scale = std::max(0.01F, fitted.width / ui::whole_canvas.width)};
}

Painter::Painter(SDL_Renderer& renderer, Typesetter& typesetter, std::filesystem::path assets)
    : renderer_(renderer), typesetter_(typesetter), assets_(std::move(assets)), glow_(upload(draw_glow())) {
  SDL_SetTextureBlendMode(glow_.texture.get(), SDL_BLENDMODE_ADD);
}

void Painter::paint(const ui::DrawList& list) {
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(&renderer_, &width, &height);
  if (const Vec2 size{ui::to_float(width), ui::to_float(height)};
      size != screen_ || language_ != typesetter_.language()) {
    screen_ = size;
    camera_ = fit_canvas(size);
    language_ = typesetter_.language();
    texts_.clear();
    sprites_.clear();
  }
  ++frame_;
  grids_used_ = 0;
  SDL_SetRenderDrawColor(&renderer_, ui::theme::ink.red, ui::theme::ink.green, ui::theme::ink.blue, 255);
  SDL_RenderClear(&renderer_);
  for (const std::vector<ui::Shape>& layer : list.items) {
    for (const ui::Shape& shape : layer) {
      std::visit([this](const auto& held) { draw(held); }, shape);
    }
  }
  flush();
  std::erase_if(texts_, [&](const auto& entry) { return entry.second.last_used + frames_text_is_kept < frame_; });
  std::erase_if(sprites_, [&](const auto& entry) { return entry.second.last_used + frames_art_is_kept < frame_; });
}

void Painter::draw(const ui::Fill& fill) {
  blend_as(SDL_BLENDMODE_BLEND);
  mesh_.add(fill, camera_, screen_);
}

void Painter::draw(const ui::Stroke& stroke) {
  blend_as(stroke.blur > 0 ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
  mesh_.add(stroke, camera_);
}

void Painter::draw(const ui::Glow& glow) {
  // In a faint glow, neighbouring texels differ by less than can be shown.
  smooth(renderer_, glow_.texture, glow.colour.alpha > faintest_smoothed_glow);
  stamp(
      glow_,
      ui::Rect::around(camera_(glow.area.centre()), glow.area.width * camera_.scale, glow.area.height * camera_.scale),
      glow.colour);
}

void Painter::draw(const ui::Sprite& sprite) {
  const int pixels = std::clamp(static_cast<int>(std::lround(sprite.size * camera_.scale)), 1, widest_sprite);
  Picture& picture = sprites_[{sprite.skin, pixels, sprite.accent}];
  if (!picture.texture) {
    const Surface art = draw_art(assets_, sprite.skin, pixels, sprite.accent);
    picture = art ? upload(art) : upload(draw_plain_shape(pixels, sprite.accent));
    if (!art && missing_.insert(sprite.skin).second) {
      newly_missing_.push_back(sprite.skin + ".svg");
    }
  }
  picture.last_used = frame_;
  const float side = ui::to_float(pixels) * sprite.zoom;
  ui::Rect place = ui::Rect::around(camera_(sprite.centre), side, side);
  const bool is_pixel_for_pixel = sprite.angle == Radians{} && sprite.zoom == 1;
  smooth(renderer_, picture.texture, !is_pixel_for_pixel);
  if (is_pixel_for_pixel) {
    place = {std::round(place.x), std::round(place.y), side, side};
  }
  stamp(picture, place, ui::theme::white.faded(sprite.opacity), sprite.angle);
}

void Painter::draw(const ui::Cells& cells) {
  const int rows = static_cast<int>(cells.colours.size()) / cells.columns;
  grids_.resize(std::max(grids_.size(), ++grids_used_));
  Picture& picture = grids_[grids_used_ - 1];
  if (const Vec2 size{ui::to_float(cells.columns), ui::to_float(rows)}; picture.size != size) {
    picture = {.texture = Texture(made(SDL_CreateTexture(&renderer_, SDL_PIXELFORMAT_RGBA32,
                                                         SDL_TEXTUREACCESS_STREAMING, cells.columns, rows),
                                       "a texture")),
               .size = size};
  }
  SDL_UpdateTexture(picture.texture.get(), nullptr, cells.colours.data(),
                    cells.columns * static_cast<int>(sizeof(ui::Colour)));
  SDL_SetTextureBlendMode(picture.texture.get(), cells.is_light ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
  smooth(renderer_, picture.texture, cells.is_light);
  const Vec2 corner = rounded(camera_(cells.area.at(0, 0)));
  const Vec2 size = rounded(camera_(cells.area.at(1, 1))) - corner;
  stamp(picture, {corner.x, corner.y, size.x, size.y}, ui::theme::white);
}

void Painter::draw(const ui::Text& text) {
  Picture& picture = texts_[text.block];
  if (!picture.texture) {
    const Typesetter::Print print = typesetter_.print(text.block, camera_.scale);
    picture = upload(print.surface);
    picture.margin = ui::to_float(print.margin);
  }
  picture.last_used = frame_;
  const Vec2 corner = rounded(camera_(text.area.at(0, 0))) - Vec2{picture.margin, picture.margin};
  stamp(picture, ui::Rect::around(corner + picture.size / 2, picture.size.x * text.zoom, picture.size.y * text.zoom),
        text.colour);
}

void Painter::blend_as(SDL_BlendMode mode) {
  if (mode != mesh_mode_) {
    flush();
    mesh_mode_ = mode;
  }
}

void Painter::flush() {
  if (!mesh_.indices.empty()) {
    SDL_SetRenderDrawBlendMode(&renderer_, mesh_mode_);
    SDL_RenderGeometry(&renderer_, nullptr, mesh_.vertices.data(), static_cast<int>(mesh_.vertices.size()),
                       mesh_.indices.data(), static_cast<int>(mesh_.indices.size()));
  }
  mesh_.vertices.clear();
  mesh_.indices.clear();
}

void Painter::stamp(const Picture& picture, ui::Rect pixels, ui::Colour tint, Radians angle) {
  flush();
  SDL_SetTextureColorMod(picture.texture.get(), tint.red, tint.green, tint.blue);
  SDL_SetTextureAlphaMod(picture.texture.get(), tint.alpha);
  const SDL_FRect place{pixels.x, pixels.y, pixels.width, pixels.height};
  SDL_RenderCopyExF(&renderer_, picture.texture.get(), nullptr, &place, static_cast<double>(180 * (angle / half_turn)),
                    nullptr, SDL_FLIP_NONE);
}

Painter::Picture Painter::upload(const Surface& surface) const {
  Texture texture(made(SDL_CreateTextureFromSurface(&renderer_, surface.get()), "a texture"));
  SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
  smooth(renderer_, texture, true);
  return {.texture = std::move(texture), .size = {ui::to_float(surface->w), ui::to_float(surface->h)}};
}

}  // namespace quarters::platform
