#include "games/top/screens/drawing_board.hpp"

#include <cmath>

#include "games/top/screens/fixtures.hpp"
#include "games/top/screens/screens.hpp"
#include "games/top/screens/wording.hpp"
#include "kernel/overloaded.hpp"
#include "ui/furniture.hpp"

namespace quarters::top {
namespace {

constexpr float handle_radius = 7;
constexpr float grid_pitch = 0.5F;
constexpr float angle_pitch = 15;

/// By dividing, so that a hundredth is the number that prints as one.
float rounded(float value, float pitch) { return std::round(value / pitch) / std::round(1 / pitch); }

float rounded_angle(Radians angle, float pitch) { return pitch * std::round(angle / half_turn * 180 / pitch); }

void draw_flaw(ui::Canvas& canvas, std::string_view flaw, Rect area) {
  if (const std::string words = ui::refusal_text(flaw); !flaw.empty()) {
    ui::pill(canvas, Rect::around(area.at(0.5F, 0.06F), ui::pill_width(canvas, words, true), 28), words, theme::harm,
             "ui/warning");
  }
}

}  // namespace

std::vector<DrawingBoard::Handle> DrawingBoard::handles_of(const Piece& piece) {
  const Outline outline = piece.outline();
  const Corners corners = outline.corners();
  std::vector<Handle> handles;
  match(
      piece.obstacle.shape,
      [&](const Circle& circle) {
        handles.push_back({Grip::size, piece.position + perpendicular(outline.facing) * circle.radius.value});
      },
      [&](const Rectangle&) {
        for (const Vec2 corner : corners) {
          handles.push_back({Grip::size, corner});
        }
      },
      [&](const Polygon&) {
        for (std::size_t at = 0; at < corners.size(); ++at) {
          handles.push_back({Grip::corner, corners[at], at});
          const Vec2 next = corners[(at + 1) % corners.size()];
          if (corners.size() < most_corners && length(next - corners[at]) > 1.5F) {
            handles.push_back({Grip::new_corner, between(corners[at], next, 0.5F), at + 1});
          }
        }
      });
  if (!corners.empty() || piece.obstacle.boost > 0) {
    handles.push_back({Grip::turn, piece.position + outline.facing * (outline.reach().value + 1)});
  }
  return handles;
}

std::optional<DrawingBoard::Handle> DrawingBoard::handle_at(const Arena& arena, Vec2 point, float slack) const {
  for (const Handle& handle : selected ? handles_of(arena.pieces[*selected]) : std::vector<Handle>()) {
    if (length(handle.place - point) < slack) {
      return handle;
    }
  }
  return std::nullopt;
}

void DrawingBoard::grab(const Arena& arena, Vec2 point, float slack) {
  std::optional<Handle> handle = handle_at(arena, point, slack);
  if (!handle) {
    // The smallest, so that a piece inside a zone can be reached.
    selected.reset();
    for (std::size_t at = 0; at < arena.pieces.size(); ++at) {
      const Outline outline = arena.pieces[at].outline();
      if (outline.distance(point).value < slack / 2 &&
          (!selected || outline.reach() <= arena.pieces[*selected].outline().reach())) {
        selected = at;
        handle = {Grip::move, outline.centre};
      }
    }
  }
  if (handle && selected) {
    drag_ = {.handle = *handle, .offset = handle->place - point, .piece = arena.pieces[*selected]};
  }
}

void DrawingBoard::pull(Drag& drag, Vec2 point) const {
  Piece& piece = drag.piece;
  const float pitch = snaps ? grid_pitch : 0.01F;
  const Vec2 place = point + drag.offset;
  const Vec2 facing = piece.outline().facing;
  const Vec2 local{dot(place - piece.position, facing), dot(place - piece.position, perpendicular(facing))};
  const auto size = [&](float metres) { return Metres{std::clamp(rounded(std::abs(metres), pitch / 2), 0.25F, 30.F)}; };
  auto* polygon = std::get_if<Polygon>(&piece.obstacle.shape);
  if (drag.handle.grip == Grip::move) {
    piece.position = {rounded(place.x, pitch), rounded(place.y, pitch)};
  } else if (drag.handle.grip == Grip::turn) {
    piece.angle = Degrees{rounded_angle(angle_of(place - piece.position), snaps ? angle_pitch : 1)};
  } else if (polygon != nullptr) {
    if (std::exchange(drag.handle.grip, Grip::corner) == Grip::new_corner) {
      polygon->points.emplace(polygon->points.begin() + static_cast<std::ptrdiff_t>(drag.handle.corner));
    }
    polygon->points[drag.handle.corner] = {rounded(local.x, pitch / 2), rounded(local.y, pitch / 2)};
  } else if (std::holds_alternative<Circle>(piece.obstacle.shape)) {
    piece.obstacle.shape = Circle{size(length(local))};
  } else {
    piece.obstacle.shape = Rectangle{size(2 * local.x), size(2 * local.y)};
  }
}

void DrawingBoard::draw_guides(ui::Canvas& canvas, ui::Camera camera, const Arena& arena) const {
  const int reach = snaps ? static_cast<int>(arena.radius.value - 0.01F) : -1;
  for (int metre = -reach; metre <= reach; ++metre) {
    const float across = ui::to_float(metre);
    const float half = std::sqrt((arena.radius.value * arena.radius.value) - (across * across));
    canvas.line(camera({across, -half}), camera({across, half}), 1, theme::line.faded(0.35F));
    canvas.line(camera({-half, across}), camera({half, across}), 1, theme::line.faded(0.35F));
  }
  for (std::size_t pad = 0; pad < pad_count; ++pad) {
    const bool is_duels = pad % (pad_count / 2) == 0;
    const ui::Colour colour = is_duels ? colour_of(seat_at(pad == 0 ? 0 : 1)) : theme::muted;
    canvas.ring(camera(arena.pad(pad)), pad_radius.value * camera.scale, 1.5F, colour.faded(0.5F));
    canvas.icon("ui/flag", camera(arena.pad(pad)), 16, colour.faded(0.6F));
  }
}

void DrawingBoard::draw_selection(ui::Canvas& canvas, ui::Camera camera, const Piece& piece, ui::Colour colour) {
  const Outline outline = piece.outline();
  ui::Stroke edge{.is_closed = true};
  for (const Vec2 corner : outline.corners()) {
    edge.knots.push_back({camera(corner), 2.5F, colour});
  }
  if (edge.knots.empty()) {
    canvas.ring(camera(piece.position), outline.reach().value * camera.scale, 2.5F, colour);
  }
  canvas.add(std::move(edge));
  for (const Handle& handle : handles_of(piece)) {
    const Vec2 spot = camera(handle.place);
    if (handle.grip == Grip::turn) {
      canvas.line(camera(piece.position), spot, 1, colour.faded(0.4F));
      canvas.disc(spot, 11, colour);
      canvas.icon("ui/rotate", spot, 16, theme::ink);
    } else if (handle.grip == Grip::new_corner) {
      canvas.disc(spot, 6, theme::ink);
      canvas.icon("ui/plus", spot, 11, colour);
    } else {
      canvas.box(Rect::around(spot, 11, 11), {.fill = colour, .edge = theme::ink, .corner = 2});
    }
  }
}

std::optional<Arena> DrawingBoard::draw(ui::Ui& ui, const Arena& arena, Rect area) {
  const ui::Camera camera{.origin = area.centre(),
                          .scale = ((std::min(area.width, area.height) / 2) - 8) / arena.radius.value};
  const Vec2 point = (ui.devices.pointer() - camera.origin) / camera.scale;
  const float slack = (handle_radius + 4) / camera.scale;
  if (!selected || *selected >= arena.pieces.size() || !ui.has_input()) {
    selected = selected < arena.pieces.size() ? selected : std::nullopt;
    drag_.reset();
  }
  const auto* change = ui.event<ui::input::PointerChanged>();
  std::optional<Arena> changed;
  if (change != nullptr && change->is_down && area.contains(change->place)) {
    const std::optional<Handle> handle = handle_at(arena, point, slack);
    if (change->is_primary()) {
      grab(arena, point, slack);
    } else if (selected && handle && handle->grip == Grip::corner) {
      std::vector<Vec2>& points = std::get<Polygon>(changed.emplace(arena).pieces[*selected].obstacle.shape).points;
      points.erase(points.begin() + static_cast<std::ptrdiff_t>(handle->corner));
    }
  }
  Arena shown = arena;
  if (drag_ && selected) {
    drag_->has_moved = drag_->has_moved || length(point + drag_->offset - drag_->handle.place) > slack / 3;
    if (drag_->has_moved) {
      pull(*drag_, point);
    }
    shown.pieces[*selected] = drag_->piece;
    if (change != nullptr && !change->is_down) {
      changed = drag_->has_moved ? std::optional(shown) : std::nullopt;
      drag_.reset();
    }
  }

  draw_floor(ui.canvas, camera, shown.radius);
  draw_guides(ui.canvas, camera, shown);
  draw_pieces(ui.canvas, camera, shown);
  if (selected) {
    const std::string_view flaw = shown.flaw_of(shown.pieces[*selected]);
    draw_selection(ui.canvas, camera, shown.pieces[*selected], flaw.empty() ? theme::white : theme::harm);
    draw_flaw(ui.canvas, flaw, area);
  }
  return changed;
}

}  // namespace quarters::top
