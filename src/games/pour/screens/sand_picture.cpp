#include "games/pour/screens/sand_picture.hpp"

#include "games/pour/screens/wording.hpp"
#include "kernel/hash.hpp"
#include "kernel/maths.hpp"

namespace quarters::pour {
namespace {

/// One cell of light stands for this many each way.
constexpr int light_step = 4;

/// From -1 to 1.
float noise(int x, int y, int z = 0) {
  const std::uint64_t mixed = scramble((static_cast<std::uint64_t>(x) << 40U) ^ (static_cast<std::uint64_t>(y) << 20U) ^
                                       static_cast<std::uint64_t>(z));
  return (to_float(mixed & 255U) / 127.5F) - 1;
}

/// A triangle wave from -1 to 1.
float wave(int at, int period) { return (to_float(std::abs((2 * (at % period)) - period)) * 2 / to_float(period)) - 1; }

float either(bool which, float one, float other) { return which ? one : other; }

/// How much lighter the cell is than its material; below zero, darker.
float lightness(Texture texture, int x, int y, int beat) {
  switch (texture) {
    case Texture::plain:
      return 0.03F * noise(x, y);
    case Texture::grainy:
      return 0.12F * noise(x, y);
    case Texture::chunky:
      return (0.17F * noise((x + (y / 2)) / 2, y / 2)) + (0.04F * noise(x, y));
    case Texture::speckled:
      return either(noise(x, y) > 0.72F, 0.3F, 0.07F * noise(y, x));
    case Texture::sparkling:
      return either(noise(x, y, (beat + (7 * x) + (3 * y)) / 6) > 0.9F, 0.6F, 0.1F * noise(x, y));
    case Texture::ripples:
      return (0.05F * wave(x + (5 * y) + beat, 16)) + either(noise((x + (beat / 2)) / 4, y) > 0.85F, 0.1F, 0);
    case Texture::bubbles:
      return either(noise(x, y + (beat / 2)) > 0.93F, 0.45F, 0.04F * noise(x, y));
    case Texture::swirls:
      return 0.09F * wave((2 * y) + static_cast<int>(4 + (4 * wave(x + (beat / 2), 22))), 12);
    case Texture::molten:
      return (0.2F * noise((x + (beat / 4)) / 3, y / 2, beat / 6)) + (0.08F * noise(x, y));
    case Texture::flame:
    case Texture::wisps:
      return 0.5F * noise(x, y + beat, beat);
    case Texture::planks:
      return either(y % 5 == 0 || (x + (y / 5 * 7)) % 13 == 0, -0.25F, 0.08F * noise(x / 4, y));
    case Texture::bricks:
      return either(y % 4 == 0 || (x + (y / 4 * 3)) % 6 == 0, -0.28F, 0.06F * noise(x, y));
    case Texture::facets:
      return either((x + y) % 11 < 2, 0.22F, 0.04F * noise(x / 2, y / 2));
    case Texture::plates:
      return either(x % 3 == 1 && y % 6 == 2, 0.45F, either(y % 6 == 5, -0.25F, 0));
    case Texture::leaves:
      break;
  }
  return 0.25F * noise(x, y);
}

/// Each cell takes the mean of its neighbourhood.
std::vector<Colour> spread_light(const std::vector<int>& heat, int columns) {
  const int rows = static_cast<int>(heat.size()) / columns;
  std::vector<Colour> light;
  light.reserve(heat.size());
  for (int at = 0; at < rows * columns; ++at) {
    int sum = 0;
    for (int near = 0; near < 25; ++near) {
      const int dx = (near % 5) - 2;
      const int dy = (near / 5) - 2;
      if (const int x = (at % columns) + dx, y = (at / columns) + dy; x >= 0 && x < columns && y >= 0 && y < rows) {
        sum += heat[(static_cast<std::size_t>(y) * static_cast<std::size_t>(columns)) + static_cast<std::size_t>(x)] *
               (3 - std::abs(dx)) * (3 - std::abs(dy));
      }
    }
    light.push_back(Colour::rgb(0xFF7A28).faded(0.42F * std::sqrt(to_float(sum) / (81 * light_step * light_step))));
  }
  return light;
}

}  // namespace

Palette::Palette(const Rules& rules) {
  for (const auto& [id, material] : rules.materials.entries) {
    glyphs_ += material.glyph.front();
    looks_[static_cast<unsigned char>(glyphs_.back())] = {colour_from(material.colour), material.texture,
                                                          material.form};
  }
}

Colour Palette::shade(char glyph, int x, int y, int beat) const {
  const Look& look = look_of(glyph);
  if (look.form == sand::Form::air) {
    return theme::none;
  }
  const float light = lightness(look.texture, x, y, beat);
  if (look.texture == Texture::flame || look.texture == Texture::molten) {
    return ui::mix(look.colour, light > 0 ? Colour::rgb(0xFFE060) : Colour::rgb(0x8A1212), std::abs(light) * 1.7F);
  }
  if (look.texture == Texture::wisps) {
    return look.colour.faded(0.5F + (0.5F * light));
  }
  const Colour colour = ui::mix(look.colour, light > 0 ? theme::white : theme::ink, std::abs(light));
  return glyph == glass_glyph ? colour.faded(0.55F) : colour;
}

void Palette::draw(ui::Canvas& canvas, Rect area, const sand::Rows& rows, std::span<const FlyingGrain> grains,
                   int beat) const {
  const std::size_t width = rows.front().size();
  const std::size_t light_width = ((width - 1) / light_step) + 1;
  ui::Cells cells{
      .area = area, .columns = static_cast<int>(width), .colours = std::vector<Colour>(width * rows.size())};
  std::vector<int> heat(light_width * (((rows.size() - 1) / light_step) + 1));
  bool is_hot = false;
  const auto put = [&](char glyph, std::size_t x, std::size_t y) {
    const Look& look = look_of(glyph);
    const Colour colour = shade(glyph, static_cast<int>(x), static_cast<int>(y), beat);
    const bool is_surface = look.form == sand::Form::liquid && y > 0 && rows[y - 1][x] == air_glyph;
    cells.colours[(y * width) + x] = is_surface ? ui::mix(colour, theme::white, 0.28F) : colour;
    if (look.texture == Texture::flame || look.texture == Texture::molten) {
      ++heat[(y / light_step * light_width) + (x / light_step)];
      is_hot = true;
    }
  };
  for (std::size_t y = 0; y < rows.size(); ++y) {
    for (std::size_t x = rows[y].find_first_not_of(air_glyph); x < width;
         x = rows[y].find_first_not_of(air_glyph, x + 1)) {
      put(rows[y][x], x, y);
    }
  }
  for (const FlyingGrain& grain : grains) {
    put(glyphs_[static_cast<std::size_t>(grain.material)], static_cast<std::size_t>(grain.x),
        static_cast<std::size_t>(grain.y));
  }
  canvas.add(std::move(cells));
  if (is_hot) {
    const auto columns = static_cast<int>(light_width);
    canvas.add(ui::Cells{.area = area, .columns = columns, .colours = spread_light(heat, columns), .is_light = true});
  }
}

void Palette::swatch(ui::Canvas& canvas, Rect area, std::size_t material, float cell) const {
  const int columns = std::max(1, static_cast<int>(area.width / cell));
  ui::Cells cells{.area = area, .columns = columns};
  for (int at = 0; at < columns * std::max(1, static_cast<int>(area.height / cell)); ++at) {
    cells.colours.push_back(shade(glyphs_[material], at % columns, at / columns, 0));
  }
  canvas.add(std::move(cells));
  canvas.box(area.inset(-1.5F), {.edge = theme::line, .edge_width = 2, .corner = 4});
}

int beat_at(Seconds time, bool reduced_motion) {
  return reduced_motion ? 0 : static_cast<int>(time.value * 10) % 100'000;
}

void draw_glassware(ui::Canvas& canvas, Rect inside) {
  const float wall = std::max(2.5F, inside.width / 80);
  const float lip = inside.width / 30;
  const Rect edge = inside.inset(-wall / 2);
  canvas.box(inside, {.fill = theme::ink.faded(0.55F), .corner = 0});
  for (int mark = 1; mark < 10; ++mark) {
    const Vec2 end = inside.at(1, to_float(mark) / 10);
    canvas.line(end - Vec2{lip * (mark % 2 == 0 ? 1.8F : 1), 0}, end, 1.5F, glass_colour.faded(0.3F));
  }
  for (const float side : {0.F, 1.F}) {
    const Vec2 top = edge.at(side, 0);
    const Vec2 flare = top + Vec2{lip * ((2 * side) - 1), -lip * 1.3F};
    canvas.line(top, edge.at(side, 1), wall, glass_colour);
    canvas.line(top, flare, wall, glass_colour);
    for (const Vec2 joint : {flare, top, edge.at(side, 1)}) {
      canvas.disc(joint, wall / 2, glass_colour);
    }
  }
  canvas.line(edge.at(0, 1), edge.at(1, 1), wall, glass_colour);
}

void draw_tube(ui::Canvas& canvas, Vec2 centre, float size, Colour contents, float fullness,
               std::optional<Radians> tipped) {
  // In the art's own 64 units, from its middle.
  const Vec2 across = unit_vector(tipped.value_or(Radians{})) * (size / 64);
  const auto place = [&](float x, float y) { return centre + across * x + perpendicular(across) * y; };
  if (fullness > 0) {
    const float level = 20 - (34 * std::min(fullness, 1.F));
    ui::Fill fill{.points = {place(-7, level), place(7, level)},
                  .top = ui::mix(contents, theme::white, 0.2F),
                  .bottom = contents};
    for (int step = 0; step <= 8; ++step) {
      const Vec2 rim = unit_vector(half_turn * (to_float(step) / 8)) * 7;
      fill.points.push_back(place(rim.x, 20 + rim.y));
    }
    canvas.add(std::move(fill));
  }
  canvas.add(ui::Sprite{.skin = tipped ? "pour/ui/tube_open" : "pour/ui/tube",
                        .centre = centre,
                        .size = size,
                        .angle = tipped.value_or(Radians{})});
}

}  // namespace quarters::pour
