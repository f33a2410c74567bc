#include "ui/canvas.hpp"

#include <cmath>

#include "kernel/maths.hpp"

namespace quarters::ui {
namespace {

constexpr float line_height = 1.36F;
/// About that of a condensed typeface.
constexpr float tightest_squeeze = 0.72F;

/// Enough points that the curve looks round at three times its logical size.
void append_arc(std::vector<Vec2>& points, Vec2 centre, float radius, Radians from, Radians sweep) {
  const int steps =
      std::max(1, static_cast<int>(std::ceil(std::abs(sweep.value) * std::sqrt(std::max(0.F, radius)) * 1.2F)));
  for (int step = 0; step <= steps; ++step) {
    points.push_back(centre + unit_vector(from + sweep * (to_float(step) / to_float(steps))) * radius);
  }
}

std::vector<Vec2> circle_outline(Vec2 centre, float radius) {
  std::vector<Vec2> points;
  append_arc(points, centre, radius, {}, full_turn);
  points.pop_back();
  return points;
}

std::vector<Vec2> box_outline(Rect area, float corner) {
  const float radius = std::min({corner, area.width / 2, area.height / 2});
  const Rect inner = area.inset(radius);
  std::vector<Vec2> points;
  Radians from = half_turn;
  for (const Vec2 centre : {inner.at(0, 0), inner.at(1, 0), inner.at(1, 1), inner.at(0, 1)}) {
    append_arc(points, centre, radius, from, half_turn / 2);
    from += half_turn / 2;
  }
  return points;
}

Stroke even_stroke(const std::vector<Vec2>& points, float width, Colour colour, bool is_closed, float blur) {
  Stroke stroke{.is_closed = is_closed, .blur = blur};
  stroke.knots.reserve(points.size());
  for (const Vec2 point : points) {
    stroke.knots.push_back({point, width, colour});
  }
  return stroke;
}

float aligned(Rect area, float width, Align align) {
  switch (align) {
    case Align::left:
      break;
    case Align::centre:
      return area.x + ((area.width - width) / 2);
    case Align::right:
      return area.right() - width;
  }
  return area.x;
}

float smallest_size(Font font) { return std::max(theme::smallest_text, std::round(font.size * 0.7F)); }

}  // namespace

void Canvas::clear(float text_scale) {
  for (std::vector<Shape>& shapes : list_.items) {
    shapes.clear();
  }
  text_scale_ = text_scale;
}

void Canvas::box(Rect area, const Paint& paint) {
  if (area.width <= 0 || area.height <= 0) {
    return;
  }
  if (paint.fill.alpha > 0) {
    const Colour top = mix(paint.fill, {255, 255, 255, paint.fill.alpha}, paint.sheen);
    add(Fill{.points = box_outline(area, paint.corner), .top = top, .bottom = paint.fill});
  }
  if (paint.edge.alpha > 0) {
    const float inward = paint.edge_width / 2;
    add(even_stroke(box_outline(area.inset(inward), std::max(0.F, paint.corner - inward)), paint.edge_width, paint.edge,
                    true, 0));
  }
}

void Canvas::halo(Rect area, float corner, float spread, Colour colour) {
  const std::vector<Vec2> outline = box_outline(area, corner);
  add(even_stroke(outline, 0, colour.faded(0.4F), true, spread));
  add(even_stroke(outline, 0, colour.faded(0.6F), true, spread * 0.45F));
}

void Canvas::disc(Vec2 centre, float radius, Colour colour) {
  add(Fill{.points = circle_outline(centre, radius), .top = colour, .bottom = colour});
}

void Canvas::ring(Vec2 centre, float radius, float width, Colour colour, float blur) {
  add(even_stroke(circle_outline(centre, radius), width, colour, true, blur));
}

void Canvas::arc(Vec2 centre, float radius, Radians from, Radians sweep, float width, Colour colour, float blur) {
  std::vector<Vec2> points;
  append_arc(points, centre, radius, from, sweep);
  add(even_stroke(points, width, colour, false, blur));
}

void Canvas::line(Vec2 from, Vec2 to, float width, Colour colour, float blur) {
  add(even_stroke({from, to}, width, colour, false, blur));
}

void Canvas::glow(Vec2 centre, float radius, Colour colour) {
  add(Glow{.area = Rect::around(centre, 2 * radius, 2 * radius), .colour = colour});
}

void Canvas::icon(std::string skin, Vec2 centre, float size, Colour accent) {
  add(Sprite{.skin = std::move(skin),
             .centre = centre,
             .size = size,
             .accent = accent.opaque(),
             .opacity = to_float(accent.alpha) / 255});
}

Font Canvas::scaled(Font font) const {
  // Headings are large already, so they gain only as many pixels as body text does.
  font.size += std::round((text_scale_ - 1) * std::min(font.size, theme::body.size));
  return font;
}

Rect Canvas::label(Rect area, std::string_view text, const Type& type) {
  TextBlock block{.text = std::string(text), .font = scaled(type.font), .lines = 1};
  block.font.size = std::max(type.font.size, std::min(block.font.size, std::floor(area.height / 1.1F)));
  Vec2 size = services_.measure(block);
  while (size.x > area.width && block.font.size > smallest_size(type.font)) {
    block.font.size -= 1;
    size = services_.measure(block);
  }
  if (size.x > area.width) {
    block.squeeze = std::max(tightest_squeeze, std::floor(area.width) / (size.x + 1));
    size = services_.measure(block);
  }
  if (size.x > area.width) {
    block.width = std::max(1.F, std::floor(area.width));
    size = services_.measure(block);
  }
  const Rect taken{aligned(area, size.x, type.align), area.y + ((area.height - size.y) / 2), size.x, size.y};
  if (!text.empty()) {
    add(Text{.block = std::move(block), .area = taken, .colour = type.colour, .zoom = type.zoom});
  }
  return taken;
}

Rect Canvas::paragraph(Rect area, std::string_view text, const Type& type) {
  TextBlock block{
      .text = std::string(text), .font = scaled(type.font), .width = std::floor(area.width), .align = type.align};
  Vec2 size = services_.measure(block);
  while (size.y > area.height + 1 && block.font.size > smallest_size(type.font)) {
    block.font.size -= 1;
    size = services_.measure(block);
  }
  while (size.y > area.height + 1 && block.squeeze > tightest_squeeze) {
    block.squeeze = std::max(tightest_squeeze, block.squeeze - 0.1F);
    size = services_.measure(block);
  }
  if (size.y > area.height + 1) {
    block.lines = std::max(1, static_cast<int>(area.height / (block.font.size * line_height)));
    size = services_.measure(block);
  }
  const Rect taken{aligned(area, size.x, type.align), area.y, size.x, size.y};
  if (!text.empty()) {
    add(Text{.block = std::move(block), .area = taken, .colour = type.colour});
  }
  return taken;
}

float Canvas::width_of(std::string_view text, Font font) const {
  return std::ceil(services_.measure({.text = std::string(text), .font = scaled(font), .lines = 1}).x);
}

float Canvas::height_of(std::string_view text, Font font, float width) const {
  return std::ceil(services_.measure({.text = std::string(text), .font = scaled(font), .width = std::floor(width)}).y);
}

}  // namespace quarters::ui
