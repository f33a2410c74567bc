#include "games/sweeper/screens/figures.hpp"

#include "games/sweeper/rules/engine.hpp"
#include "games/sweeper/rules/settlement.hpp"
#include "games/sweeper/screens/lines.hpp"
#include "games/sweeper/screens/wording.hpp"
#include "ui/chimes.hpp"
#include "ui/furniture.hpp"

namespace quarters::sweeper {
namespace {

std::string fraction(Health now, Health most) { return std::to_string(now.value) + "/" + std::to_string(most.value); }

float share_of(Health now, Health most) { return to_float(now.value) / to_float(most.value); }

/// A picture and a number, off the left of the row, if there is room.
void draw_token(ui::Ui& ui, Rect& row, const Line& token) {
  const float width = std::min(26 + ui.canvas.width_of(token.amount, theme::small_strong), 64.F);
  if (row.width >= width) {
    Rect area = row.cut_left(width, 8);
    ui.tip(area, token.more);
    ui.canvas.icon(token.icon, area.cut_left(22, 2).centre(), 22, token.colour);
    ui.canvas.label(area, token.amount, {theme::small_strong, token.colour});
  }
}

void draw_statuses(const Scene& scene, Rect& row, const Statuses& statuses) {
  for (const Affliction& held : statuses) {
    const StatusSpec& spec = spec_of(scene.rules.statuses, held.status);
    draw_token(scene.ui, row,
               {.icon = art("statuses", held.status.id),
                .amount = std::to_string(held.stacks),
                .more = tr(spec.name) + "\n" + ui::capitalised(status_text(spec))});
  }
}

Vec2 shudder(const ui::Ui& ui, float flinch) {
  return {ui.preferences.reduced_motion ? 0 : 7 * flinch * std::sin(flinch * 22), 0};
}

/// `paying` of the `have` are about to go.
void draw_pips(ui::Canvas& canvas, Rect row, int have, int room, int paying, Colour colour) {
  const int pips = std::min(std::max(have, room), 16);
  const float pitch = std::min(row.height + 8, row.width / to_float(std::max(pips, 1)));
  const float radius = std::min(row.height / 2, (pitch / 2) - 1.5F);
  for (int pip = 0; pip < pips; ++pip) {
    const Vec2 centre = row.cut_left(pitch).at(0, 0.5F) + Vec2{radius, 0};
    canvas.ring(centre, radius - 1, 2, colour.faded(pip < have ? 1 : 0.55F));
    if (pip < have) {
      canvas.disc(centre, pip < have - paying ? radius : radius * 0.35F, colour);
    }
  }
}

bool is_used_up(const View& seen, const Held& held) {
  bool is_idle = held.item.changes == Stats{} && !held.item.effects.empty();
  for (int effect = 0; has_place(held.item.effects, effect); ++effect) {
    is_idle = is_idle && is_spent(seen, held, effect);
  }
  return is_idle;
}

void draw_foe_health(const Scene& scene, Rect row, const Enemy& enemy, Health blow) {
  ui::Canvas& canvas = scene.ui.canvas;
  canvas.label(row.cut_right(58, 6), fraction(enemy.hp, enemy.max_hp), {theme::small, theme::muted, Align::right});
  const Rect bar = row.centred(row.width, 10);
  ui::meter(canvas, bar, share_of(enemy.hp, enemy.max_hp), blow > Health{} ? theme::text : theme::harm);
  if (blow > Health{}) {
    canvas.box(Rect{bar}.cut_left(bar.width * share_of(enemy.hp - blow, enemy.max_hp)), {.fill = theme::harm});
  }
}

void draw_foe_tokens(const Scene& scene, Rect row, const Enemy& enemy) {
  if (enemy.guard > Health{}) {
    draw_token(scene.ui, row,
               {art("ui", "guard"), "", std::to_string(enemy.guard.value), theme::guard,
                tr("Guard soaks up your next strike.")});
  }
  if (const Health armour = spec_of(scene.rules.enemies, enemy.id).armour; armour > Health{}) {
    draw_token(
        scene.ui, row,
        {art("ui", "armour"), "", std::to_string(armour.value), theme::muted,
         tr("Armour takes {number} off each of your strikes, so save up for big ones.", {{"number", armour.value}})});
  }
  draw_statuses(scene, row, enemy.statuses);
}

}  // namespace

void draw_hero_panel(const Scene& scene, Rect area, const Spectacle& spectacle) {
  ui::Canvas& canvas = scene.ui.canvas;
  const View& seen = scene.seen;
  const Item& hero = spec_of(scene.rules.heroes, seen.hero);
  Rect inside = ui::panel(canvas, area, 16);
  canvas.box(area, {.fill = theme::harm.faded(0.25F * spectacle.flinch(std::nullopt))});
  Rect head = inside.cut_top(76, 8);
  scene.ui.tip(head, tr(hero.name) + "\n" + item_text(scene.rules, hero));
  canvas.icon(item_art(scene.rules, Shelf::heroes, seen.hero.id),
              head.cut_left(80, 10).centre() + shudder(scene.ui, spectacle.flinch(std::nullopt)), 84, point_colour);
  canvas.label(head.cut_top(40), tr(hero.name), {{.size = 22, .weight = 800}, point_colour});
  Rect purse = head.cut_top(26);
  draw_token(scene.ui, purse,
             {art("loot", "gold"), "", std::to_string(seen.gold.value), theme::amber, tr("Gold, for shops")});
  draw_token(scene.ui, purse,
             {art("ui", "keystone"), "", std::to_string(seen.keystones), theme::violet,
              tr("Keystones. You keep them, win or lose, and spend them under Unlocks.")});
  ui::meter(canvas, inside.cut_top(14, 6), share_of(seen.hp, seen.max_hp), health_colour);
  Rect figures = inside.cut_top(28, 2);
  Rect health = figures.cut_left(116);
  canvas.icon(art("loot", "heart"), health.cut_left(22, 6).centre(), 22, health_colour);
  canvas.label(health, fraction(seen.hp, seen.max_hp), {.font = theme::lead});
  if (seen.battle.block > Health{}) {
    canvas.icon(art("loot", "shield"), figures.cut_left(22, 6).centre(), 22, theme::guard);
    canvas.label(figures, tr("{number} block", {{"number", seen.battle.block.value}}), {theme::strong, theme::guard});
  }
  draw_statuses(scene, inside, seen.battle.statuses);
}

void draw_actions(const Scene& scene, Rect area, Points cost) {
  ui::Canvas& canvas = scene.ui.canvas;
  const View& seen = scene.seen;
  Rect inside = ui::panel(canvas, area, 16);
  const Rect head = inside.cut_top(20, 8);
  ui::caption(canvas, Rect{head}.cut_left(100), tr("Actions"));
  canvas.label(Rect{head}.cut_right(134),
               tr("Next seal {amount}", {{"amount", signed_text(seal_worth(seen, seen.tally(Tally::seals)).value)}}),
               {theme::small_strong, theme::violet, Align::right});
  const Rect points = inside.cut_top(30, 10);
  scene.ui.tip(points, tr("Each dig, seal, chain or move takes a point. The round ends when they run out."));
  draw_pips(canvas, points, seen.ap.value, seen.stats[Stat::points], cost.value, point_colour);
  Rect reserve = inside.cut_top(22, 6);
  scene.ui.tip(reserve, tr("Ending a round early keeps its points here. They are spent after a round's own."));
  reserve.cut_left(canvas.label(Rect{reserve}.cut_left(100), tr("Reserve"), {theme::small, theme::muted}).width, 12);
  draw_pips(canvas, reserve, seen.reserve.value, seen.stats[Stat::reserve], (cost - seen.ap).value, reserve_colour);
  const std::array frees{std::tuple{"boot", Stat::free_moves, Tally::moves, to_tr("Free moves left this round")},
                         std::tuple{"shovel", Stat::free_digs, Tally::digs, to_tr("Free digs left this round")},
                         std::tuple{"chain", Stat::free_chains, Tally::chains, to_tr("Free chains left this round")}};
  if (std::ranges::any_of(frees, [&](const auto& free) { return seen.stats[std::get<Stat>(free)] > 0; })) {
    inside.cut_left(canvas.label(Rect{inside}.cut_left(80), tr("Free"), {theme::small, theme::muted}).width, 12);
  }
  for (const auto& [icon, stat, tally, words] : frees) {
    if (const int left = std::max(0, seen.stats[stat] - seen.tally(tally)); seen.stats[stat] > 0) {
      draw_token(scene.ui, inside,
                 {art("ui", icon), "", std::to_string(left), left > 0 ? theme::lime : theme::muted, tr(words)});
    }
  }
}

void draw_relics(const Scene& scene, Rect area, const Spectacle& spectacle, bool are_widgets) {
  ui::Canvas& canvas = scene.ui.canvas;
  std::vector<Held> items;
  for_each_held(scene.rules, scene.seen, [&](const Held& held) {
    if (held.shelf != Shelf::heroes && (held.item.changes != Stats{} || !held.item.effects.empty())) {
      items.push_back(held);
    }
  });
  Rect inside = ui::panel(canvas, area, 16);
  ui::caption(canvas, inside.cut_top(20, 8), tr("Relics and feats"));
  if (items.empty()) {
    canvas.paragraph(inside, tr("None yet. Win battles to find some."), {theme::small, theme::muted});
  }
  std::size_t columns = 4;
  while (to_float((items.size() + columns - 1) / columns) * inside.width / to_float(columns) > inside.height + 4) {
    ++columns;
  }
  const float pitch = (inside.width + 6) / to_float(columns);
  for (std::size_t at = 0; at < items.size(); ++at) {
    const Held& held = items[at];
    const Rect slot =
        inside.moved({0, pitch * to_float(at / columns)}).cut_top(pitch - 6).column(at % columns, columns, 6);
    const std::string words = tr(held.item.name) + "\n" + item_text(scene.rules, held.item);
    const float gleam = spectacle.gleam(held.id);
    const float glow =
        scene.ui.widget(art(name_of(held.shelf), held.id), slot, {.is_enabled = are_widgets, .tip = words}).glow;
    canvas.box(slot, {.fill = ui::mix(theme::raised, theme::amber, 0.5F * gleam),
                      .edge = scene.ui.accent.faded(glow),
                      .edge_width = 2,
                      .corner = 9});
    canvas.add(ui::Sprite{.skin = item_art(scene.rules, held.shelf, held.id),
                          .centre = slot.centre(),
                          .size = slot.width * 0.82F,
                          .accent = theme::violet,
                          .opacity = is_used_up(scene.seen, held) ? 0.3F : 1,
                          .zoom = 1 + (0.3F * gleam)});
  }
}

void draw_foe(const Scene& scene, Rect area, int place, Health blow, const Spectacle& spectacle) {
  ui::Ui& ui = scene.ui;
  ui::Canvas& canvas = ui.canvas;
  const Enemy& enemy = nth(scene.seen.enemies, place);
  const bool is_narrow = area.width < 260;
  Rect inside = ui::panel(canvas, area, 10);
  if (enemy.is_alive() && place == scene.seen.battle.target && scene.seen.enemies.size() > 1) {
    canvas.box(area, {.edge = ui.accent, .edge_width = 2.5F});
    ui::pill(canvas, Rect::around(area.at(0.5F, 0), ui::pill_width(canvas, tr("Target"), false), 20), tr("Target"),
             ui.accent);
  }
  if (const auto* click = ui.event<ui::input::PointerChanged>();
      scene.is_played && click != nullptr && click->is_down && area.contains(click->place) && enemy.is_alive()) {
    scene.wishes.emplace_back(command::Target{place});
    ui.play(ui::chimes::move);
  }
  const std::vector<Line> intents =
      enemy.is_alive() ? intent_lines(scene.rules, scene.seen, enemy) : std::vector<Line>();
  const Rect plans = is_narrow ? inside.cut_bottom(44) : Rect{};
  const float size = is_narrow ? 64 : 108;
  const float lunge = ui.preferences.reduced_motion ? 0 : std::sin(spectacle.lunge(place) * 3.14F);
  canvas.add(ui::Sprite{
      .skin = enemy_art(scene.rules, enemy.id.id),
      .centre = inside.cut_left(size - 4, 8).centre() + shudder(ui, spectacle.flinch(place)) + Vec2{0, 14 * lunge},
      .size = size,
      .opacity = enemy.is_alive() ? 1 : 0.15F + spectacle.flinch(place),
      .zoom = 1 + (0.15F * lunge)});
  const Colour name_colour = enemy.is_enraged ? theme::harm : theme::text;
  const Rect head = inside.cut_top(is_narrow ? 26 : 28);
  ui.tip(head, enemy.is_enraged ? tr("Enraged by its wounds: it has new moves.") : "");
  canvas.label(head, name_in(scene.rules.enemies, enemy.id.id),
               {is_narrow ? theme::small_strong : theme::strong, enemy.is_alive() ? name_colour : theme::muted});
  if (!enemy.is_alive()) {
    return;
  }
  draw_foe_health(scene, inside.cut_top(20), enemy, blow);
  draw_foe_tokens(scene, is_narrow ? inside : inside.cut_top(22), enemy);
  Rect rows = is_narrow ? plans : inside;
  const float height = std::min(22.F, rows.height / to_float(std::max<std::size_t>(intents.size(), 1)));
  for (const Line& line : intents) {
    draw_line(ui, rows.cut_top(height), line);
  }
}

}  // namespace quarters::sweeper
