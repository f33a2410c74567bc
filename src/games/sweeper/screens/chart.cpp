#include "games/sweeper/screens/chart.hpp"

#include "games/sweeper/screens/figures.hpp"
#include "games/sweeper/screens/lines.hpp"
#include "games/sweeper/screens/shortcuts.hpp"
#include "games/sweeper/screens/wording.hpp"
#include "ui/furniture.hpp"
#include "ui/widgets.hpp"

namespace quarters::sweeper {
namespace {

/// The entrance is at the top, and the boss at the bottom.
Vec2 place_on_map(const Map& map, const Node& node, Rect area) {
  const auto lanes = to_float(std::ranges::max(map, {}, &Node::lane).lane + 1);
  const bool is_alone = node.floor == 0 || node.next.empty();
  // A little off the grid, so that it reads as tunnels.
  const float wander = is_alone ? 0 : to_float((((node.floor * 7) + (node.lane * 3)) % 5) - 2) * 0.012F;
  return area.at(is_alone ? 0.5F : ((to_float(node.lane) + 0.5F) / lanes) + wander,
                 (to_float(node.floor) + 0.5F) / to_float(map.back().floor + 1));
}

/// 1 for each node that can still be reached.
std::vector<std::uint8_t> reachable_from(const Map& map, const std::vector<int>& starts) {
  std::vector<std::uint8_t> is_ahead(map.size());
  for (int place = 0; has_place(map, place); ++place) {
    nth(is_ahead, place) = nth(is_ahead, place) != 0 || std::ranges::count(starts, place) > 0 ? 1 : 0;
    for (const int next : nth(is_ahead, place) != 0 ? nth(map, place).next : std::vector<int>()) {
      nth(is_ahead, next) = 1;
    }
  }
  return is_ahead;
}

std::string way_id(int node) { return "travel." + std::to_string(node); }

void draw_passages(const Scene& scene, Rect area, const std::vector<std::uint8_t>& is_ahead) {
  const Journey& journey = scene.seen.journey;
  const auto was_entered = [&](int node) { return std::ranges::count(journey.path, node) > 0; };
  std::vector<int> looked_at = journey.ways_on();
  std::erase_if(looked_at, [&](int node) { return scene.ui.focused() != way_id(node); });
  const std::vector<std::uint8_t> is_lit = reachable_from(journey.map, looked_at);
  for (int place = 0; has_place(journey.map, place); ++place) {
    const bool is_here = !journey.path.empty() && journey.path.back() == place;
    for (const int next : nth(journey.map, place).next) {
      Colour colour = nth(is_ahead, place) != 0 || is_here ? theme::muted.faded(0.5F) : theme::line.faded(0.6F);
      colour = nth(is_lit, next) != 0 && (nth(is_lit, place) != 0 || (is_here && next == looked_at.front()))
                   ? scene.ui.accent
                   : colour;
      const bool is_trodden = was_entered(place) && was_entered(next);
      scene.ui.canvas.line(place_on_map(journey.map, nth(journey.map, place), area),
                           place_on_map(journey.map, nth(journey.map, next), area), is_trodden ? 5 : 2.5F,
                           is_trodden ? point_colour : colour);
    }
  }
}

void draw_legend(const Scene& scene, Rect area) {
  ui::Canvas& canvas = scene.ui.canvas;
  Rect inside = ui::panel(canvas, area, 16);
  const Entry<LevelSpec>& level = nth(scene.rules.levels.entries, scene.seen.journey.level);
  const float picture = std::clamp(inside.height - 480, 64.F, 170.F);
  canvas.icon(art("scenes", level.id), inside.cut_top(picture, 6).centre(), picture, theme::violet);
  canvas.label(inside.cut_top(30, 10), tr("Choose the next room"), {theme::lead, theme::text, Align::centre});
  for (const Room room : all_of<Room>()) {
    Rect row = inside.row(static_cast<std::size_t>(room), enum_count<Room>, 2);
    canvas.icon(art("rooms", name_of(room)), row.cut_left(36, 10).at(0.5F, 0) + Vec2{0, 20}, 36, theme::violet);
    canvas.label(row.cut_top(20), room_name(room), {.font = theme::small_strong});
    canvas.paragraph(row, room_text(room), {{.size = 13, .weight = 500}, theme::muted});
  }
}

/// All that a mouse could learn by pointing.
std::vector<std::string> battle_notes(const Scene& scene) {
  const Rules& rules = scene.rules;
  const Item& hero = spec_of(rules.heroes, scene.seen.hero);
  std::vector<std::string> notes;
  const auto note = [&](const std::string& name, const std::string& words) {
    const std::string text = tr("{when}: {gain}", {{"when", name}, {"gain", words}});
    if (!words.empty() && std::ranges::count(notes, text) == 0) {
      notes.push_back(text);
    }
  };
  const auto note_statuses = [&](const Statuses& statuses) {
    for (const Affliction& held : statuses) {
      note(name_in(rules.statuses, held.status.id), status_text(spec_of(rules.statuses, held.status)));
    }
  };
  note(tr(hero.name), item_text(rules, hero));
  if (const std::optional<Ref>& terrain = scene.seen.battle.terrain) {
    note(name_in(rules.terrains, terrain->id), tr(spec_of(rules.terrains, *terrain).blurb));
  }
  note_statuses(scene.seen.battle.statuses);
  for (const Enemy& enemy : scene.seen.enemies) {
    for (const Line& line : enemy.is_alive() ? intent_lines(rules, scene.seen, enemy) : std::vector<Line>()) {
      note(line.label, line.more);
    }
    note_statuses(enemy.statuses);
  }
  return notes;
}

/// While a route is chosen there is a legend, and a tip would only hide the rooms ahead.
std::string room_tip(const View& seen, Room room) {
  return seen.phase == Phase::route ? "" : room_name(room) + "\n" + room_text(room);
}

}  // namespace

void draw_map(const Scene& scene, Rect area) {
  ui::Ui& ui = scene.ui;
  const Journey& journey = scene.seen.journey;
  const std::vector<int> ways = journey.ways_on();
  const std::vector<std::uint8_t> is_ahead = reachable_from(journey.map, ways);
  draw_passages(scene, area, is_ahead);
  const float usual = std::min(25.F, 0.36F * area.height / to_float(journey.map.back().floor + 1));
  for (int place = 0; has_place(journey.map, place); ++place) {
    const Node& node = nth(journey.map, place);
    const Vec2 centre = place_on_map(journey.map, node, area);
    const bool is_open = scene.seen.phase == Phase::route && std::ranges::count(ways, place) > 0;
    const bool is_here = !journey.path.empty() && journey.path.back() == place;
    const float radius = usual * (node.room == Room::boss || is_open ? 1.2F : 1);
    const ui::Response response = ui.widget(way_id(place), Rect::around(centre, 2 * radius, 2 * radius),
                                            {.is_enabled = is_open && scene.is_played,
                                             .is_default = is_open && place == ways.front(),
                                             .tip = room_tip(scene.seen, node.room)});
    if (response.activated) {
      scene.wishes.emplace_back(command::Travel{place});
    }
    if (is_open) {
      ui.canvas.glow(centre, radius * 2.2F, ui.accent.faded(0.3F + (0.4F * response.glow)));
    }
    const Colour rim = std::ranges::count(journey.path, place) > 0 ? point_colour : theme::line;
    ui.canvas.disc(centre, radius, theme::raised);
    ui.canvas.ring(centre, radius, is_open ? 3 : 2, is_open ? ui::mix(ui.accent, theme::white, response.glow) : rim);
    ui.canvas.add(ui::Sprite{
        .skin = is_here ? item_art(scene.rules, Shelf::heroes, scene.seen.hero.id) : art("rooms", name_of(node.room)),
        .centre = centre,
        .size = radius * (is_here ? 1.9F : 1.45F),
        .opacity = nth(is_ahead, place) != 0 || is_here ? 1 : 0.3F,
        .zoom = 1 + (0.12F * response.glow)});
  }
}

void draw_route(const Scene& scene, Rect area) {
  draw_legend(scene, area.cut_right(270, 24));
  draw_map(scene, ui::panel(scene.ui.canvas, area, 14).inset(40, 0));
}

bool draw_pack(const Scene& scene, const Spectacle& spectacle) {
  ui::Ui& ui = scene.ui;
  const ui::Ui::Modal modal(ui, "pack", 0.92F);
  Rect area = ui::whole_canvas.inset(60, 56);
  Rect side = area.cut_left(300, 16);
  const bool closes = ui::button(ui, "close", side.cut_bottom(theme::control_height, 12),
                                 {.label = tr("Back to the battle"), .is_primary = true});
  draw_relics(scene, side, spectacle, true);
  Rect words = ui::panel(ui.canvas, area.cut_right(360, 16), 16);
  ui::caption(ui.canvas, words.cut_top(20, 8), tr("In this battle"));
  for (const std::string& note : battle_notes(scene)) {
    if (words.height >= ui.canvas.height_of(note, theme::small, words.width)) {
      words.cut_top(ui.canvas.paragraph(words, note, {.font = theme::small}).height, 10);
    }
  }
  draw_map(scene, ui::panel(ui.canvas, area, 14));
  ui::draw_hints(ui, ui::menu_hints(ui, tr("Select"), tr("Back to the battle")));
  return !(closes || ui.take(ui::Intent::back) || ui.take(shortcuts::map));
}

}  // namespace quarters::sweeper
