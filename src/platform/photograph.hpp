// Paints a draw list with no display.
#pragma once

#include <filesystem>
#include <string>

#include "platform/typesetter.hpp"

namespace quarters::platform {

Surface photograph(const ui::DrawList& list, Typesetter& typesetter, const std::filesystem::path& assets, int width,
                   int height);

std::string as_png(SDL_Surface& surface);

}  // namespace quarters::platform
