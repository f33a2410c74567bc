#include "games/pour/screens/ledger.hpp"

#include <fmt/core.h>

#include <ranges>

#include "games/pour/rules/tally.hpp"
#include "ui/dialogs.hpp"
#include "ui/furniture.hpp"

namespace quarters::pour {
namespace {

Rect next_row(Rect& area, std::size_t rows, float height, float whole) {
  return area.cut_top(std::min(height, whole / to_float(rows)));
}

void draw_deck(const Scene& scene, Rect area) {
  ui::Canvas& canvas = scene.ui.canvas;
  const Ids deck = scene.seen.deck();
  Ids distinct = deck;
  distinct.erase(std::ranges::unique(distinct).begin(), distinct.end());
  const Rect head = area.cut_top(22, 8);
  ui::caption(canvas, head, tr("Deck of {number}", {{"number", std::ssize(deck)}}), theme::amber);
  ui::caption(canvas, head, tr("Left to draw"), theme::muted, Align::right);
  const float whole = area.height;
  for (const std::string& id : distinct) {
    const Subject vial{Shelf::vials, id};
    const Description words = describe(scene.rules, scene.build, vial);
    Rect row = next_row(area, distinct.size(), 34, whole);
    scene.ui.tip(row, words.text);
    draw_picture(canvas, scene.rules, scene.build, vial, row.cut_left(28, 6).centre(), std::min(32.F, row.height));
    canvas.label(row.cut_right(70),
                 fmt::format("{} / {}", std::ranges::count(scene.seen.pile, id), std::ranges::count(deck, id)),
                 {theme::small_strong, theme::text, Align::right});
    canvas.label(row, words.name, {theme::small_strong, words.colour});
  }
}

void draw_levels(const Scene& scene, Rect area) {
  ui::Canvas& canvas = scene.ui.canvas;
  const Rules& rules = scene.rules;
  const Rect head = area.cut_top(22, 8);
  ui::caption(canvas, head, tr("Reactions"), theme::amber);
  ui::caption(canvas, head, tr("Chips a tier"), theme::muted, Align::right);
  canvas.paragraph(
      area.cut_bottom(60),
      tr("The more that reacts, the higher the tier: tier 2 at {second} cells, 3 at {third}, 10 at {tenth}.",
         {{"second", tier_start(scene.build, 2)},
          {"third", tier_start(scene.build, 3)},
          {"tenth", tier_start(scene.build, 10)}}),
      {theme::small, theme::muted});
  const float whole = area.height;
  for (std::size_t kind = 0; kind < rules.kinds.entries.size(); ++kind) {
    const auto& [id, spec] = rules.kinds.entries[kind];
    if (scene.seen.setup.has(spec.archetype) || scene.build.levels[kind] > 1) {
      draw_line(canvas, next_row(area, rules.kinds.entries.size(), 34, whole),
                {kind_icon(id), colour_from(spec.colour),
                 tr("{kind}, level {level}", {{"kind", tr(spec.name)}, {"level", scene.build.levels[kind]}}),
                 score_text(chips_of(rules, scene.build, kind, 1)), chips_colour});
    }
  }
}

void draw_standing_rules(const Scene& scene, Rect area) {
  ui::Canvas& canvas = scene.ui.canvas;
  ui::caption(canvas, area.cut_top(22, 8), tr("Upgrades and rules"), theme::amber);
  std::vector<Subject> subjects;
  for (const Source& source : scene.build.sources) {
    const Item& item = source.entry->spec;
    if (source.shelf != Shelf::catalysts && (!item.changes.empty() || !item.abilities.empty())) {
      subjects.push_back({source.shelf, source.entry->id});
    }
  }
  if (subjects.empty()) {
    canvas.paragraph(area, tr("None yet. Each shop offers an upgrade."), {theme::small, theme::muted});
  }
  const float whole = area.height;
  for (const Subject& subject : subjects) {
    const Description words = describe(scene.rules, scene.build, subject);
    Rect row = next_row(area, subjects.size(), 44, whole);
    scene.ui.tip(row, words.name + "\n" + words.text);
    draw_picture(canvas, scene.rules, scene.build, subject, row.cut_left(32, 10).centre(), std::min(32.F, row.height));
    canvas.label(row.height > 36 ? row.cut_top(row.height / 2) : Rect{}, row.height > 18 ? words.name : "",
                 {theme::small_strong, words.colour});
    canvas.label(row, words.text, {{.size = 13, .weight = 500}, theme::muted});
  }
}

}  // namespace

bool draw_ledger(const Scene& scene) {
  ui::Ui& ui = scene.ui;
  const ui::Ui::Modal modal(ui, "ledger");
  Rect area = ui::dialog_card(ui, 1160, 600, tr("This run"));
  const bool is_closed = ui::button(ui, "close", area.cut_bottom(theme::control_height, 8).cut_right(160),
                                    {.label = tr("Close"), .is_primary = true});
  draw_deck(scene, area.cut_left(290, 40));
  draw_levels(scene, area.cut_left(290, 40));
  draw_standing_rules(scene, area);
  ui::draw_hints(ui, {ui::either(ui, "Esc", "B", tr("Close"))});
  return !is_closed && !ui.take(ui::Intent::back);
}

}  // namespace quarters::pour
