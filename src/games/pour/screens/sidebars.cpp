#include "games/pour/screens/sidebars.hpp"

#include "games/pour/rules/targets.hpp"
#include "ui/furniture.hpp"

namespace quarters::pour {
namespace {

constexpr float boss_height = 62;

void draw_money(const Scene& scene, Rect area) {
  const Tuning& tuning = scene.rules.tuning;
  scene.ui.tip(scene.ui.canvas.label(area, money_text(scene.seen.money), {theme::heading, money_colour, Align::right}),
               tr("After each round you earn $1 for every {step} that you hold, up to {most}.",
                  {{"step", money_text(tuning.interest_step)},
                   {"most", money_text(Money{scene.build.whole(Stat::interest_cap)})}}));
}

}  // namespace

void draw_score_panel(const Scene& scene, double score, Rect area) {
  ui::Canvas& canvas = scene.ui.canvas;
  const View& seen = scene.seen;
  Rect inside = ui::panel(canvas, area, 16);
  ui::caption(canvas, inside.cut_top(20, 2), round_title(seen.ante, seen.round),
              seen.is_boss_round() ? theme::harm : theme::amber);
  Rect figures = inside.cut_top(48, 4);
  figures.cut_right(canvas
                        .label(figures.moved({0, 6}), tr("of {target}", {{"target", score_text(seen.target)}}),
                               {theme::lead, theme::muted, Align::right})
                        .width,
                    8);
  canvas.label(figures, score_text(score), {.font = theme::title});
  ui::meter(canvas, inside.cut_top(12, 8), static_cast<float>(std::min(1., score / seen.target)),
            score >= seen.target ? theme::lime : theme::amber);
  draw_money(scene, inside.cut_right(96));
  inside.cut_left(canvas.label(inside, tr("Pours"), {theme::small, theme::muted}).width, 8);
  const int pours = std::max(seen.pours_left, seen.lesson ? static_cast<int>(scene.rules.tutorial.lessons.size())
                                                          : scene.build.whole(Stat::pours));
  const float pitch = std::min(24.F, inside.width / to_float(pours));
  for (int pour = 0; pour < pours; ++pour) {
    canvas.icon("pour/ui/drop", inside.cut_left(pitch).centre(), pour < seen.pours_left ? 22 : 14,
                pour < seen.pours_left ? theme::amber : theme::line);
  }
}

void draw_agenda(const Scene& scene, Rect area) {
  ui::Canvas& canvas = scene.ui.canvas;
  const View& seen = scene.seen;
  Rect inside = ui::panel(canvas, area, 16);
  Rect head = inside.cut_top(32, 6);
  draw_money(scene, head.cut_right(110));
  ui::caption(canvas, head,
              seen.ante <= scene.rules.antes()
                  ? tr("Ante {ante} of {antes}", {{"ante", seen.ante}, {"antes", scene.rules.antes()}})
                  : tr("Endless · ante {ante}", {{"ante", seen.ante}}),
              theme::amber);
  constexpr std::array names{ui::to_tr("Small round"), ui::to_tr("Big round"), ui::to_tr("Boss round")};
  for (int round = 1; round <= rounds_an_ante; ++round) {
    Rect row = inside.row(static_cast<std::size_t>(round - 1), rounds_an_ante, 2);
    const bool is_next = round == seen.round && seen.phase != Phase::victory;
    const ui::Type type{is_next ? theme::strong : theme::body, is_next ? theme::text : theme::muted};
    const Vec2 mark = row.cut_left(18, 8).centre();
    if (round <= seen.round) {
      canvas.icon(is_next ? "ui/play" : "ui/check", mark, 14, is_next ? theme::amber : theme::lime);
    }
    canvas.label(row, tr(names[static_cast<std::size_t>(round - 1)]), type);
    canvas.label(row, round <= seen.round && !is_next ? "" : score_text(target_of(scene.rules, seen, round)),
                 {type.font, type.colour, Align::right});
  }
}

float height_of_bosses(const View& seen) { return 44 + (boss_height * to_float(seen.bosses.size())); }

void draw_bosses(const Scene& scene, Rect area) {
  ui::Canvas& canvas = scene.ui.canvas;
  const bool is_here = scene.seen.is_boss_round() && scene.seen.is_in_round();
  Rect inside = ui::panel(canvas, area, 0).inset(16, 12);
  canvas.box(area, {.edge = is_here ? theme::harm : theme::none, .edge_width = 2});
  ui::caption(canvas, inside.cut_top(20, 2), is_here ? tr("This round's rule") : tr("Boss ahead, in round three"),
              theme::harm);
  for (const std::string& id : scene.seen.bosses) {
    const Subject boss{Shelf::bosses, id};
    const Description words = describe(scene.rules, scene.build, boss);
    Rect row = inside.cut_top(boss_height);
    draw_picture(canvas, scene.rules, scene.build, boss, row.cut_left(44, 12).centre(), 44);
    canvas.label(row.cut_top(24), words.name, {.font = theme::strong});
    canvas.paragraph(row, words.text, {theme::small, theme::muted});
  }
}

void draw_prompt(const Scene& scene, bool was_taken_back, Rect area) {
  ui::Canvas& canvas = scene.ui.canvas;
  const std::vector<Lesson>& lessons = scene.rules.tutorial.lessons;
  const int lesson = scene.seen.lesson.value_or(0);
  Rect inside = ui::panel(canvas, area, 20);
  canvas.box(area, {.edge = theme::amber, .edge_width = 2});
  ui::caption(canvas, inside.cut_top(22, 8),
              tr("Lesson {number} of {lessons}", {{"number", lesson + 1}, {"lessons", std::ssize(lessons)}}),
              theme::amber);
  if (was_taken_back) {
    canvas.paragraph(inside.cut_bottom(40), tr("That one missed, so it was free. Try again at the arrow."),
                     {theme::small, theme::amber});
  }
  canvas.paragraph(inside, tr(nth(lessons, lesson).blurb), {.font = theme::lead});
}

}  // namespace quarters::pour
