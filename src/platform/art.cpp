#include "platform/art.hpp"

#include <SDL_image.h>

#include <cmath>
#include <span>

#include "kernel/vec2.hpp"

namespace quarters::platform {
namespace {

constexpr std::string_view art_accent = "#35E0FF";
constexpr std::string_view plain_shape =
    R"(<svg width="64" height="64"><circle cx="32" cy="32" r="15" fill="none" stroke="#35E0FF" stroke-width="3"/></svg>)";

Surface draw_svg(std::string svg, int pixels, ui::Colour accent) {
  const std::string wanted = fmt::format("#{:02X}{:02X}{:02X}", accent.red, accent.green, accent.blue);
  for (std::size_t at = svg.find(art_accent); at != std::string::npos; at = svg.find(art_accent, at + 1)) {
    svg.replace(at, art_accent.size(), wanted);
  }
  const Handle<SDL_RWops, SDL_RWclose> source(SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())));
  return Surface(source ? IMG_LoadSizedSVG_RW(source.get(), pixels, pixels) : nullptr);
}

}  // namespace

Surface draw_art(const std::filesystem::path& folder, const std::string& skin, int pixels, ui::Colour accent) {
  // A skin's name comes from a table, which may come from anyone's replay.
  const bool stays_inside = skin.find("..") == std::string::npos && !skin.starts_with('/');
  const Handle<void, SDL_free> file(stays_inside ? SDL_LoadFile((folder / (skin + ".svg")).c_str(), nullptr) : nullptr);
  return file ? draw_svg(static_cast<const char*>(file.get()), pixels, accent) : nullptr;
}

Surface draw_plain_shape(int pixels, ui::Colour accent) {
  return Surface(made(draw_svg(std::string(plain_shape), pixels, accent).release(), "a sprite"));
}

Surface draw_glow() {
  constexpr int side = 256;
  Surface surface = blank_surface(side, side);
  int at = 0;
  for (Uint32& pixel : std::span(static_cast<Uint32*>(surface->pixels), std::size_t{side} * side)) {
    const std::div_t place = std::div(at++, side);
    const Vec2 offset =
        Vec2{static_cast<float>(place.rem), static_cast<float>(place.quot)} / ((side - 1) / 2.F) - Vec2{1, 1};
    const float strength = std::pow(std::max(0.F, 1 - length_squared(offset)), 3.F);
    pixel = (static_cast<Uint32>(std::lround(strength * 255)) << 24U) | 0xFFFFFFU;
  }
  return surface;
}

}  // namespace quarters::platform
