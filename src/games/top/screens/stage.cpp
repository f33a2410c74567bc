// A duel on the screen: hands in, and the ring, its effects and its corners out.
#include <fmt/core.h>

#include "games/top/screens/debrief.hpp"
#include "games/top/screens/hud.hpp"
#include "games/top/screens/screens.hpp"
#include "games/top/screens/spectacle.hpp"
#include "games/top/screens/wording.hpp"

namespace quarters::top {
namespace {

/// The white end of a spin bar closes this share of its length a second.
constexpr float bar_catch_up = 1.3F;

/// Thrust that brings a top to the pointer and stops it there, since nothing else would.
Vec2 thrust_towards(const Rules& rules, const View& world, const Top& top, Vec2 target) {
  constexpr float eagerness = 4;
  const Vec2 wanted = clamp_length((target - top.position) * eagerness,
                                   std::max(thrust_cap(rules.tuning, world, top).value, length(top.velocity)));
  return clamp_length((wanted - top.velocity) / 2, 1);
}

class DuelStage final : public Stage {
 public:
  explicit DuelStage(View view)
      : footage_(std::move(view)), sent_(footage_.now.tops.size()), recent_(footage_.now.tops.size()) {}

  void follow(const Rules& /*rules*/, View view, std::span<const Event> events, ui::Cues& cues) override {
    footage_.add(std::move(view));
    spectacle_.react(world(), events, cues);
  }

  void animate(Seconds time) override {
    spectacle_.effects.animate(time);
    for (std::size_t at = 0; at < recent_.size(); ++at) {
      const float share = world().spin_share(world().tops[at]);
      recent_[at] = std::max(share, std::lerp(recent_[at], share, bar_catch_up * time.value));
    }
  }

  std::vector<Command> commands(const Rules& rules, Seat seat, const ui::Controls& hands) override {
    const Top& top = world().tops[index(seat)];
    Steer steer = Steer::towards(
        hands.pointer ? thrust_towards(rules, world(), top, (*hands.pointer - camera_.origin) / camera_.scale)
                      : hands.stick);
    steer.fire = hands.primary;
    // With no gun, the main button is free for the skill.
    steer.skill = hands.secondary || (hands.primary && !world().loadout(top).ranged);
    return std::exchange(sent_[index(seat)], steer) == steer ? std::vector<Command>() : std::vector<Command>{steer};
  }

  [[nodiscard]] std::vector<ui::GameHint> hints(Seat seat) const override {
    const Loadout& loadout = world().loadouts[index(seat)];
    std::vector<ui::GameHint> all{{ui::Grip::steer, tr("Steer")}};
    if (loadout.ranged) {
      all.push_back({ui::Grip::primary, tr("Shoot")});
    }
    if (loadout.skill) {
      all.push_back({loadout.ranged ? ui::Grip::secondary : ui::Grip::primary, tr(loadout.skill->name.view())});
    }
    return all;
  }

  void draw(ui::Ui& ui, const Rules& rules, const ui::Showing& showing) override {
    Rect floor = showing.area;
    floor.cut_top(56);
    floor.cut_bottom(16);
    camera_ = camera_on(world(), floor);
    {
      const ui::Canvas::OnLayer layer(ui.canvas, ui::Layer::scene);
      ui::Camera shaken = camera_;
      shaken.origin += spectacle_.effects.jolt(ui.preferences.reduced_motion);
      draw_ring(ui.canvas, rules, footage_, shaken, showing);
      spectacle_.effects.draw(ui.canvas, shaken, ui.preferences.reduced_motion);
      spectacle_.effects.draw_text(ui.canvas, camera_);
    }
    for (std::size_t at = 0; at < 2; ++at) {
      draw_corner(ui, rules, world(), world().tops[at], recent_[at], showing);
    }
    draw_banners(ui, rules, world(), camera_, showing);
  }

  void draw_field(ui::Ui& ui, const Rules& rules, const ui::Showing& showing) override {
    const ui::Camera camera = camera_on(world(), showing.area.inset(6));
    draw_ring(ui.canvas, rules, footage_, camera, showing);
    spectacle_.effects.draw(ui.canvas, camera, ui.preferences.reduced_motion);
  }

  std::vector<std::string> draw_debug(ui::Canvas& canvas) const override {
    const auto outline = [&](Vec2 place, Metres radius, ui::Colour colour) {
      canvas.ring(camera_(place), radius.value * camera_.scale, 1, colour);
    };
    std::vector<std::string> lines;
    for (const Top& top : world().tops) {
      const Stats& stats = world().stats(top);
      outline(top.position, top.radius, theme::lime);
      if (const std::optional<Melee>& melee = world().loadout(top).melee) {
        outline(top.position, top.radius * (1 + melee->reach), theme::amber);
      }
      canvas.line(camera_(top.position), camera_(top.position + top.velocity / 4), 1, theme::white);
      lines.push_back(fmt::format("top {}   spin {:.1f}/{:.0f}   speed {:.1f}/{:.1f}   radius {:.2f}   mass {:.2f}",
                                  index(top.seat), top.spin.value, stats.spin_hp_max.value, length(top.velocity),
                                  stats.move_speed.value, stats.radius.value, stats.mass()));
      lines.push_back(fmt::format("    out ×{:.2f}   weapon ×{:.2f}   in ×{:.2f}   control ×{:.2f}   drain {:.2f}",
                                  stats.damage_out.value, stats.weapon_damage_out.value,
                                  (stats.damage_in * stats.size_intake).value, stats.control_multiplier.value,
                                  stats.spin_drain_idle_per_sec.value));
    }
    for (const Projectile& shot : world().projectiles) {
      outline(shot.position, shot.radius, theme::lime);
    }
    for (const Obstacle& obstacle : world().obstacles) {
      outline(obstacle.position, obstacle.spec.radius, theme::lime);
    }
    return lines;
  }

  void draw_result(ui::Ui& ui, const Rules& /*rules*/, const ui::Showing& showing, Seat seat) override {
    draw_debrief(ui.canvas, world(), showing, seat);
  }

 private:
  [[nodiscard]] const View& world() const { return footage_.now; }

  Footage footage_;
  Spectacle spectacle_;
  ui::Camera camera_;                       ///< Of the last `draw`.
  std::vector<std::optional<Steer>> sent_;  ///< By seat.
  std::vector<float> recent_;
};

}  // namespace

std::unique_ptr<Stage> Screens::stage(const Rules& /*rules*/, View view, const Profile& /*profile*/) {
  return std::make_unique<DuelStage>(std::move(view));
}

}  // namespace quarters::top
