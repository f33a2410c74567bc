#include "games/top/screens/dial_board.hpp"

#include <fmt/core.h>

#include <cmath>

#include "games/top/screens/wording.hpp"
#include "kernel/numerals.hpp"
#include "ui/chimes.hpp"

namespace quarters::top {
namespace {

using ui::to_tr;
using Naming = std::pair<std::string_view, std::string_view>;

constexpr auto group_names = std::to_array<Naming>({{"melee", to_tr("Blades")},
                                                    {"ranged", to_tr("Gun")},
                                                    {"skill", to_tr("Skill")},
                                                    {"blast", to_tr("Shockwave")},
                                                    {"clone", to_tr("Clone")},
                                                    {"drop", to_tr("Drop")},
                                                    {"status", to_tr("Status")},
                                                    {"control", to_tr("Effect")},
                                                    {"controls", to_tr("Effect")},
                                                    {"on_hit", to_tr("On a hit")},
                                                    {"on_tick", to_tr("Timer")},
                                                    {"on_wall_collision", to_tr("At the wall")},
                                                    {"on_fire_projectile", to_tr("On firing")}});

constexpr auto key_names = std::to_array<Naming>({{"spin_hp_max", to_tr("Spin")},
                                                  {"radius", to_tr("Radius")},
                                                  {"move_speed", to_tr("Top speed")},
                                                  {"accel", to_tr("Thrust")},
                                                  {"stability", to_tr("Mass")},
                                                  {"spin_efficiency", to_tr("Efficiency")},
                                                  {"recoil_absorb", to_tr("Recoil absorbed")},
                                                  {"spin_rate", to_tr("Weapon sweep")},
                                                  {"damage_out", to_tr("Damage dealt")},
                                                  {"weapon_damage_out", to_tr("Weapon damage")},
                                                  {"damage_in", to_tr("Damage taken")},
                                                  {"wall_penalty", to_tr("Harm from rams")},
                                                  {"fire_rate", to_tr("Fire rate")},
                                                  {"control_reduction", to_tr("Resists stuns and shoves")},
                                                  {"base_damage", to_tr("Damage")},
                                                  {"damage", to_tr("Damage")},
                                                  {"projectile_damage", to_tr("Damage")},
                                                  {"blades", to_tr("Number")},
                                                  {"reach", to_tr("Reach")},
                                                  {"arc", to_tr("Width, in degrees")},
                                                  {"hit_cooldown", to_tr("Seconds between hits")},
                                                  {"max_hits_per_rotation", to_tr("Most hits a turn")},
                                                  {"turn_rate", to_tr("Aiming speed")},
                                                  {"shots_per_sec", to_tr("Shots a second")},
                                                  {"burst", to_tr("Shots in a burst")},
                                                  {"burst_gap", to_tr("Seconds between shots")},
                                                  {"pellets", to_tr("Pellets")},
                                                  {"spread", to_tr("Spread")},
                                                  {"jitter", to_tr("Stray")},
                                                  {"projectile_speed", to_tr("Shot speed")},
                                                  {"projectile_radius", to_tr("Shot radius")},
                                                  {"range", to_tr("Range")},
                                                  {"pierce", to_tr("Pierces")},
                                                  {"bounce", to_tr("Bounces")},
                                                  {"heat_per_shot", to_tr("Heat a shot")},
                                                  {"cooling_per_sec", to_tr("Cooling a second")},
                                                  {"recoil", to_tr("Recoil")},
                                                  {"cooldown", to_tr("Cooldown")},
                                                  {"dash", to_tr("Dash speed")},
                                                  {"duration", to_tr("Seconds")},
                                                  {"ratio", to_tr("Share of speed lost")},
                                                  {"distance", to_tr("Distance")},
                                                  {"damage_per_sec", to_tr("Damage a second")},
                                                  {"spin_share", to_tr("Share of your spin")},
                                                  {"lifetime", to_tr("Lasts, in seconds")},
                                                  {"heal", to_tr("Spin restored")},
                                                  {"solid", to_tr("Blocks the way")},
                                                  {"breaks", to_tr("Breaks when touched")},
                                                  {"spares_owner", to_tr("Spares your side")},
                                                  {"boost", to_tr("Boost")},
                                                  {"pull", to_tr("Pull")},
                                                  {"width", to_tr("Width")},
                                                  {"height", to_tr("Height")},
                                                  {"x", to_tr("Position, x")},
                                                  {"y", to_tr("Position, y")},
                                                  {"angle", to_tr("Angle")},
                                                  {"appears_at", to_tr("Appears after, seconds")},
                                                  {"returns_every", to_tr("Returns every, seconds")},
                                                  {"spawn_share", to_tr("Start, as a share of the radius")}});

constexpr auto modifier_signs = std::to_array<Naming>({{"add", " +"}, {"mul", " ×"}, {"min", " ≥"}, {"max", " ≤"}});

std::string_view named(std::span<const Naming> names, std::string_view key) {
  const auto found = std::ranges::find(names, key, &Naming::first);
  return found != names.end() ? found->second : "";
}

/// A step is a tenth or less of the value, so that small and large numbers both turn at a useful pace.
double stepped_value(const Dial& dial, int steps) {
  const double size = std::abs(dial.value() + (steps * 1e-4));
  double step = dial.limit.high - dial.limit.low <= 4 ? 0.05 : 0.1;
  if (dial.key() == "angle") {
    step = 15;
  } else if (dial.key() == "x" || dial.key() == "y") {
    step = 0.5;
  } else if (dial.is_whole() || size >= 10) {
    step = size >= 100 ? 10 : 1;
  }
  const double notch = dial.value() / step;
  return step * (steps > 0 ? std::floor(notch + 1.001) : std::ceil(notch - 1.001));
}

std::string range_text(Limit limit) {
  return std::isfinite(limit.high) ? tr("From {least} to {most}.", {{"least", ui::number(least_allowed(limit), 2)},
                                                                    {"most", ui::number(limit.high, 2)}})
                                   : "";
}

}  // namespace

std::string dial_name(std::string_view path) {
  const std::vector<std::string_view> pieces = split(path, '.');
  std::string group;
  for (std::size_t at = 0; at + 1 < pieces.size(); ++at) {
    if (const std::string_view name = named(group_names, pieces[at]); !name.empty()) {
      group = tr(name);
    } else if (pieces[at] == "obstacle" && at > 0) {
      group = tr("Drop");
    } else if (pieces[at] == "points") {
      group = tr("Corner {number}", {{"number", std::stoi(std::string(pieces[at + 1])) + 1}});
    }
  }
  const std::string_view sign = named(modifier_signs, pieces.back());
  const std::string_view key = sign.empty() ? pieces.back() : pieces[pieces.size() - 2];
  const std::string name = named(key_names, key).empty() ? std::string(key) : tr(named(key_names, key));
  return (group.empty() ? "" : group + " · ") + name + std::string(sign);
}

std::optional<DialBoard::Turn> DialBoard::draw(ui::Ui& ui, std::span<const Dial> dials, Rect area, bool is_enabled) {
  constexpr float pitch = 36;
  std::size_t rows = area.rows_that_fit(pitch);
  rows -= dials.size() > rows ? 1U : 0U;
  pager_.update(ui, "dials", Rect{area}.cut_bottom(pitch - 2).centred(200, pitch - 2), dials.size(), rows);
  std::optional<Turn> turned;
  for (const Dial& dial : dials.subspan(pager_.first(), pager_.end() - pager_.first())) {
    if (std::optional<Turn> turn = draw_row(ui, dial, area.cut_top(pitch - 2, 2), is_enabled)) {
      turned = std::move(turn);
    }
  }
  return turned;
}

std::optional<DialBoard::Turn> DialBoard::draw_row(ui::Ui& ui, const Dial& dial, Rect area, bool is_enabled) {
  const ui::Response response = is_enabled ? ui.widget("dial." + dial.path, area, {.slides = true}) : ui::Response{};
  ui.canvas.box(area, {.fill = theme::raised.faded(0.45F + (0.55F * response.glow)),
                       .edge = ui.accent.faded(response.glow),
                       .edge_width = 2,
                       .corner = 8});
  const Rect more = area.cut_right(32);
  const Rect figure = area.cut_right(64);
  const Rect less = area.cut_right(32);
  ui.canvas.label(area.inset(10, 0), dial_name(dial.path), {theme::small, is_enabled ? theme::text : theme::muted});
  const std::string state = dial.value() > 0 ? tr("Yes") : tr("No");
  ui.canvas.label(figure, dial.is_switch() ? state : ui::number(dial.value(), 2),
                  {theme::small_strong, is_enabled ? theme::text : theme::muted, ui::Align::centre});
  if (is_enabled) {
    ui.canvas.icon("ui/left", less.centre(), 14, mix(theme::muted, ui.accent, response.glow));
    ui.canvas.icon("ui/right", more.centre(), 14, mix(theme::muted, ui.accent, response.glow));
  }
  int steps = response.slid;
  if (response.clicked) {
    steps = (more.contains(ui.devices.pointer()) ? 1 : 0) - (less.contains(ui.devices.pointer()) ? 1 : 0);
  }
  if (steps != 0 || (response.activated && dial.is_switch())) {
    ui.play(ui::chimes::move);
    return Turn{dial.path, dial.is_switch() ? 1 - dial.value() : stepped_value(dial, steps)};
  }
  if (response.activated) {
    typed_path_ = dial.path;
    typed_limit_ = dial.limit;
    prompt_.emplace(dial_name(dial.path), range_text(dial.limit), fmt::format("{:g}", dial.value()), 10);
  }
  return std::nullopt;
}

std::optional<DialBoard::Turn> DialBoard::draw_prompt(ui::Ui& ui) {
  std::optional<std::string> typed = ui::answer_of(ui, prompt_);
  if (!typed) {
    return std::nullopt;
  }
  std::ranges::replace(*typed, ',', '.');
  const std::optional<double> value = number_in<double>(trim(*typed));
  if (!value) {
    ui.notice = tr("That is not a number");
    return std::nullopt;
  }
  if (!typed_limit_.allows(*value)) {
    ui.notice = range_text(typed_limit_);
  }
  return Turn{typed_path_, *value};
}

}  // namespace quarters::top
