#include "games/pour/screens/sidebars.hpp"

#include <fmt/core.h>

#include "games/pour/rules/targets.hpp"
#include "ui/dialogs.hpp"
#include "ui/furniture.hpp"

namespace quarters::pour {
namespace {

constexpr Seconds flash_time{0.9F};
constexpr float boss_height = 62;

void draw_money(const Scene& scene, Rect area) {
  const Tuning& tuning = scene.rules.tuning;
  scene.ui.tip(scene.ui.canvas.label(area, money_text(scene.seen.money), {theme::heading, money_colour, Align::right}),
               tr("After each round you earn $1 for every {step} that you hold, up to {most}.",
                  {{"step", money_text(tuning.interest_step)},
                   {"most", money_text(Money{scene.build.whole(Stat::interest_cap)})}}));
}

/// What it has gathered, if anything.
std::string standing_of(const Catalyst& held) {
  const std::string text = held.charge > 0 ? tr("Charge {charge}", {{"charge", mult_text(held.charge)}}) : "";
  return held.fed > 0
             ? text + (text.empty() ? "" : " · ") + tr("{amount} mult", {{"amount", "+" + mult_text(held.fed)}})
             : text;
}

void draw_catalyst(const Scene& scene, std::size_t slot, Rect row) {
  ui::Canvas& canvas = scene.ui.canvas;
  const Catalyst& held = scene.seen.catalysts[slot];
  const Subject subject{Shelf::catalysts, held.id};
  const Description words = describe(scene.rules, scene.build, subject);
  const bool is_dead = std::cmp_less(slot, scene.build.whole(Stat::dead_slots));
  Rect inside = row.inset(10, 6);
  draw_picture(canvas, scene.rules, scene.build, subject, inside.cut_left(48, 10).centre(),
               std::min(46.F, inside.height));
  Rect head = inside.cut_top(inside.height < 52 ? inside.height / 2 : 22);
  head.cut_right(canvas
                     .label(head, is_dead ? tr("Switched off") : standing_of(held),
                            {{.size = 13, .weight = 700}, is_dead ? theme::harm : theme::violet, Align::right})
                     .width,
                 4);
  canvas.label(head, words.name, {theme::strong, is_dead ? theme::muted : words.colour});
  canvas.paragraph(inside, words.text, {{.size = 13, .weight = 500}, theme::muted});
}

void draw_trigger(const Scene& scene, Rect row, const Step& step, float freshness) {
  ui::Canvas& canvas = scene.ui.canvas;
  const Line line = line_of(scene.rules, step);
  canvas.halo(row, 10, 14, line.colour.faded(freshness));
  canvas.box(row, {.edge = line.colour.faded(0.3F + freshness), .edge_width = 2, .corner = 10});
  if (step.amount == 0 && step.gain != Gain::times) {
    return;
  }
  const float width = canvas.width_of(line.amount, theme::lead) + 24;
  const Rect tag{row.x - width - 10, row.centre().y - 18, width, 36};
  canvas.box(tag, {.fill = line.colour, .corner = 8});
  canvas.label(tag, line.amount, {theme::lead, theme::ink, Align::centre});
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

std::optional<Subject> CatalystRack::draw(const Scene& scene, const Reckoning& reckoning, Rect area) {
  ui::Ui& ui = scene.ui;
  const std::vector<Catalyst>& held = scene.seen.catalysts;
  const std::size_t slots = std::max(held.size(), static_cast<std::size_t>(scene.build.whole(Stat::slots)));
  ui::caption(ui.canvas, area.cut_top(22, 8),
              tr("Catalysts {held} of {slots}", {{"held", std::ssize(held)}, {"slots", static_cast<int>(slots)}}));
  area.height = std::min(area.height, 92 * to_float(slots));
  std::optional<Subject> looked_at;
  for (std::size_t slot = 0; slot < slots; ++slot) {
    const Rect row = area.row(slot, slots, 6);
    if (slot >= held.size()) {
      ui.canvas.box(row, {.edge = theme::line.faded(0.6F), .corner = 10});
      continue;
    }
    const ui::Response response =
        ui::tile(ui, fmt::format("catalyst.{}", slot), row, false, {.is_enabled = scene.is_played});
    opened_ = response.activated ? static_cast<int>(slot) : opened_;
    looked_at = is_attended(scene, response, row) ? Subject{Shelf::catalysts, held[slot].id} : looked_at;
    draw_catalyst(scene, slot, row);
  }
  const auto show = [&](const Step& step, float freshness) {
    if (step.origin == Origin::item && step.shelf == Shelf::catalysts && std::cmp_less(step.slot, held.size())) {
      draw_trigger(scene, area.row(static_cast<std::size_t>(step.slot), slots, 6), step, freshness);
    }
  };
  if (const auto [step, freshness] = reckoning.current(); step != nullptr) {
    show(*step, freshness);
  }
  for (const auto& [step, age] : flashes_) {
    show(step, 1 - (age / flash_time));
  }
  return looked_at;
}

void CatalystRack::draw_dialog(const Scene& scene) {
  const int count = static_cast<int>(scene.seen.catalysts.size());
  if (!scene.is_played || !opened_ || *opened_ >= count) {
    opened_.reset();
    return;
  }
  const int slot = *opened_;
  const Catalyst& held = nth(scene.seen.catalysts, slot);
  const Description words = describe(scene.rules, scene.build, {Shelf::catalysts, held.id});
  const std::optional<std::string> answer =
      ui::ask(scene.ui, "catalyst", words.name, words.text,
              {{"up", {.label = tr("Move up"), .is_enabled = slot > 0}},
               {"down", {.label = tr("Move down"), .is_enabled = slot + 1 < count}},
               {"sell", {.label = tr("Sell for {price}", {{"price", money_text(held.value)}})}},
               {"close", {.label = tr("Close"), .is_primary = true}}});
  if (answer == "sell") {
    scene.wishes.emplace_back(command::Sell{slot});
  } else if (answer == "up" || answer == "down") {
    const int to = slot + (answer == "up" ? -1 : 1);
    scene.wishes.emplace_back(command::Reorder{slot, to});
  }
  opened_ = answer ? std::nullopt : opened_;
}

void CatalystRack::flash_changes(const Rules& rules, const View& seen, bool of_the_sample) {
  const auto is_due = [&](const Change& any) { return std::holds_alternative<change::Sprinkle>(any) == of_the_sample; };
  for (const Source& source : build_of(rules, seen).sources) {
    if (source.shelf == Shelf::catalysts && std::ranges::any_of(source.entry->spec.changes, is_due)) {
      flash({.origin = Origin::item, .slot = static_cast<int>(source.slot), .gain = Gain::charge});
    }
  }
}

void CatalystRack::animate(Seconds time) {
  for (auto& [step, age] : flashes_) {
    age += time;
  }
  std::erase_if(flashes_, [](const auto& flash) { return flash.second > flash_time; });
}

}  // namespace quarters::pour
