#include "games/pour/screens/rack.hpp"

#include <fmt/core.h>

#include "ui/dialogs.hpp"
#include "ui/furniture.hpp"

namespace quarters::pour {
namespace {

constexpr Seconds flash_time{0.9F};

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
