#include "games/sweeper/screens/debrief.hpp"

#include "games/sweeper/screens/figures.hpp"
#include "games/sweeper/screens/lines.hpp"
#include "games/sweeper/screens/wording.hpp"
#include "ui/furniture.hpp"

namespace quarters::sweeper {
namespace {

struct Leak {
  std::string name;
  std::string advice;
  Health lost;
};

std::vector<Leak> leaks_of(const View& seen) {
  const EnumMap<Origin, Health>& wounds = seen.journey.wounds;
  std::vector<Leak> leaks{
      {tr("Mistakes"), tr("No board needs a guess. When one number tells nothing, compare two that share cells."),
       wounds[Origin::blast] + wounds[Origin::wrong_seal]},
      {tr("Zones"), tr("A zone hits if you work any cell in it. Work elsewhere, or save your points and wait a round."),
       wounds[Origin::zone]},
      {tr("Attacks"), tr("Shorter battles hurt less. Dig first and save points, then seal many mines in one round."),
       wounds[Origin::enemy]},
      {tr("Statuses"), tr("Poison and thorns add up. Kill whoever brings them first."), wounds[Origin::status]},
      {tr("Long battles"), tr("Doom punishes long battles. Sometimes a zone is worth taking to finish one."),
       wounds[Origin::doom]}};
  Health rest{seen.tally(Tally::wounds, Scope::adventure)};
  for (const Leak& leak : leaks) {
    rest -= leak.lost;
  }
  leaks.push_back({tr("Events"), tr("An event shows its odds. Weigh them against the health that you have."), rest});
  return leaks;
}

std::string cause_of_death(const Rules& rules, const Step& blow) {
  const std::initializer_list<ui::Blank> blanks{{"enemy", name_in(rules.enemies, blow.id)},
                                                {"status", name_in(rules.statuses, blow.id)},
                                                {"damage", blow.amount}};
  static const std::map<Origin, std::string_view> causes{
      {Origin::blast, to_tr("You dug a mine, for {damage} damage.")},
      {Origin::wrong_seal, to_tr("You sealed a safe cell, for {damage} damage.")},
      {Origin::zone, to_tr("{enemy} caught you in its zone, for {damage} damage.")},
      {Origin::enemy, to_tr("{enemy} struck you for {damage} damage.")},
      {Origin::status, to_tr("{status} took the last of your health.")}};
  const auto found = causes.find(blow.origin);
  return found != causes.end() ? tr(found->second, blanks) : tr("The battle went on too long, and doom took you.");
}

void draw_ending(const Scene& scene, Rect area) {
  ui::Canvas& canvas = scene.ui.canvas;
  const View& seen = scene.seen;
  Rect inside = ui::panel(canvas, area);
  const auto blow = std::ranges::find(seen.news.rbegin(), seen.news.rend(), Change::hurt, &Step::change);
  const bool fell = !seen.has_won && blow != seen.news.rend() && !seen.enemies.empty();
  const int killer =
      fell && has_place(seen.enemies, blow->actor.value_or(-1)) ? blow->actor.value_or(0) : seen.battle.target;
  const Vec2 centre = inside.cut_top(fell ? 140 : 260, 8).centre();
  canvas.glow(centre, 150, (fell ? theme::harm : theme::amber).faded(0.25F));
  canvas.icon(fell ? enemy_art(scene.rules, nth(seen.enemies, killer).id.id)
                   : item_art(scene.rules, Shelf::heroes, seen.hero.id),
              centre, fell ? 140 : 220, theme::amber);
  const std::initializer_list<ui::Blank> blanks{
      {"level", tr(nth(scene.rules.levels.entries, seen.journey.level).spec.name)},
      {"floor", std::ssize(seen.journey.path)},
      {"round", seen.round()},
      {"rank", tr(nth(scene.rules.ranks.entries, seen.rank).spec.name)},
      {"health", seen.hp.value}};
  canvas.paragraph(inside.cut_top(58),
                   fell ? cause_of_death(scene.rules, *blow) : tr("You walk out with {health} health.", blanks),
                   {theme::lead, theme::text, Align::centre});
  canvas.label(inside.cut_top(22, 16),
               fell ? tr("{level}, floor {floor}, round {round}", blanks) : tr("Rank: {rank}", blanks),
               {theme::small, theme::muted, Align::centre});
  if (fell) {
    ui::caption(canvas, inside.cut_top(20, 4), tr("The final round"));
    draw_steps(scene, inside, seen.news);
  }
}

void draw_trail(const Scene& scene, Rect area) {
  const View& seen = scene.seen;
  const std::vector<Waypoint>& trail = seen.journey.trail;
  const auto floors = std::max(trail.size(), static_cast<std::size_t>(scene.rules.tuning.map.floors));
  const Health most =
      trail.empty() ? seen.max_hp : std::max(seen.max_hp, std::ranges::max(trail, {}, &Waypoint::hp).hp);
  for (std::size_t at = 0; at < trail.size(); ++at) {
    Rect column = area.column(at, floors, 3);
    scene.ui.tip(column, room_name(trail[at].room) + " · " + std::to_string(trail[at].hp.value));
    const Rect foot = column.cut_bottom(26, 2);
    scene.ui.canvas.icon(art("rooms", name_of(trail[at].room)), foot.centre(), std::clamp(foot.width + 2, 4.F, 26.F),
                         theme::violet);
    scene.ui.canvas.box(column.cut_bottom(column.height * to_float(trail[at].hp.value) / to_float(most.value)),
                        {.fill = health_colour.faded(0.8F), .corner = 3});
  }
}

void draw_wounds(const Scene& scene, Rect area) {
  ui::Canvas& canvas = scene.ui.canvas;
  Rect inside = ui::panel(canvas, area);
  ui::caption(canvas, inside.cut_top(20, 8), tr("Where your health went"));
  const std::vector<Leak> leaks = leaks_of(scene.seen);
  const Leak& worst = *std::ranges::max_element(leaks, {}, &Leak::lost);
  for (const Leak& leak : leaks) {
    Rect row = inside.cut_top(28);
    canvas.label(row.cut_left(110, 8), leak.name, {.font = theme::small});
    canvas.label(row.cut_right(44, 8), std::to_string(leak.lost.value),
                 {theme::small_strong, theme::text, Align::right});
    ui::meter(canvas, row.inset(0, 8), to_float(leak.lost.value) / to_float(std::max(1, worst.lost.value)),
              theme::harm);
  }
  inside.cut_top(10);
  Rect advice = inside.cut_top(76, 8);
  canvas.icon("ui/bulb", advice.cut_left(24, 10).at(0.5F, 0) + Vec2{0, 14}, 24, theme::amber);
  canvas.paragraph(advice, worst.advice);
  ui::caption(canvas, inside.cut_top(20, 8), tr("Health on entering each room"));
  draw_trail(scene, inside);
}

void draw_earnings(const Scene& scene, Rect area, bool counts) {
  ui::Canvas& canvas = scene.ui.canvas;
  const View& seen = scene.seen;
  Rect inside = ui::panel(canvas, area.cut_top(232, 12));
  Rect head = inside.cut_top(48, 4);
  canvas.icon(art("ui", "keystone"), head.cut_left(44, 10).centre(), 44, theme::violet);
  canvas.label(head, trn("{count} keystone", "{count} keystones", seen.keystones), {theme::heading, theme::violet});
  canvas.paragraph(inside.cut_top(42, 6),
                   counts ? tr("Spend them under Change setup, then Unlocks.") : tr("This adventure's are not kept."),
                   {theme::small, theme::muted});
  const std::array figures{std::pair{tr("Battles"), Tally::battles}, std::pair{tr("Mines sealed"), Tally::seals},
                           std::pair{tr("Mistakes"), Tally::mistakes}};
  for (std::size_t at = 0; at < figures.size(); ++at) {
    const Rect row = inside.row(at, figures.size(), 0);
    canvas.label(Rect{row}.cut_left(190), figures[at].first, {theme::body, theme::muted});
    canvas.label(row, std::to_string(seen.tally(figures[at].second, Scope::adventure)),
                 {theme::strong, theme::text, Align::right});
  }
  draw_relics(scene, area, {}, false);
}

}  // namespace

void draw_debrief(const Scene& scene, Rect area, bool counts) {
  draw_ending(scene, area.cut_left(370, 16));
  draw_earnings(scene, area.cut_right(310, 16), counts);
  draw_wounds(scene, area);
}

}  // namespace quarters::sweeper
