#include "games/pour/screens/reckoning.hpp"

#include <fmt/core.h>

#include "games/pour/screens/cards.hpp"
#include "games/pour/screens/sounds.hpp"
#include "ui/furniture.hpp"

namespace quarters::pour {
namespace {

constexpr Seconds counting_up{0.5F};
constexpr Seconds applause{1.7F};
constexpr float row_height = 25;
constexpr float least_row_height = 18;

/// The pour's own steps were counted as they happened, so the tally goes on from there. A product is savoured.
Seconds time_for(const Step& step) {
  if (step.origin != Origin::item) {
    return {};
  }
  return Seconds{step.gain == Gain::times ? 0.45F : 0.28F};
}

const ui::Sound& sound_of(Gain gain) {
  switch (gain) {
    case Gain::chips:
      return sounds::chips;
    case Gain::mult:
      return sounds::mult;
    case Gain::times:
      return sounds::times;
    case Gain::money:
      return sounds::coin;
    case Gain::charge:
    case Gain::fed:
    case Gain::level:
      break;
  }
  return sounds::found;
}

void draw_factor(ui::Ui& ui, Rect area, const std::string& name, const std::string& value, Colour colour, float pulse) {
  ui.canvas.box(area, {.fill = ui::mix(theme::panel, colour, 0.3F + (0.3F * pulse)), .corner = 10, .sheen = 0.04F});
  ui::caption(ui.canvas, area.cut_bottom(22).moved({0, -2}), name, ui::mix(colour, theme::white, 0.45F), Align::centre);
  ui.canvas.label(area.inset(6, 0).moved({0, 3}), value,
                  {{.size = 30, .weight = 800},
                   theme::text,
                   Align::centre,
                   ui.preferences.reduced_motion ? 1 : 1 + (0.25F * pulse)});
}

/// A kind's line also has its tier, and what is left to the next.
void draw_kind(ui::Ui& ui, const Rules& rules, const Step& step, std::optional<float> progress, Rect row) {
  const Line line = line_of(rules, step);
  Rect rest = row;
  ui.canvas.label(rest.cut_right(50, 4), line.amount, {theme::small_strong, line.colour, Align::right});
  Rect tier = rest.cut_right(progress ? 70.F : 46, 2);
  draw_line(ui.canvas, rest.inset(-3, 0).moved({3, 0}), {line.icon, line.icon_colour, line.label});
  ui.canvas.label(tier.cut_left(46, 4), tr("tier {tier}", {{"tier", step.tier}}),
                  {{.size = 13, .weight = 500}, theme::muted, Align::right});
  if (progress) {
    ui::meter(ui.canvas, tier.centred(tier.width, 5), *progress, line.icon_colour);
  }
  ui.tip(row, tr("{cells} cells reacted, which is tier {tier}. Chips are the tier times what this kind gives for each.",
                 {{"cells", step.count}, {"tier", step.tier}}));
}

/// The lines close up to fit. Past that, the first of the kinds are folded into one, and then the earliest are left
/// out.
void draw_steps(ui::Ui& ui, const Rules& rules, std::span<const Step> all, std::size_t shown, Rect rows) {
  const auto room = std::max<std::size_t>(1, rows.rows_that_fit(least_row_height));
  const float height = std::min(row_height, rows.height / to_float(std::clamp<std::size_t>(all.size(), 1, room)));
  const auto kinds = static_cast<std::size_t>(std::ranges::count(all, Origin::kind, &Step::origin));
  const std::size_t folded = all.size() > room ? std::min(kinds, all.size() - room + 1) : 0;
  const std::span steps = all.first(shown).subspan(std::min(folded, shown));
  if (folded > 0 && steps.size() < room) {
    draw_line(ui.canvas, rows.cut_top(height),
              {"ui/flask", theme::muted, tr("{number} kinds", {{"number", static_cast<int>(folded)}}),
               "+" + score_text(all[folded - 1].chips), chips_colour});
  }
  for (const Step& step : steps.last(std::min(steps.size(), room))) {
    if (step.origin == Origin::kind) {
      draw_kind(ui, rules, step, std::nullopt, rows.cut_top(height));
    } else {
      draw_line(ui.canvas, rows.cut_top(height), line_of(rules, step));
    }
  }
}

/// While there is no tally to show: how a score is made, and one trick for each round.
void draw_primer(ui::Canvas& canvas, const View& seen, Rect area) {
  constexpr std::array tricks{
      ui::to_tr("Tilt a pour to hit a wall, or to get under a cup."),
      ui::to_tr("Pour onto a divider to split the stream between two wells."),
      ui::to_tr("Discarding costs no pour. Swap a vial that has nothing to react with."),
      ui::to_tr("Only glass is safe. Any other wall can be burnt, melted, blown open or eaten."),
      ui::to_tr("Pour fuel into a well first, and light it with the next vial.")};
  const auto add = [&](const std::string& text, Colour colour) {
    if (area.height > 36) {
      area.cut_top(canvas.paragraph(area, text, {theme::small, colour}).height, 10);
    }
  };
  add(tr("Chips: each kind of reaction gives some for each tier. The more that reacts, the higher its tier."),
      ui::mix(chips_colour, theme::text, 0.5F));
  add(tr("Mult: 1 more for each further kind, and for each step of a chain, where one kind sets off another."),
      ui::mix(mult_colour, theme::text, 0.5F));
  if (!seen.lesson) {
    add(tr(tricks[static_cast<std::size_t>(seen.round_index() + std::ssize(tricks) - 1) % tricks.size()]),
        theme::muted);
  }
}

void draw_counts(ui::Ui& ui, const Rules& rules, std::span<const Spectacle::Popup> popups, Rect rows) {
  for (const Spectacle::Popup& popup : popups.last(std::min(popups.size(), rows.rows_that_fit(row_height)))) {
    const event::Reacted& now = popup.latest;
    draw_kind(ui, rules, {.id = now.kind, .count = now.total, .tier = now.tier, .amount = now.chips}, now.progress,
              rows.cut_top(row_height));
  }
}

}  // namespace

void Reckoning::begin(event::Scored scored, bool clears_the_round) {
  clear();
  clears_ = clears_the_round;
  times_.emplace_back();
  for (const Step& step : scored.steps) {
    // A breath before the first bonus.
    times_.back() += Seconds{step.origin == Origin::item && times_.back() == Seconds{} ? 0.35F : 0};
    times_.push_back(times_.back() + time_for(step));
  }
  times_.back() = std::max(times_.back(), Seconds{0.35F});
  scored_ = std::move(scored);
}

Seconds Reckoning::end() const { return times_.back() + counting_up + (clears_ ? applause : Seconds{}); }

void Reckoning::animate(Seconds time) { clock_ = scored_ ? std::min(clock_ + time, end() + Seconds{1}) : Seconds{}; }

void Reckoning::skip() {
  if (is_playing()) {
    const Seconds counted = times_.back() + counting_up;
    clock_ = clock_ < counted ? counted : end();
  }
}

std::size_t Reckoning::steps_shown() const {
  return static_cast<std::size_t>(std::ranges::upper_bound(times_, clock_) - times_.begin());
}

void Reckoning::sound(ui::Cues& cues) {
  const std::size_t due = steps_shown() + (cleared_for() ? 1 : 0);
  if (!scored_ || std::exchange(sounded_, due) == due) {
    return;
  }
  if (due <= scored_->steps.size()) {
    cues.push_back({.sound = &sound_of(scored_->steps[due - 1].gain),
                    .semitones = static_cast<int>(std::min<std::size_t>(due, 14))});
  } else if (cleared_for()) {
    cues.push_back({.sound = &sounds::cleared});
  } else {
    cues.push_back({.sound = scored_->score > 0 ? &sounds::total : &sounds::fizzle});
  }
}

float Reckoning::counted() const { return scored_ ? ui::ease_out((clock_ - times_.back()) / counting_up) : 0; }

std::optional<Seconds> Reckoning::cleared_for() const {
  return scored_ && clears_ && clock_ >= times_.back() + counting_up
             ? std::optional(clock_ - times_.back() - counting_up)
             : std::nullopt;
}

std::pair<const Step*, float> Reckoning::current() const {
  const std::size_t shown = steps_shown();
  if (!scored_ || shown == 0 || shown > scored_->steps.size() || scored_->steps[shown - 1].origin != Origin::item) {
    return {nullptr, 0};
  }
  return {&scored_->steps[shown - 1], 1 - ((clock_ - times_[shown - 1]) / (times_[shown] - times_[shown - 1]))};
}

void Reckoning::draw(ui::Ui& ui, const Rules& rules, const View& seen, const Spectacle& spectacle, Rect area) const {
  ui::Canvas& canvas = ui.canvas;
  Rect inside = ui::panel(canvas, area, 16);
  const bool is_live = seen.phase == Phase::pouring && !scored_;
  ui::caption(canvas, inside.cut_top(20, 6),
              is_live || is_playing() || seen.pours.empty() ? tr("This pour") : tr("Last pour"));
  Rect factors = inside.cut_top(64, 8);
  const Rect sum = inside.cut_top(seen.pours.empty() && !scored_ && !is_live ? 0.F : 34, 6);

  PourLog shown{.mult = 1};
  bool is_final = false;
  if (scored_) {
    const std::span steps = std::span(scored_->steps).first(std::min(steps_shown(), scored_->steps.size()));
    shown = {.score = scored_->score,
             .chips = steps.empty() ? 0 : steps.back().chips,
             .mult = steps.empty() ? 1 : steps.back().mult};
    is_final = clock_ >= times_.back();
    draw_steps(ui, rules, scored_->steps, steps.size(), inside);
    if (scored_->steps.empty()) {
      canvas.paragraph(inside, tr("Nothing reacted, so nothing scored."), {theme::small, theme::muted});
    }
  } else if (is_live) {
    draw_counts(ui, rules, spectacle.popups(), inside);
    shown.mult = spectacle.mult();
    for (const Spectacle::Popup& popup : spectacle.popups()) {
      shown.chips += popup.latest.chips;
    }
  } else if (!seen.pours.empty()) {
    shown = seen.pours.back();
    is_final = true;
  } else {
    draw_primer(canvas, seen, inside);
  }

  const auto [step, freshness] = current();
  const auto pulse = [&, now = step, fresh = freshness](bool of_chips) {
    return now != nullptr && now->gain <= Gain::times && (now->gain == Gain::chips) == of_chips ? fresh : 0;
  };
  const float width = (factors.width - 28) / 2;
  draw_factor(ui, factors.cut_left(width), tr("Chips"), score_text(shown.chips), chips_colour, pulse(true));
  draw_factor(ui, factors.cut_right(width), tr("Mult"), mult_text(shown.mult), mult_colour, pulse(false));
  canvas.label(factors, "×", {theme::lead, theme::muted, Align::centre});
  if (is_final) {
    canvas.label(sum.moved({0, -3}), "= " + score_text(shown.score), {theme::heading, theme::amber, Align::centre});
  }
}

}  // namespace quarters::pour
