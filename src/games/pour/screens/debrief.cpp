#include "games/pour/screens/debrief.hpp"

#include <cmath>

#include "games/pour/screens/cards.hpp"
#include "ui/furniture.hpp"

namespace quarters::pour {
namespace {

std::string advice_for(const Rules& rules, const View& run) {
  const auto duds = std::ranges::count_if(run.pours, [&](const PourLog& pour) { return pour.score < run.target / 20; });
  const bool multiplies = std::ranges::any_of(run.catalysts, [&](const Catalyst& held) {
    return std::ranges::any_of(rules.item(Shelf::catalysts, held.id).abilities, [](const Ability& ability) {
      return std::holds_alternative<effect::Times>(ability.effect);
    });
  });
  const bool has_room = std::ssize(run.catalysts) < build_of(rules, run).whole(Stat::slots);
  if (duds > 1 && run.discards_left > 0) {
    return tr("{duds} pours scored next to nothing, with discards unused. Swap a vial that has nothing to react with.",
              {{"duds", duds}});
  }
  if (run.pours.empty() || std::ranges::max(run.pours, {}, &PourLog::depth).depth < 3) {
    return tr(
        "No chain went past two steps. Start a fire beside wood, wax or ice, so that it breaks into the next well.");
  }
  if (run.money >= Money{has_room ? 5 : 10}) {
    return tr("You ended with {money} unspent. Targets grow fast, so turn money into catalysts and levels early.",
              {{"money", money_text(run.money)}});
  }
  if (!multiplies && run.ante > 3) {
    return tr("None of your catalysts gave ×mult. From the middle antes on, sums alone fall behind.");
  }
  return tr("Raise the levels of the reactions that you cause most, and look for catalysts that reward the same pour.");
}

void draw_reason(ui::Canvas& canvas, const Rules& rules, const View& run, Rect area) {
  if (run.score >= run.target) {
    ui::reason_panel(canvas, area, tr("You cleared all {rounds} rounds.", {{"rounds", std::ssize(run.history.rounds)}}),
                     tr("Try a higher stake, or another deck or beaker."));
    return;
  }
  std::string bosses;
  for (const std::string& boss : run.is_boss_round() ? run.bosses : Ids{}) {
    bosses += " · " + tr(rules.item(Shelf::bosses, boss).name);
  }
  const std::string reason =
      tr("Out of pours at {score} of {target}, in {round}.", {{"score", score_text(run.score)},
                                                              {"target", score_text(run.target)},
                                                              {"round", round_title(run.ante, run.round) + bosses}});
  const std::string rule =
      run.is_boss_round() && !run.bosses.empty()
          ? tr("Its rule: {rule}.", {{"rule", blurb_of(rules.item(Shelf::bosses, run.bosses.front()))}}) + " "
          : "";
  ui::reason_panel(canvas, area, reason, rule + advice_for(rules, run));
}

/// Each bar is a round's score as a multiple of its target, on a scale of doublings.
void draw_rounds(ui::Ui& ui, const Rules& rules, const View& run, Rect area) {
  ui::Canvas& canvas = ui.canvas;
  const std::vector<RoundLog>& rounds = run.history.rounds;
  ui::caption(canvas, area.cut_top(22, 8), tr("Each round's score against its target"));
  const Rect feet = area.cut_bottom(20, 4);
  const Rect scale = area.cut_left(52, 8);
  const auto height_at = [&](double ratio) {
    return area.height * std::clamp(static_cast<float>(std::log2(std::max(ratio, 1e-3)) + 2) / 5, 0.02F, 1.F);
  };
  for (const double ratio : {0.5, 1., 2., 4.}) {
    const float y = area.bottom() - height_at(ratio);
    canvas.line({area.x, y}, {area.right(), y}, 1, theme::line.faded(0.6F));
    canvas.label({scale.x, y - 10, scale.width, 20}, ratio == 1 ? tr("Target") : "×" + ui::number(ratio, 1),
                 {theme::small, theme::muted, Align::right});
  }
  const std::size_t count = std::max(rounds.size(), rules.targets.rounds.size());
  for (std::size_t at = 0; at < count; ++at) {
    Rect column = area.column(at, count, std::min(6.F, 100 / to_float(count)));
    if (at % rounds_an_ante == 1 && (count < 60 || at % 15 == 1)) {
      canvas.label(Rect::around({column.centre().x, feet.centre().y}, 40, 20),
                   std::to_string((at / rounds_an_ante) + 1), {theme::small, theme::muted, Align::centre});
    }
    if (at < rounds.size()) {
      ui.tip(column, round_title(static_cast<int>(at / rounds_an_ante) + 1, static_cast<int>(at % rounds_an_ante) + 1) +
                         "\n" + score_text(rounds[at].score) + " / " + score_text(rounds[at].target));
      canvas.box(
          column.cut_bottom(height_at(rounds[at].score / rounds[at].target)),
          {.fill = rounds[at].score >= rounds[at].target ? theme::amber : theme::harm, .corner = 3, .sheen = 0.15F});
    }
  }
  const float target = area.bottom() - height_at(1);
  canvas.line({area.x, target}, {area.right(), target}, 2, theme::text.faded(0.7F));
  canvas.label({scale.x, feet.y, scale.width, feet.height}, tr("Ante"), {theme::small, theme::muted, Align::right});
}

void draw_best_pour(ui::Canvas& canvas, const Rules& rules, const PourLog& best, Rect area) {
  ui::caption(canvas, area.cut_top(22, 2), tr("Best pour"));
  canvas.label(area.cut_top(36), score_text(best.score), {theme::heading, theme::amber});
  if (const Item* vial = rules.vials.find(best.vial)) {
    canvas.label(area.cut_top(24, 4), tr(vial->name) + " · " + score_text(best.chips) + " × " + mult_text(best.mult),
                 {theme::small, theme::muted});
  }
  Rect icons = area.cut_top(26);
  for (const Count& each : best.reactions) {
    if (const KindSpec* kind = rules.kinds.find(each.kind.view()); kind != nullptr && icons.width > 22) {
      canvas.icon(kind_icon(each.kind.view()), icons.cut_left(22, 4).centre(), 22, colour_from(kind->colour));
    }
  }
}

void draw_final_build(ui::Ui& ui, const Rules& rules, const View& run, Rect area) {
  ui::caption(ui.canvas, area.cut_top(22, 8), tr("Catalysts"));
  if (run.catalysts.empty()) {
    ui.canvas.label(area.cut_top(30), tr("None"), {theme::body, theme::muted});
  }
  for (std::size_t slot = 0; slot < run.catalysts.size(); ++slot) {
    const Subject subject{Shelf::catalysts, run.catalysts[slot].id};
    const Description words = describe(rules, {}, subject);
    Rect cell = area.column(slot, std::max<std::size_t>(5, run.catalysts.size()), 6);
    ui.tip(cell, words.text);
    draw_picture(ui.canvas, rules, {}, subject, cell.cut_top(48, 4).centre(), 46);
    ui.canvas.paragraph(cell, words.name, {{.size = 13, .weight = 700}, words.colour, Align::centre});
  }
}

std::vector<Line> unlocks_between(const Rules& rules, const Profile& before, const Profile& after) {
  std::vector<Line> lines;
  for (const auto& [id, archetype] : rules.archetypes.entries) {
    if (is_unlocked(after, archetype) && !is_unlocked(before, archetype)) {
      lines.push_back({"pour/archetypes/" + id, theme::amber, tr(archetype.name), tr(archetype.blurb), theme::lime});
    }
  }
  for (const Shelf shelf : {Shelf::stakes, Shelf::decks, Shelf::beakers}) {
    for (std::size_t place = 0; place < rules.shelf(shelf).entries.size(); ++place) {
      const auto& [id, item] = rules.shelf(shelf).entries[place];
      if (is_unlocked(rules, after, shelf, place) && !is_unlocked(rules, before, shelf, place)) {
        lines.push_back({item_icon(shelf, id, item), theme::amber, tr(item.name),
                         item.earned_by ? achievement_text(*item.earned_by) : blurb_of(item), theme::text});
      }
    }
  }
  return lines;
}

void draw_earnings(ui::Canvas& canvas, const Rules& rules, const View& run, const Profile* before, Rect area) {
  ui::caption(canvas, area.cut_top(22, 8), tr("Earned"), theme::lime);
  if (before == nullptr) {
    canvas.paragraph(area, tr("This run unlocks nothing."), {theme::body, theme::muted});
    return;
  }
  Profile after = *before;
  learn_from(rules, after, run);
  const auto found = std::ssize(after.reactions) - std::ssize(before->reactions);
  canvas.label(area.cut_top(28),
               tr("+{insight} insight", {{"insight", insight_from(rules, run)}}) +
                   (found > 0 ? " · " + ui::trn("{count} new reaction", "{count} new reactions", found) : ""),
               {.font = theme::strong});
  const auto next = std::ranges::find_if(rules.archetypes.entries,
                                         [&](const auto& entry) { return !is_unlocked(after, entry.spec); });
  if (next != rules.archetypes.entries.end()) {
    canvas.label(area.cut_top(24, 4),
                 tr("Insight unlocks archetypes: {insight} of {needed} for {name}",
                    {{"insight", after.insight}, {"needed", next->spec.insight}, {"name", tr(next->spec.name)}}),
                 {theme::small, theme::muted});
    ui::meter(canvas, area.cut_top(8), to_float(after.insight) / to_float(next->spec.insight), theme::lime);
  }
  area.cut_top(12);
  const std::vector<Line> unlocks = unlocks_between(rules, *before, after);
  const float height = std::min(52.F, area.height / to_float(std::max<std::size_t>(unlocks.size(), 1)));
  for (const Line& line : unlocks) {
    Rect row = area.cut_top(height).inset(0, 3);
    canvas.icon(line.icon, row.cut_left(40, 12).centre(), std::min(40.F, row.height), line.icon_colour);
    canvas.label(height > 38 ? row.cut_top(row.height / 2) : row, tr("Unlocked: {name}", {{"name", line.label}}),
                 {theme::strong, line.colour});
    canvas.label(row, height > 38 ? line.amount : "", {theme::small, theme::muted});
  }
}

}  // namespace

void draw_debrief(ui::Ui& ui, const Rules& rules, const View& run, const Profile* before, Rect area) {
  ui::Canvas& canvas = ui.canvas;
  draw_reason(canvas, rules, run, area.cut_top(88, 16));
  draw_earnings(canvas, rules, run, before, ui::panel(canvas, area.cut_right(400, 16)));
  Rect lower = area.cut_bottom(160, 16);
  draw_best_pour(canvas, rules, run.history.best, ui::panel(canvas, lower.cut_left(250, 16)));
  draw_final_build(ui, rules, run, ui::panel(canvas, lower));
  draw_rounds(ui, rules, run, ui::panel(canvas, area));
}

}  // namespace quarters::pour
