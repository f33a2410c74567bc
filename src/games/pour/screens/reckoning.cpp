#include "games/pour/screens/reckoning.hpp"

#include <fmt/core.h>

#include "games/pour/screens/cards.hpp"
#include "games/pour/screens/sounds.hpp"
#include "ui/furniture.hpp"

namespace quarters::pour {
namespace {

constexpr Seconds counting_up{0.5F};
constexpr Seconds applause{1.1F};
constexpr float row_height = 25;

/// The kinds were seen as they happened, so they go quickly, and a product is savoured.
Seconds time_for(const Step& step) {
  if (step.origin == Origin::kind) {
    return Seconds{0.09F};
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

/// Where there are too many, the kinds are folded into one line, and then the earliest are left out.
std::vector<Line> lines_of(const Rules& rules, std::span<const Step> steps, std::size_t room) {
  const auto kinds = static_cast<std::size_t>(std::ranges::count(steps, Origin::kind, &Step::origin));
  std::vector<Line> lines;
  if (steps.size() > room && kinds > 1) {
    lines.push_back(
        {"ui/flask", theme::muted, tr("All reactions"), "+" + score_text(steps[kinds - 1].chips), chips_colour});
    steps = steps.subspan(kinds);
  }
  for (const Step& step : steps) {
    lines.push_back(line_of(rules, step));
  }
  lines.erase(lines.begin(), lines.end() - static_cast<std::ptrdiff_t>(std::min(lines.size(), room)));
  return lines;
}

void draw_counts(ui::Ui& ui, const Rules& rules, std::span<const Spectacle::Popup> popups, Rect rows) {
  for (const Spectacle::Popup& popup :
       popups.last(std::min(popups.size(), static_cast<std::size_t>(rows.height / row_height)))) {
    const event::Reacted& now = popup.latest;
    const Line line = line_of(rules, {.id = now.kind, .count = now.total, .amount = now.chips});
    const Rect row = rows.cut_top(row_height);
    draw_line(ui.canvas, row, line);
    Rect tier = Rect{row}.cut_right(128).cut_left(76);
    ui.canvas.label(tier.cut_left(26, 4), std::to_string(now.tier), {theme::small, theme::muted, Align::right});
    ui::meter(ui.canvas, tier.centred(tier.width, 5), now.progress, line.icon_colour);
  }
}

}  // namespace

void Reckoning::begin(event::Scored scored, bool clears_the_round) {
  clear();
  clears_ = clears_the_round;
  times_.emplace_back(0.1F);
  for (const Step& step : scored.steps) {
    times_.push_back(times_.back() + time_for(step));
  }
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
  if (!scored_ || shown == 0 || shown > scored_->steps.size()) {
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
    for (const Line& line : lines_of(rules, steps, static_cast<std::size_t>(inside.height / row_height))) {
      draw_line(canvas, inside.cut_top(row_height), line);
    }
    if (scored_->steps.empty()) {
      canvas.paragraph(inside, tr("Nothing reacted, so nothing scored."), {theme::small, theme::muted});
    }
  } else if (is_live) {
    draw_counts(ui, rules, spectacle.popups(), inside);
    for (const Spectacle::Popup& popup : spectacle.popups()) {
      shown.chips += popup.latest.chips;
    }
  } else if (!seen.pours.empty()) {
    shown = seen.pours.back();
    is_final = true;
  } else {
    canvas.paragraph(inside.inset(0, 4),
                     tr("Reactions give chips. Each further kind of reaction adds mult, and so does each step of a "
                        "chain, where one kind sets off another."),
                     {theme::small, theme::muted});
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
  } else if (is_live && !spectacle.popups().empty()) {
    ui::caption(canvas, Rect{sum}.cut_bottom(18).cut_right(112), tr("Tier"));
  }
}

}  // namespace quarters::pour
