#include "games/top/screens/fixtures.hpp"
#include "games/top/screens/venues.hpp"
#include "ui/furniture.hpp"
#include "ui/widgets.hpp"

namespace quarters::top {
namespace {

constexpr std::size_t rungs_shown = 12;

void draw_rung(const Pit& pit, const Entry<Rival>& entry, bool is_next, Rect area) {
  ui::Canvas& canvas = pit.ui.canvas;
  const bool is_open = may_challenge(pit.all, pit.profile, entry.id);
  if (ui::tile(pit.ui, "rival." + entry.id, area, is_next,
               {.tip = is_open ? "" : tr("Beat the rival before this one first.")})
          .activated) {
    pit.wish(meta::PickRival{entry.id});
  }
  Rect inside = area.inset(3, 5);
  canvas.label(inside.cut_bottom(20), tr(entry.spec.name),
               {{.size = 13, .weight = 700}, is_open ? theme::text : theme::muted, ui::Align::centre});
  draw_figure(canvas, pit.all, entry.spec.parts,
              {.centre = inside.centre(),
               .radius = 14,
               .colour = is_open ? theme::rival : theme::muted,
               .opacity = is_open ? 1 : 0.35F});
  if (pit.profile.has_beaten(entry.id) || !is_open) {
    canvas.icon(is_open ? "ui/trophy" : "ui/lock", area.inset(13).at(1, 0), 15, is_open ? theme::amber : theme::muted);
  }
}

/// A mod's longer ladder is shown from just before the next fight.
void draw_ladder(const Pit& pit, const Entry<Rival>& next, Rect area) {
  const std::vector<Entry<Rival>>& all = pit.all.circuit.entries;
  const std::size_t shown = std::min(all.size(), rungs_shown);
  const std::size_t place = pit.all.circuit.place_of(next.id);
  const std::size_t first = std::min(place - std::min(place, shown / 2), all.size() - shown);
  for (std::size_t at = 0; at < shown; ++at) {
    draw_rung(pit, all[first + at], first + at == place, area.column(at, rungs_shown, 6));
  }
}

void draw_prizes(const Pit& pit, const Entry<Rival>& next, Rect area) {
  ui::Canvas& canvas = pit.ui.canvas;
  const bool is_won = pit.profile.has_beaten(next.id);
  ui::caption(canvas, area.cut_top(22, 2), is_won ? tr("You have won") : tr("Win to unlock"),
              is_won ? theme::muted : theme::amber);
  for (const auto& [slot, id] : prizes_of(next.spec)) {
    if (area.height < 30) {
      break;
    }
    Build build = pit.profile.own_build().parts;
    build[slot] = id;
    Rect row = area.cut_top(30, 2);
    if (row.contains(pit.ui.devices.pointer())) {
      pit.ui.tip(row, tooltip_of(pit.all, build, slot));
    }
    canvas.icon(icon_of(pit.all.part(build, slot)->skin), row.cut_left(30, 8).centre(), 28, theme::amber);
    canvas.label(row, part_name(pit.all, build, slot), {.font = theme::strong});
  }
}

}  // namespace

void draw_circuit(const Pit& pit, Rect area) {
  ui::Canvas& canvas = pit.ui.canvas;
  const Entry<Rival>& next = *next_rival(pit.all, pit.profile);
  draw_ladder(pit, next, area.cut_top(84, 12));

  Rect stakes = ui::panel(canvas, area.cut_right(256, 12), 16);
  const Arena* arena = pit.all.arenas.find(next.spec.arena);
  draw_prizes(pit, next, stakes.cut_bottom(88, 10));
  canvas.label(stakes.cut_top(28, 6), arena != nullptr ? tr(arena->name) : tr("Open Ring"), {.font = theme::lead});
  draw_arena_plan(canvas, arena != nullptr ? *arena : Arena{.radius = pit.all.tuning.arena_radius}, stakes);
  pit.ui.tip(stakes, arena != nullptr ? tr(arena->blurb) : "");

  Rect own = ui::panel(canvas, area.column(0, 2, 12), 16);
  const Build& build = pit.profile.own_build().parts;
  Rect head = own.cut_top(28, 6);
  if (!parts_in_use(pit.profile.own_parts, {build}).empty()) {
    canvas.label(head.cut_right(290), tr("Workshop parts unlock nothing"),
                 {theme::small, theme::amber, ui::Align::right});
  }
  canvas.label(head, tr("Your top"), {.font = theme::lead, .colour = colour_of(Seat{0})});
  pit.choose_own_build(own.cut_bottom(theme::control_height, 16));
  pit.draw_build(build, Seat{0}, own);

  Rect other = ui::panel(canvas, area.column(1, 2, 12), 16);
  canvas.label(other.cut_top(28, 6), tr(next.spec.name), {.font = theme::lead, .colour = colour_of(Seat{1})});
  canvas.paragraph(other.cut_bottom(52, 8), tr(next.spec.blurb), {.colour = theme::muted});
  pit.draw_build(next.spec.parts, Seat{1}, other);
}

}  // namespace quarters::top
