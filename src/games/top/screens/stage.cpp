// A match on the screen: hands in, and the ring, its effects and its corners out.
#include <fmt/core.h>

#include "games/top/screens/coach.hpp"
#include "games/top/screens/debrief.hpp"
#include "games/top/screens/hud.hpp"
#include "games/top/screens/screens.hpp"
#include "games/top/screens/spectacle.hpp"
#include "games/top/screens/wording.hpp"

namespace quarters::top {
namespace {

/// The white end of a spin bar closes this share of its length a second.
constexpr float bar_catch_up = 1.3F;
/// Once every person is out, the bots finish the round this much faster.
constexpr float spectators_pace = 3;

/// Thrust that brings a top to the pointer and stops it there, since nothing else would.
Vec2 thrust_towards(const Rules& rules, const View& world, const Top& top, Vec2 target) {
  constexpr float eagerness = 4;
  const Vec2 wanted = clamp_length((target - top.position) * eagerness,
                                   std::max(thrust_cap(rules.tuning, world, top).value, length(top.velocity)));
  return clamp_length((wanted - top.velocity) / 2, 1);
}

class RingStage final : public Stage {
 public:
  RingStage(const Rules& rules, View view, const Profile& profile)
      : footage_(std::move(view)),
        sent_(world().seats()),
        recent_(world().seats()),
        is_new_rival_(!profile.has_beaten(world().rival)) {
    if (const Rival* rival = rules.circuit.find(world().rival);
        rival != nullptr && rival->teaches && is_new_rival_ && world().round == 1) {
      coach_.emplace();
    }
  }

  void follow(const Rules& /*rules*/, View view, std::span<const Event> events, ui::Cues& cues) override {
    footage_.add(std::move(view));
    for (const Event& any : events) {
      const auto* knockout = std::get_if<event::Knockout>(&any);
      if (knockout != nullptr && std::ranges::count(spectacle_.people, world().find_top(knockout->dst)->seat) > 0) {
        last_blow_ = knockout->kind;
      }
    }
    spectacle_.react(world(), events, cues);
    if (coach_) {
      coach_->follow(world(), events);
    }
  }

  [[nodiscard]] float pace() const override {
    return are_people_out_ && world().phase == Phase::fight ? spectators_pace : 1;
  }
  [[nodiscard]] std::string sequel() const override { return sequel_; }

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

  void draw(ui::Ui& ui, const Rules& tables, const ui::Showing& showing) override {
    const Rules rules = tables.with(world().own_parts);
    const auto is_persons = [&](const Top& top) { return showing.seats[index(top.seat)].hands.has_value(); };
    const std::span<const Top> seated = std::span(world().tops).first(world().seats());
    spectacle_.people.clear();
    for (const Top& top : seated) {
      if (is_persons(top) && !top.out) {
        spectacle_.people.push_back(top.seat);
      }
    }
    are_people_out_ = spectacle_.people.empty() && std::ranges::any_of(seated, is_persons);
    Rect floor = showing.area;
    floor.cut_top(56);
    floor.cut_bottom(16);
    camera_ = camera_on(world(), floor);
    {
      const ui::Canvas::OnLayer layer(ui.canvas, ui::Layer::scene);
      ui::Camera shaken = camera_;
      shaken.origin += spectacle_.effects.jolt(ui.preferences.reduced_motion);
      draw_ring(ui.canvas, rules, footage_, shaken, showing, ui.preferences.reduced_motion);
      spectacle_.effects.draw(ui.canvas, shaken, ui.preferences.reduced_motion);
      spectacle_.effects.draw_text(ui.canvas, camera_);
    }
    for (std::size_t at = 0; at < std::min<std::size_t>(world().seats(), most_seats); ++at) {
      draw_corner(ui, rules, world(), world().tops[at], recent_[at], showing);
    }
    draw_banners(ui, rules, world(), camera_, showing);
    if (const std::optional<ui::Person> pupil = showing.seats.front().hands; coach_ && pupil) {
      coach_->draw(ui, world(), *pupil, {showing.area.x + 24, showing.area.y + 264, 250, 160});
    }
    if (pace() > 1) {
      ui.canvas.label(Rect::around(floor.at(0.5F, 0.88F), 600, 28),
                      tr("You are out, so the round speeds up") +
                          (last_blow_ ? " · " + tr("Last blow: {source}", {{"source", source_name(*last_blow_)}}) : ""),
                      {theme::strong, theme::muted, ui::Align::centre});
    }
  }

  void draw_field(ui::Ui& ui, const Rules& rules, const ui::Showing& showing) override {
    const ui::Camera camera = camera_on(world(), showing.area.inset(6));
    draw_ring(ui.canvas, rules.with(world().own_parts), footage_, camera, showing, ui.preferences.reduced_motion);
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
      const Corners corners = obstacle.outline().corners();
      if (corners.empty()) {
        outline(obstacle.position, obstacle.outline().reach(), theme::lime);
      }
      for (std::size_t at = 0; at < corners.size(); ++at) {
        canvas.line(camera_(corners[at]), camera_(corners[(at + 1) % corners.size()]), 1, theme::lime);
      }
    }
    return lines;
  }

  void draw_result(ui::Ui& ui, const Rules& rules, const ui::Showing& showing, Seat seat) override {
    const std::vector<Entry<Rival>>& circuit = rules.circuit.entries;
    const std::size_t rung = rules.circuit.place_of(world().rival);
    ui::Showing rest = showing;
    if (rung < circuit.size() && showing.counts && is_new_rival_ && world().leader() == Seat{0}) {
      const bool is_last = rung + 1 == circuit.size();
      draw_spoils(ui, rules, circuit[rung].spec, is_last, rest.area.cut_top(92, 16));
      sequel_ = is_last ? "" : tr("Next rival");
    }
    draw_debrief(ui.canvas, world(), rest, seat);
  }

 private:
  [[nodiscard]] const View& world() const { return footage_.now; }

  Footage footage_;
  Spectacle spectacle_;
  ui::Camera camera_;                       ///< Of the last `draw`.
  std::vector<std::optional<Steer>> sent_;  ///< By seat.
  std::vector<float> recent_;
  bool is_new_rival_;
  bool are_people_out_ = false;
  std::optional<DamageKind> last_blow_;  ///< That put a person out.
  std::optional<Coach> coach_;
  std::string sequel_;
};

}  // namespace

std::unique_ptr<Stage> Screens::stage(const Rules& rules, View view, const Profile& profile) {
  return std::make_unique<RingStage>(rules, std::move(view), profile);
}

}  // namespace quarters::top
