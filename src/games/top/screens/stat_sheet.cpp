#include "games/top/screens/stat_sheet.hpp"

#include <fmt/core.h>

#include "games/top/screens/wording.hpp"
#include "ui/furniture.hpp"

namespace quarters::top {
namespace {

enum class Better : std::uint8_t { higher, lower };

struct StatRow {
  std::string_view name;
  std::string_view help;
  float (*value)(const Stats&);
  Better better = Better::higher;
  int decimals = 2;
};

using ui::to_tr;

constexpr auto stat_rows = std::to_array<StatRow>({
    {to_tr("Spin"), to_tr("Your health. At zero, your top stops."), [](const Stats& s) { return s.spin_hp_max.value; },
     Better::higher, 0},
    {to_tr("Top speed"), to_tr("The fastest that steering can take you, in metres a second."),
     [](const Stats& s) { return s.move_speed.value; }},
    {to_tr("Thrust"), to_tr("How sharply you speed up, turn and brake."), [](const Stats& s) { return s.accel.value; }},
    {to_tr("Mass"), to_tr("The heavier top holds its line in a crash."), [](const Stats& s) { return s.mass(); }},
    {to_tr("Size"), to_tr("Radius in metres. A larger top is easier to hit, takes more damage and drains faster."),
     [](const Stats& s) { return s.radius.value; }, Better::lower},
    {to_tr("Idle drain"), to_tr("Spin lost each second, whatever you do."),
     [](const Stats& s) { return s.spin_drain_idle_per_sec.value; }, Better::lower},
    {to_tr("Weapon damage"), to_tr("Multiplies what your blades and shots deal."),
     [](const Stats& s) { return (s.damage_out * s.weapon_damage_out).value; }},
    {to_tr("Fire rate"), to_tr("Multiplies how often a gun can fire."),
     [](const Stats& s) { return s.fire_rate.value; }},
    {to_tr("Weapon sweep"), to_tr("Multiplies how fast blades and muzzles sweep round."),
     [](const Stats& s) { return s.spin_rate.value; }},
    {to_tr("Damage taken"), to_tr("Multiplies every hit that you take."),
     [](const Stats& s) { return (s.damage_in * s.size_intake).value; }, Better::lower},
    {to_tr("Harm from rams"), to_tr("Multiplies what rams and the wall do to you."),
     [](const Stats& s) { return s.wall_penalty.value; }, Better::lower},
    {to_tr("Stuns and shoves"), to_tr("Multiplies how long stuns and slows last, and how far you are knocked."),
     [](const Stats& s) { return s.control_multiplier.value; }, Better::lower},
    {to_tr("Recoil"), to_tr("The share of a gun's kick that you feel."),
     [](const Stats& s) { return 1 - s.recoil_absorb; }, Better::lower},
});

/// The stats once each slot in turn has been fitted. No part may be missing.
EnumMap<Slot, Stats> stats_by_slot(const Rules& rules, const Build& build) {
  const EnumMap<Slot, const Part*> parts = parts_of(rules, build);
  EnumMap<Slot, Stats> steps;
  for (std::size_t at = 0; at < steps.items.size(); ++at) {
    steps.items[at] = effective_stats(rules.tuning, std::span(parts.items).first(at + 1));
  }
  return steps;
}

std::string shown(const StatRow& row, const Stats& stats) { return ui::number(row.value(stats), row.decimals); }

void draw_swap(ui::Canvas& canvas, Rect cell, const StatRow& row, const Stats& now, const Stats& swapped) {
  if (shown(row, now) != shown(row, swapped)) {
    const float change = row.value(swapped) - row.value(now);
    const bool is_gain = (change > 0) == (row.better == Better::higher);
    const ui::Colour colour = is_gain ? theme::lime : theme::harm;
    canvas.icon(is_gain ? "ui/check" : "ui/warning", cell.cut_right(14, 4).centre(), 13, colour);
    canvas.label(cell, (change > 0 ? "+" : "") + ui::number(change, row.decimals),
                 {theme::small_strong, colour, ui::Align::right});
  }
}

}  // namespace

void draw_stat_sheet(ui::Ui& ui, Rect area, const Rules& rules, const SavedBuild& build,
                     const std::optional<Stats>& swapped) {
  ui::Canvas& canvas = ui.canvas;
  if (!build.stats || rules.missing_part(build.parts)) {
    canvas.paragraph(area.centred(400, 80),
                     tr("A part of this build is no longer in the tables. Fit another to see its stats."),
                     {.colour = theme::amber, .align = ui::Align::centre});
    return;
  }
  constexpr float name_width = 132;
  constexpr float swap_width = 64;
  constexpr std::size_t columns = enum_count<Slot> + 1;
  const EnumMap<Slot, Stats> steps = stats_by_slot(rules, build.parts);

  Rect heads = area.cut_top(32, 2).inset(6, 0);
  ui::caption(canvas, heads.cut_left(name_width), tr("Stats"));
  ui::caption(canvas, heads.cut_right(swap_width), swapped ? tr("Swap") : "", theme::amber, ui::Align::right);
  for (const Slot slot : all_of<Slot>()) {
    canvas.icon(icon_of(rules.part(build.parts, slot)->skin),
                heads.column(static_cast<std::size_t>(slot), columns, 0).centre(), 28, ui.accent);
  }
  ui::caption(canvas, heads.column(columns - 1, columns, 0), tr("Final"), ui.accent, ui::Align::centre);

  for (std::size_t at = 0; at < stat_rows.size(); ++at) {
    const StatRow& row = stat_rows[at];
    const Rect line = area.row(at, stat_rows.size(), 0);
    const ui::Response response = ui.widget(fmt::format("stat.{}", at), line, {.tip = tr(row.help)});
    canvas.box(
        line,
        {.fill = theme::raised.faded(at % 2 == 0 ? 0.55F : 0), .edge = ui.accent.faded(response.glow), .corner = 6});
    Rect cells = line.inset(6, 0);
    canvas.label(cells.cut_left(name_width - 6, 6), tr(row.name), {.font = theme::small});
    if (const Rect cell = cells.cut_right(swap_width); swapped) {
      draw_swap(canvas, cell, row, *build.stats, *swapped);
    }
    for (std::size_t step = 0; step < steps.items.size(); ++step) {
      const bool changes = step == 0 || shown(row, steps.items[step]) != shown(row, steps.items[step - 1]);
      canvas.label(cells.column(step, columns, 0),
                   changes ? (step == 0 ? "" : "→ ") + shown(row, steps.items[step]) : "·",
                   {theme::small, changes ? theme::muted : theme::line, ui::Align::centre});
    }
    canvas.label(cells.column(columns - 1, columns, 0), shown(row, *build.stats),
                 {theme::small_strong, theme::text, ui::Align::centre});
  }
}

std::vector<std::string> stat_changes(const Rules& rules, const Build& build, Slot slot) {
  std::vector<std::string> changes;
  if (rules.missing_part(build)) {
    return changes;
  }
  const EnumMap<Slot, Stats> steps = stats_by_slot(rules, build);
  const auto at = static_cast<std::size_t>(slot);
  const Stats before = at == 0 ? Stats{} : steps.items[at - 1];
  for (const StatRow& row : stat_rows) {
    if (const std::string after = shown(row, steps[slot]); after != shown(row, before)) {
      changes.push_back(fmt::format("{} {}{}", tr(row.name), at == 0 ? "" : shown(row, before) + " → ", after));
    }
  }
  return changes;
}

}  // namespace quarters::top
