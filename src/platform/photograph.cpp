#include "platform/photograph.hpp"

#include <SDL_image.h>

#include "platform/painter.hpp"

namespace quarters::platform {

Surface photograph(const ui::DrawList& list, Typesetter& typesetter, const std::filesystem::path& assets, int width,
                   int height) {
  // The software renderer snaps triangles to whole pixels, so it paints large and the picture is then halved.
  const int factor = std::max(width, height) <= 2560 ? 2 : 1;
  const Surface large = blank_surface(width * factor, height * factor);
  {
    const Renderer renderer(made(SDL_CreateSoftwareRenderer(large.get()), "a renderer"));
    Painter painter(*renderer, typesetter, assets);
    painter.paint(list);
    SDL_RenderFlush(renderer.get());
  }
  const Surface small = blank_surface(width, height);
  SDL_SoftStretchLinear(large.get(), nullptr, small.get(), nullptr);
  return Surface(made(SDL_ConvertSurfaceFormat(small.get(), SDL_PIXELFORMAT_RGB24, 0), "a picture"));
}

std::string as_png(SDL_Surface& surface) {
  // Room for a picture that does not compress at all.
  std::string bytes((static_cast<std::size_t>(surface.pitch + 1) * static_cast<std::size_t>(surface.h) * 9 / 8) + 4096,
                    '\0');
  const Handle<SDL_RWops, SDL_RWclose> target(
      made(SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())), "a PNG"));
  if (IMG_SavePNG_RW(&surface, target.get(), 0) != 0) {
    throw Error(fmt::format("cannot make a PNG: {}", SDL_GetError()));
  }
  bytes.resize(static_cast<std::size_t>(SDL_RWtell(target.get())));
  return bytes;
}

}  // namespace quarters::platform
