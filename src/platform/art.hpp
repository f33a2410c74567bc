// Draws the pictures that sprites and glows are made of.
#pragma once

#include <filesystem>
#include <string>

#include "platform/sdl.hpp"
#include "ui/colour.hpp"

namespace quarters::platform {

/// `<folder>/<skin>.svg` at that size, with the accent in place of its cyan; null if it is missing or unreadable.
Surface draw_art(const std::filesystem::path& folder, const std::string& skin, int pixels, ui::Colour accent);
/// A ring, to stand in for art.
Surface draw_plain_shape(int pixels, ui::Colour accent);

/// White, fading from the middle to nothing at the edge.
Surface draw_glow();

}  // namespace quarters::platform
