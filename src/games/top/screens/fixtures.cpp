#include "games/top/screens/fixtures.hpp"

#include <cmath>

#include "games/top/screens/wording.hpp"

namespace quarters::top {
namespace {

using Points = std::vector<Vec2>;

constexpr int circle_sides = 48;
/// The widths of the art, over what matters in them.
constexpr float arena_art_span = 1024.F / 480;
constexpr float mine_art_span = 128.F / 44;

ui::Colour colour_by_behaviour(const ObstacleSpec& spec) {
  if (spec.damage > spec.heal || (spec.status && spec.status->is_harmful())) {
    return theme::harm;
  }
  if (spec.control) {
    return spec.solid ? theme::amber : theme::guard;
  }
  if (spec.heal > Spin{} || spec.boost > 0) {
    return theme::lime;
  }
  if (spec.pull != 0) {
    return theme::violet;
  }
  if (spec.damage_in != unchanged) {
    return theme::cyan;
  }
  return spec.damage_out != unchanged || spec.status ? theme::amber : theme::muted;
}

Points circle_of(Vec2 centre, float radius) {
  Points points;
  for (int side = 0; side < circle_sides; ++side) {
    points.push_back(centre + unit_vector(full_turn * (ui::to_float(side) / circle_sides)) * radius);
  }
  return points;
}

/// Clockwise.
Points points_of(const Outline& outline) {
  const Corners corners = outline.corners();
  Points points =
      corners.empty() ? circle_of(outline.centre, outline.reach().value) : Points(corners.begin(), corners.end());
  if (twice_the_area(corners) < 0) {
    std::ranges::reverse(points);
  }
  return points;
}

Points clipped_to_ring(Points points, float radius) {
  for (const Vec2 out :
       std::ranges::any_of(points, [&](Vec2 point) { return length(point) > radius; }) ? circle_of({}, 1) : Points()) {
    Points kept;
    for (std::size_t at = 0; at < points.size(); ++at) {
      const Vec2 next = points[(at + 1) % points.size()];
      const float over = dot(points[at], out) - radius;
      const float next_over = dot(next, out) - radius;
      if (over <= 0) {
        kept.push_back(points[at]);
      }
      if ((over <= 0) != (next_over <= 0)) {
        kept.push_back(between(points[at], next, over / (over - next_over)));
      }
    }
    points = std::move(kept);
  }
  return points;
}

/// Cuts off ears until what is left is convex, as a fill must be.
std::vector<Points> convex_parts(Points points) {
  std::vector<Points> parts;
  const auto corner = [&](std::size_t at) {
    return Points{points[(at + points.size() - 1) % points.size()], points[at], points[(at + 1) % points.size()]};
  };
  const auto turn = [](Vec2 a, Vec2 b, Vec2 c) { return cross(b - a, c - b); };
  for (bool has_cut = true; has_cut;) {
    bool is_convex = true;
    std::optional<std::size_t> ear;
    for (std::size_t at = 0; at < points.size(); ++at) {
      const Points three = corner(at);
      const bool bulges = turn(three[0], three[1], three[2]) >= 0;
      is_convex = is_convex && bulges;
      if (bulges && !ear && std::ranges::none_of(points, [&](Vec2 other) {
            return std::min({turn(three[0], three[1], other), turn(three[1], three[2], other),
                             turn(three[2], three[0], other)}) > 0;
          })) {
        ear = at;
      }
    }
    has_cut = !is_convex && ear && points.size() > 3;
    if (has_cut) {
      parts.push_back(corner(*ear));
      points.erase(points.begin() + static_cast<std::ptrdiff_t>(*ear));
    }
  }
  parts.push_back(std::move(points));
  return parts;
}

struct Brush {
  ui::Canvas& canvas;
  ui::Camera camera;
  float ring;
  const Fixture& fixture;
  Outline outline;
  ui::Colour colour;

  [[nodiscard]] Points on_screen(const Points& points) const {
    Points shown = clipped_to_ring(points, ring);
    std::ranges::transform(shown, shown.begin(), camera);
    return shown;
  }

  void stroke(const Points& points, float width, float opacity, float blur = 0) const {
    ui::Stroke line{.is_closed = true, .blur = blur};
    for (const Vec2 point : on_screen(points)) {
      line.knots.push_back({point, width, colour.faded(opacity * fixture.opacity)});
    }
    canvas.add(std::move(line));
  }

  void body() const {
    const bool is_solid = fixture.spec.solid;
    const ui::Colour fill = (is_solid ? mix(theme::raised, colour, 0.16F) : colour.faded(0.11F)).faded(fixture.opacity);
    const Points points = points_of(outline);
    for (const Points& part :
         std::holds_alternative<Polygon>(outline.shape) ? convex_parts(points) : std::vector<Points>(1, points)) {
      canvas.add(ui::Fill{.points = on_screen(part), .top = fill, .bottom = fill});
    }
    if (is_solid) {
      stroke(points, 0, 0.3F, std::min(7.F, camera.scale / 3));
    }
    stroke(points, is_solid ? 2.5F : 1, is_solid ? 1 : 0.4F);
  }

