// Sand as crisp cells: each material with its own texture, liquid that moves, and heat that glows.
#pragma once

#include "games/pour/screens/screens.hpp"

namespace quarters::pour {

class Palette {
 public:
  explicit Palette(const Rules& rules);

  /// Textures that move take a step with each beat.
  [[nodiscard]] Colour shade(char glyph, int x, int y, int beat) const;
  void draw(ui::Canvas& canvas, Rect area, const sand::Rows& rows, std::span<const FlyingGrain> grains, int beat) const;
  /// A patch of one material, in cells of that size.
  void swatch(ui::Canvas& canvas, Rect area, std::size_t material, float cell = 3) const;

 private:
  struct Look {
    Colour colour;
    Texture texture{};
    sand::Form form = sand::Form::air;
  };

  [[nodiscard]] const Look& look_of(char glyph) const { return looks_[static_cast<unsigned char>(glyph)]; }

  std::array<Look, 256> looks_{};
  std::string glyphs_;  ///< By material.
};

/// Ten beats a second, or none with reduced motion.
int beat_at(Seconds time, bool reduced_motion);

/// The glass around the cells.
void draw_glassware(ui::Canvas& canvas, Rect inside);

/// An upright test tube, or one tipped by `angle`, that full of that colour.
void draw_tube(ui::Canvas& canvas, Vec2 centre, float size, Colour contents, float fullness,
               std::optional<Radians> tipped = {});

}  // namespace quarters::pour
