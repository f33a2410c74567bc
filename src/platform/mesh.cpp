#include "platform/mesh.hpp"

#include <algorithm>

namespace quarters::platform {
namespace {

SDL_Vertex vertex(Vec2 place, ui::Colour colour) {
  return {.position = {place.x, place.y}, .color = {colour.red, colour.green, colour.blue, colour.alpha}};
}

/// Outwards from a clockwise line, and longer at a corner, so that an offset along it keeps its distance.
Vec2 mitre(Vec2 before, Vec2 here, Vec2 after) {
  const Vec2 out = direction_or(after - here, direction_or(here - before, {}));
  const Vec2 in = direction_or(here - before, out);
  const Vec2 mean = -perpendicular(in + out) / 2;
  return mean / std::max(0.5F, length_squared(mean));
}

void add_quad(std::vector<int>& indices, int a, int b) {
  indices.insert(indices.end(), {a, a + 1, b + 1, a, b + 1, b});
}

}  // namespace

void Mesh::add(const ui::Fill& fill, ui::Camera camera, Vec2 screen) {
  const std::vector<Vec2>& points = fill.points;
  const std::size_t count = points.size();
  if (count < 3) {
    return;
  }
  const auto [highest, lowest] = std::ranges::minmax(points, {}, &Vec2::y);
  const auto first = static_cast<int>(vertices.size());
  const int hub = first + static_cast<int>(2 * count);
  Vec2 middle;
  for (std::size_t at = 0; at < count; ++at) {
    const Vec2 outwards = mitre(points[(at + count - 1) % count], points[at], points[(at + 1) % count]) / 2;
    const ui::Colour colour =
        mix(fill.top, fill.bottom, (points[at].y - highest.y) / std::max(1.F, lowest.y - highest.y));
    // The software renderer's arithmetic overflows on a triangle far larger than the screen.
    const Vec2 free = camera(points[at]);
    const Vec2 place{std::clamp(free.x, -64.F, screen.x + 64), std::clamp(free.y, -64.F, screen.y + 64)};
    vertices.push_back(vertex(place - outwards, colour));
    vertices.push_back(vertex(place + outwards, colour.faded(0)));
    const int here = first + static_cast<int>(2 * at);
    const int next = first + static_cast<int>(2 * ((at + 1) % count));
    add_quad(indices, here, next);
    indices.insert(indices.end(), {hub, here, next});
    middle += place / ui::to_float(count);
  }
  // Fanned from the middle, because the software renderer mistakes a fan from a corner for whole rectangles.
  vertices.push_back(vertex(middle, mix(fill.top, fill.bottom, 0.5F)));
}

void Mesh::add(const ui::Stroke& stroke, ui::Camera camera) {
  const std::vector<ui::Knot>& knots = stroke.knots;
  const std::size_t count = knots.size();
  const auto first = static_cast<int>(vertices.size());
  const bool is_blurred = stroke.blur > 0;
  for (std::size_t at = 0; at < count; ++at) {
    const ui::Knot& knot = knots[at];
    const std::size_t before = at > 0 || stroke.is_closed ? (at + count - 1) % count : at;
    const std::size_t after = at + 1 < count || stroke.is_closed ? (at + 1) % count : at;
    const Vec2 outwards = mitre(knots[before].point, knot.point, knots[after].point);
    const float width = knot.width * camera.scale;
    const float core = std::max(0.F, is_blurred ? width : width - 1) / 2;
    const float edge = core + (is_blurred ? stroke.blur * camera.scale : 1);
    const ui::Colour colour = knot.colour.faded(is_blurred ? 1 : width);
    const Vec2 place = camera(knot.point);
    vertices.insert(vertices.end(),
                    {vertex(place - outwards * edge, colour.faded(0)), vertex(place - outwards * core, colour),
                     vertex(place + outwards * core, colour), vertex(place + outwards * edge, colour.faded(0))});
    for (int band = 0; band < 3 && after != at; ++band) {
      add_quad(indices, first + static_cast<int>(4 * at) + band, first + static_cast<int>(4 * after) + band);
    }
  }
}

}  // namespace quarters::platform