  void arrows() const {
    const float reach = outline.reach().value;
    constexpr float pitch = 1.2F;
    const Vec2 side = perpendicular(fixture.facing) * 0.5F;
    const float slid = std::fmod(fixture.clock.value * 2, pitch);
    for (int arrow = 0; ui::to_float(arrow) * pitch < 2 * reach; ++arrow) {
      const Vec2 tip = fixture.position + fixture.facing * ((ui::to_float(arrow) * pitch) + slid - reach);
      const float depth = -std::max(outline.distance(tip), outline.distance(tip - fixture.facing / 2)).value;
      if (depth > 0 && length(tip) < ring) {
        const ui::Colour ink = colour.faded(fixture.opacity * std::min(1.F, 2 * depth));
        const float width = std::max(1.5F, camera.scale / 9);
        canvas.add(ui::Stroke{.knots = {{camera(tip - fixture.facing / 2 + side), width, ink},
                                        {camera(tip), width, ink},
                                        {camera(tip - fixture.facing / 2 - side), width, ink}}});
      }
    }
  }

  /// They close in on an attractor, and spread from a repeller.
  void rings() const {
    const float reach = std::max(0.F, -outline.distance(fixture.position).value);
    for (int wave = 0; wave < 4; ++wave) {
      const float age = std::fmod((fixture.clock.value / 4) + (ui::to_float(wave) / 4) + 0.1F, 1.F);
      stroke(circle_of(fixture.position, reach * (fixture.spec.pull > 0 ? 1 - age : age)), 1.5F,
             1.6F * age * (1 - age));
    }
  }

  void emblem() const {
    const float room = -outline.distance(fixture.position).value * camera.scale;
    if (!fixture.spec.skin.view().empty() && room > 5) {
      canvas.add(ui::Sprite{.skin = icon_of(fixture.spec.skin),
                            .centre = camera(fixture.position),
                            .size = std::round(std::min(1.5F * room, 1.6F * camera.scale)),
                            .accent = colour,
                            .opacity = fixture.opacity * (fixture.spec.solid ? 1 : 0.7F)});
    }
  }
};

}  // namespace

void draw_floor(ui::Canvas& canvas, ui::Camera camera, Metres arena_radius) {
  canvas.add(ui::Sprite{
      .skin = "top/arena", .centre = camera.origin, .size = arena_radius.value * camera.scale * arena_art_span});
}

void draw_fixture(ui::Canvas& canvas, ui::Camera camera, Metres arena_radius, const Fixture& fixture) {
  const ObstacleSpec& spec = fixture.spec;
  const Brush brush{canvas,
                    camera,
                    arena_radius.value,
                    fixture,
                    {spec.shape, fixture.position, fixture.facing},
                    fixture.owner.value_or(colour_by_behaviour(spec))};
  if (const auto* circle = std::get_if<Circle>(&spec.shape);
      circle != nullptr && spec.solid && spec.breaks && spec.damage > Spin{} && circle->radius < Metres{1}) {
    const float radius = circle->radius.value * camera.scale;
    canvas.glow(camera(fixture.position), radius * 2.6F, brush.colour.faded(0.35F));
    canvas.add(ui::Sprite{.skin = "top/mine",
                          .centre = camera(fixture.position),
                          .size = radius * mine_art_span,
                          .accent = brush.colour,
                          .opacity = fixture.opacity});
    return;
  }
  brush.body();
  if (spec.boost > 0) {
    brush.arrows();
  }
  if (spec.pull != 0) {
    brush.rings();
  } else {
    brush.emblem();
  }
}

void draw_pieces(ui::Canvas& canvas, ui::Camera camera, const Arena& arena) {
  for (const bool are_solid : {false, true}) {
    for (const Piece& piece : arena.pieces) {
      if (piece.obstacle.solid == are_solid) {
        draw_fixture(canvas, camera, arena.radius,
                     {.spec = piece.obstacle,
                      .position = piece.position,
                      .facing = piece.outline().facing,
                      .opacity = piece.appears_at > Seconds{} ? 0.5F : 1});
      }
    }
  }
}

ui::Camera draw_arena_plan(ui::Canvas& canvas, const Arena& arena, ui::Rect area) {
  const ui::Camera camera{.origin = area.centre(),
                          .scale = ((std::min(area.width, area.height) / 2) - 4) / arena.radius.value};
  draw_floor(canvas, camera, arena.radius);
  draw_pieces(canvas, camera, arena);
  return camera;
}

}  // namespace quarters::top
