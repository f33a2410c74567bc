#include "games/sweeper/screens/arena.hpp"

#include "games/sweeper/rules/enemies.hpp"
#include "games/sweeper/rules/loot.hpp"
#include "games/sweeper/rules/settlement.hpp"
#include "games/sweeper/rules/statuses.hpp"
#include "games/sweeper/rules/survey.hpp"
#include "games/sweeper/screens/wording.hpp"
#include "ui/tiles.hpp"

namespace quarters::sweeper {
namespace {

constexpr Colour far_tile = Colour::rgb(0x303860);
constexpr Colour near_tile = Colour::rgb(0x4A568C);
constexpr Colour lit_floor = Colour::rgb(0x1B1C2E);

void draw_badge(ui::Canvas& canvas, Vec2 centre, const std::string& text, Colour fill, Colour lettering) {
  const Rect badge = Rect::around(centre, std::max(20.F, 11 + (8 * to_float(text.size()))), 20);
  canvas.box(badge, {.fill = fill, .edge = theme::ink, .corner = 10});
  canvas.label(badge, text, {{.size = 13, .weight = 800}, lettering, Align::centre});
}

/// Whether the number has nothing more to tell.
bool is_done(const View& seen, Spot at) { return minefield::count_around(seen.board, at, glyph::covered) == 0; }

void draw_cell(const Scene& scene, const Lattice& lattice, const Spectacle& spectacle, Spot at) {
  ui::Canvas& canvas = scene.ui.canvas;
  const View& seen = scene.seen;
  const Rect cell = lattice.rect_of(at);
  const bool is_near = is_in_reach(seen, seen.battle.field.hero, at);
  const char face = seen.at(at);
  if (face == glyph::covered) {
    ui::tiles::draw_covered(canvas, cell, is_near ? near_tile : far_tile);
    return;
  }
  ui::tiles::draw_floor(canvas, cell, is_near ? lit_floor : ui::tiles::floor);
  if (face == glyph::sealed) {
    canvas.box(cell.inset(2),
               {.fill = ui::mix(theme::ink, theme::violet, 0.2F), .edge = theme::violet.faded(0.5F), .corner = 7});
    canvas.add(ui::Sprite{.skin = art("ui", "seal"),
                          .centre = cell.centre(),
                          .size = cell.width * 0.8F,
                          .zoom = 1 + (0.9F * spectacle.sealing(at) * spectacle.sealing(at))});
  } else if (face == glyph::blasted) {
    canvas.icon(art("ui", "crater"), cell.centre(), cell.width * 0.95F, theme::harm);
    canvas.icon("ui/mine", cell.centre(), cell.width * 0.45F, theme::harm);
  } else if (at != seen.battle.field.hero && cell.width >= 18) {
    ui::tiles::draw_number(canvas, cell, face - '0', is_done(seen, at) ? 0.3F : 1);
  }
  if (const float left = spectacle.lifting(at); left > 0) {
    ui::tiles::draw_lifting(canvas, cell, 1 - left);
  }
}

void draw_loot(const Scene& scene, const Lattice& lattice, const Loot& loot) {
  ui::Canvas& canvas = scene.ui.canvas;
  const Field& field = scene.seen.battle.field;
  const Rect cell = lattice.rect_of(loot.at);
  const bool has_room = !is_won(scene.seen, loot) && !holds(field.sensed, loot.at) &&
                        std::ranges::count(field.notes, loot.at, &Note::at) == 0;
  if (loot.rounds && has_room) {
    canvas.glow(cell.centre(), cell.width * 0.9F, theme::amber.faded(0.55F));
  }
  if (scene.seen.at(loot.at) != glyph::blasted) {
    canvas.icon(art("loot", loot.kind.id), has_room ? cell.at(0.5F, 0.47F) : cell.at(0.2F, 0.2F),
                cell.width * (has_room ? 0.52F : 0.34F), theme::amber);
  }
  if (loot.rounds && has_room && cell.width >= 36) {
    draw_badge(canvas, cell.at(0.8F, 0.78F), std::to_string(*loot.rounds), theme::ink, theme::amber);
  }
}

void draw_marks(const Scene& scene, const Lattice& lattice) {
  ui::Canvas& canvas = scene.ui.canvas;
  const View& seen = scene.seen;
  const auto mark = [&](Spot at, const std::string& icon, float size, Colour colour) {
    if (seen.is_covered(at)) {
      canvas.icon(icon, lattice.rect_of(at).centre(), lattice.cell * size, colour);
    }
  };
  for (const Note& note : seen.battle.field.notes) {
    mark(note.at, note.mark == Mark::mine ? "ui/flag" : "ui/check", 0.5F,
         note.mark == Mark::mine ? theme::violet : theme::lime);
  }
  for (const Spot at : seen.battle.field.sensed) {
    mark(at, "ui/mine", 0.6F, theme::cyan);
  }
  for (const Spot at : seen.battle.round.locked) {
    canvas.box(lattice.rect_of(at).inset(2), {.fill = theme::ink.faded(seen.is_covered(at) ? 0.6F : 0), .corner = 7});
    mark(at, art("ui", "lock"), 0.55F, theme::amber);
  }
}

/// Along each side that has a cell in reach on one hand and none on the other.
void draw_reach(const Scene& scene, const Lattice& lattice) {
  const auto is_near = [&](Spot at) {
    return lattice.size.contains(at) && is_in_reach(scene.seen, scene.seen.battle.field.hero, at);
  };
  for (const Spot at : Size{lattice.size.width + 1, lattice.size.height + 1}) {
    const Rect cell = lattice.rect_of(at);
    for (const auto& [other, end] :
         {std::pair{Spot{at.x - 1, at.y}, cell.at(0, 1)}, {{at.x, at.y - 1}, cell.at(1, 0)}}) {
      if (is_near(at) != is_near(other)) {
        scene.ui.canvas.line(cell.at(0, 0), end, 2, ui::mix(theme::ink, point_colour, 0.75F));
      }
    }
  }
}

void draw_dashes(ui::Canvas& canvas, Vec2 from, Vec2 to, Colour colour) {
  const int dashes = std::max(1, static_cast<int>(length(to - from) / 14));
  const Vec2 pitch = (to - from) * (1 / to_float(dashes));
  for (int dash = 0; dash < dashes; ++dash) {
    canvas.line(from + (pitch * (to_float(dash) + 0.2F)), from + (pitch * (to_float(dash) + 0.8F)), 2, colour);
  }
}

/// Dashed while the hero is clear of it, and solid once it will hit.
void draw_zone(const Scene& scene, const Lattice& lattice, const Enemy& enemy, float lunge) {
  if (!enemy.zone || !enemy.intent.zone || !enemy.is_alive() || skips_turn(scene.rules, enemy.statuses)) {
    return;
  }
  ui::Canvas& canvas = scene.ui.canvas;
  const Rect area = lattice.rect_of(enemy.zone->corner, enemy.zone->size).inset(1.5F);
  const bool hits = is_caught(scene.seen, *enemy.zone);
  canvas.box(area, {.fill = theme::harm.faded((hits ? 0.22F : 0.15F) + (0.5F * lunge)),
                    .edge = hits ? theme::harm : theme::none,
                    .edge_width = 3,
                    .corner = 4});
  const std::array corners{area.at(0, 0), area.at(1, 0), area.at(1, 1), area.at(0, 1)};
  for (std::size_t side = 0; side < corners.size() && !hits; ++side) {
    draw_dashes(canvas, corners[side], corners[(side + 1) % corners.size()], theme::harm);
  }
  if (lattice.cell >= 36) {
    const Health damage = blow_from(scene.rules, scene.seen, enemy, enemy.intent.zone->damage);
    draw_badge(canvas, area.at(1, 0) + Vec2{-4, 4}, std::to_string(damage.value), theme::harm, theme::ink);
  }
}

void draw_surveys(const Scene& scene, const Lattice& lattice) {
  std::vector<int> rows = scene.seen.battle.field.row_mines;
  std::vector<int> columns = scene.seen.battle.field.column_mines;
  for (const Spot at : lattice.size) {
    for (const auto& [counts, line] : {std::pair{&rows, at.y}, {&columns, at.x}}) {
      if (has_place(*counts, line) && glyph::is_spent_mine(scene.seen.at(at))) {
        --nth(*counts, line);
      }
    }
  }
  const auto write = [&](Rect area, int count) {
    scene.ui.canvas.label(area, std::to_string(count),
                          {theme::small_strong, count > 0 ? theme::cyan : theme::muted, Align::centre});
  };
  for (int line = 0; has_place(rows, line) && lattice.cell >= 22; ++line) {
    write(lattice.rect_of({-1, line}).cut_right(24), nth(rows, line));
  }
  for (int line = 0; has_place(columns, line) && lattice.cell >= 22; ++line) {
    write(lattice.rect_of({line, -1}).cut_bottom(22), nth(columns, line));
  }
}

void draw_hero(const Scene& scene, const Lattice& lattice, const Spectacle& spectacle) {
  ui::Canvas& canvas = scene.ui.canvas;
  const View& seen = scene.seen;
  const Vec2 place = lattice.rect_of({}).centre() + (spectacle.hero_place(seen) * lattice.cell);
  const int number = seen.at(seen.battle.field.hero) - '0';
  canvas.glow(place, lattice.cell * 2, point_colour.faded(0.22F));
  // The hero steps aside for the number that they stand on.
  const bool shows_number = number > 0 && lattice.cell >= 36;
  canvas.icon(item_art(scene.rules, Shelf::heroes, seen.hero.id),
              place + (Vec2{shows_number ? -0.14F : 0, -0.04F} * lattice.cell),
              lattice.cell * (shows_number ? 0.8F : 0.92F), point_colour);
  if (shows_number) {
    const Rect corner = Rect::around(place + (Vec2{0.25F, 0.2F} * lattice.cell), 26, 28);
    canvas.box(corner, {.fill = theme::ink.faded(0.92F), .corner = 7});
    canvas.label(corner, std::to_string(number),
                 {{.size = 22, .weight = 800}, ui::tiles::colour_of(number), Align::centre});
  }
}

}  // namespace

void draw_arena(const Scene& scene, const Lattice& lattice, const Spectacle& spectacle) {
  const View& seen = scene.seen;
  for (const Spot at : lattice.size) {
    draw_cell(scene, lattice, spectacle, at);
  }
  draw_reach(scene, lattice);
  for (int place = 0; has_place(seen.enemies, place); ++place) {
    draw_zone(scene, lattice, nth(seen.enemies, place), spectacle.lunge(place));
  }
  for (const Loot& loot : seen.battle.field.loot) {
    draw_loot(scene, lattice, loot);
  }
  draw_marks(scene, lattice);
  draw_surveys(scene, lattice);
  draw_hero(scene, lattice, spectacle);
}

void draw_aim(const Scene& scene, const Lattice& lattice, const Batch& batch) {
  ui::Canvas& canvas = scene.ui.canvas;
  const Rect cell = lattice.rect_of(batch.at);
  if (!batch.objection.empty()) {
    ui::tiles::draw_outline(canvas, cell, theme::white.faded(0.45F), 2);
    return;
  }
  for (const Spot at : batch.deed == Deed::chain ? batch.cells : minefield::Neighbours{}) {
    ui::tiles::draw_outline(canvas, lattice.rect_of(at).inset(3), batch.seals ? theme::violet : theme::lime, 2);
  }
  if (batch.step_to) {
    const Rect footing = lattice.rect_of(*batch.step_to);
    canvas.ring(footing.centre(), lattice.cell * 0.44F, 2, point_colour);
    canvas.icon(art("ui", "boot"), footing.at(0.16F, 0.18F), 18, point_colour);
  }
  ui::tiles::draw_outline(canvas, cell, theme::white, 3);
  draw_badge(canvas, cell.at(1, 0) + Vec2{-2, 2}, std::to_string(batch.cost.value), point_colour, theme::ink);
}

void ring_cell(ui::Canvas& canvas, const Lattice& lattice, Spot at, Colour colour) {
  const Vec2 centre = lattice.rect_of(at).centre();
  canvas.ring(centre, lattice.cell * 0.44F, 5, colour.faded(0.5F), 8);
  canvas.ring(centre, lattice.cell * 0.44F, 3, colour);
}

}  // namespace quarters::sweeper
