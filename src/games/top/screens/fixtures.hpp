// Draws obstacles and zones by what they do, so that one from a mod or the editor reads like any other.
#pragma once

#include "games/top/rules/arena.hpp"
#include "ui/canvas.hpp"

namespace quarters::top {

struct Fixture {
  const ObstacleSpec& spec;
  Vec2 position;
  Vec2 facing;
  std::optional<ui::Colour> owner;
  Seconds clock;  ///< Moves its arrows and rings.
  float opacity = 1;
};

void draw_floor(ui::Canvas& canvas, ui::Camera camera, Metres arena_radius);
/// Only what is inside the ring.
void draw_fixture(ui::Canvas& canvas, ui::Camera camera, Metres arena_radius, const Fixture& fixture);
/// A piece that is not there from the start is faint.
void draw_pieces(ui::Canvas& canvas, ui::Camera camera, const Arena& arena);
/// Fitted to the area. Returns where it put it.
ui::Camera draw_arena_plan(ui::Canvas& canvas, const Arena& arena, ui::Rect area);

}  // namespace quarters::top
