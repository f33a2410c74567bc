#include "games/top/screens/spectacle.hpp"

#include "games/top/screens/screens.hpp"
#include "games/top/screens/sounds.hpp"
#include "games/top/screens/wording.hpp"
#include "ui/chimes.hpp"

namespace quarters::top {
namespace {

/// A blow of this much gets the largest number and the full show.
constexpr Spin heavy_blow{4.5F};
constexpr float hard_impulse = 24;

Seconds gathering_time(const event::Damage& blow) {
  if (blow.kind == DamageKind::projectile) {
    return Seconds{0.22F};
  }
  return Seconds{blow.amount < heavy_blow / 2.5F ? 0.8F : 0.F};
}

}  // namespace

struct Spectacle::Reactor {
  Spectacle& show;
  ui::Effects& effects;
  const View& world;
  ui::Cues& cues;

  void sound(const ui::Sound& which, Vec2 place, float gain = 1, int semitones = 0) const {
    cues.push_back({.sound = &which, .gain = gain, .pan = place.x / world.arena_radius.value, .semitones = semitones});
  }

  /// Even a spent clone is there until the tick after its last event.
  [[nodiscard]] const Top& top(EntityId id) const { return *world.find_top(id); }

  void operator()(const event::Countdown& /*count*/) const { sound(ui::chimes::count, {}); }
  void operator()(const event::RoundStarted& /*start*/) const { sound(sounds::go, {}); }
  void operator()(const event::SuddenDeath& /*start*/) const { sound(sounds::alarm, {}); }

  void operator()(const event::Collision& hit) const {
    const float force = std::clamp(hit.impulse / hard_impulse, 0.2F, 1.F);
    if (!hit.b) {
      const ui::Colour colour = colour_of(top(hit.a).seat);
      effects.burst({.place = hit.point,
                     .count = 4 + static_cast<int>(8 * force),
                     .speed = 11,
                     .colour = colour,
                     .heading = -hit.normal});
      effects.flash(hit.point, 2.5F, colour.faded(0.6F));
      sound(sounds::wall, hit.point, 0.3F + (0.5F * force));
      return;
    }
    for (const Vec2 side : {perpendicular(hit.normal), -perpendicular(hit.normal)}) {
      effects.burst({.place = hit.point,
                     .count = 5 + static_cast<int>(12 * force),
                     .speed = 10 + (14 * force),
                     .colour = theme::amber,
                     .heading = side,
                     .spread = half_turn * 0.6F});
    }
    effects.flash(hit.point, 1.5F + (3 * force), ui::mix(theme::amber, theme::white, 0.5F));
    effects.ripple(hit.point, 0.3F, 1 + (2 * force), theme::white.faded(0.7F), Seconds{0.3F});
    effects.shake(7 * force);
    sound(sounds::clash, hit.point, 0.4F + (0.6F * force), 2 - static_cast<int>(5 * force));
  }

  void operator()(const event::Damage& blow) const {
    if (blow.kind == DamageKind::drain) {
      return;
    }
    const auto [tally, is_new] =
        show.tallies_.try_emplace({blow.dst, blow.kind}, Tally{.left = world.ticks(gathering_time(blow))});
    tally->second.amount += blow.amount;
    const float weight = std::min(1.F, blow.amount / heavy_blow);
    const Vec2 away = blow.point - top(blow.dst).position;
    if (blow.kind == DamageKind::melee) {
      effects.burst({.place = blow.point,
                     .count = 6 + static_cast<int>(14 * weight),
                     .speed = 18,
                     .colour = theme::amber,
                     .heading = perpendicular(away),
                     .spread = half_turn * 0.7F});
      effects.flash(blow.point, 1.6F + weight, theme::amber);
      effects.shake(5 * weight);
      sound(sounds::blade, blow.point, 0.5F + (0.5F * weight), 2 - static_cast<int>(7 * weight));
    } else if (blow.kind == DamageKind::projectile) {
      effects.burst({.place = blow.point, .count = 5, .speed = 12, .colour = theme::amber, .heading = away});
      sound(sounds::struck, blow.point);
    } else if (blow.kind == DamageKind::trait) {
      effects.ripple(blow.point, 2, 0.8F, theme::violet, Seconds{0.3F});
      sound(sounds::struck, blow.point, 1, -5);
    } else if (blow.kind == DamageKind::obstacle && weight < 0.3F) {
      effects.burst({.place = blow.point, .count = 4, .speed = 6, .colour = theme::harm});
    } else if (blow.kind == DamageKind::obstacle) {
      effects.burst({.place = blow.point, .count = 26, .speed = 18, .colour = theme::harm});
      effects.ripple(blow.point, 0.4F, 2.6F, theme::amber, Seconds{0.4F});
      effects.flash(blow.point, 4, theme::amber);
      effects.shake(6);
      sound(sounds::blast, blow.point, 0.7F, 3);
    }
  }

  void operator()(const event::Heal& heal) const {
    effects.float_text({.place = top(heal.dst).position,
                        .drift = {0, -64},
                        .text = "+" + ui::tenths(heal.amount.value),
                        .font = theme::strong,
                        .colour = theme::lime});
  }

  void operator()(const event::Controlled& control) const {
    if (const Top& victim = top(control.dst); std::holds_alternative<Stun>(control.control)) {
      effects.ripple(victim.position, victim.radius.value * 2.2F, victim.radius.value, theme::amber, Seconds{0.25F});
      sound(sounds::bane, victim.position, 1, 7);
    }
  }

  void operator()(const event::StatusGained& gained) const {
    const Top& holder = top(gained.dst);
    const auto status =
        std::ranges::find(holder.statuses, gained.name, [](const ActiveStatus& held) { return held.spec.name; });
    if (!gained.renewed && status != holder.statuses.end()) {
      const bool hurts = status->spec.is_harmful() && gained.src != gained.dst;
      effects.ripple(holder.position, holder.radius.value, holder.radius.value * 2, hurts ? theme::lime : theme::guard,
                     Seconds{0.35F});
      sound(hurts ? sounds::bane : sounds::boon, holder.position, 0.7F);
    }
  }

  void operator()(const event::Shot& shot) const {
    const Top& shooter = top(shot.src);
    const Vec2 muzzle = shooter.position + unit_vector(shooter.gun.aim) * (shooter.radius.value * 1.6F);
    effects.flash(muzzle, shot.pellets > 1 ? 1.8F : 1, colour_of(shooter.seat));
    sound(shot.pellets > 1 ? sounds::volley : sounds::shot, muzzle, 0.8F, index(shooter.seat) == 0 ? 0 : -3);
  }

  void operator()(const event::Overheated& hot) const {
    const Top& shooter = top(hot.src);
    effects.burst({.place = shooter.position, .count = 12, .speed = 7, .colour = theme::muted, .life = Seconds{0.7F}});
    effects.float_text({.place = shooter.position,
                        .drift = {0, 60},
                        .text = tr("Overheated"),
                        .font = theme::small_strong,
                        .colour = theme::harm});
    sound(sounds::overheat, shooter.position);
  }

  void operator()(const event::SkillUsed& used) const {
    const Top& user = top(used.src);
    const Skill skill = world.loadout(user).skill.value_or(Skill{});
    const ui::Colour colour = colour_of(user.seat);
    if (skill.dash) {
      effects.burst({.place = user.position,
                     .count = 14,
                     .speed = 16,
                     .colour = colour,
                     .heading = -user.velocity,
                     .spread = half_turn / 3});
      effects.ripple(user.position, user.radius.value * 0.5F, user.radius.value * 1.8F, colour, Seconds{0.25F});
      sound(sounds::dash, user.position);
    }
    if (skill.blast) {
      const float reach = (user.radius + skill.blast->reach).value;
      effects.ripple(user.position, user.radius.value, reach, colour, Seconds{0.45F});
      effects.ripple(user.position, 0.2F, reach * 0.8F, theme::white.faded(0.6F), Seconds{0.35F});
      effects.flash(user.position, reach * 1.3F, colour.faded(0.6F));
      effects.shake(5);
      sound(sounds::blast, user.position, 0.8F);
    }
  }

  void operator()(const event::ObstacleSpawned& spawned) const {
    if (const auto thing = std::ranges::find(world.obstacles, spawned.id, &Obstacle::id);
        thing != world.obstacles.end()) {
      const std::optional<Seat> owner = thing->seat;
      effects.ripple(thing->position, 1.4F, 0.5F, owner ? colour_of(*owner) : theme::muted, Seconds{0.35F});
      sound(sounds::drop, thing->position);
    }
  }

  void operator()(const event::Cloned& cloned) const {
    const Top& owner = top(cloned.src);
    effects.ripple(owner.position, owner.radius.value, owner.radius.value * 2.5F, colour_of(owner.seat), Seconds{0.4F});
    sound(sounds::boon, owner.position, 1, 5);
  }

  void operator()(const event::Despawned& gone) const {
    effects.burst({.place = gone.point,
                   .count = gone.thing == event::Thing::projectile ? 2 : 10,
                   .speed = 5,
                   .colour = gone.seat ? colour_of(*gone.seat) : theme::muted,
                   .life = Seconds{0.25F}});
  }

  void operator()(const event::Knockout& knockout) const {
    const Top& loser = top(knockout.dst);
    effects.burst(
        {.place = loser.position, .count = 50, .speed = 26, .colour = colour_of(loser.seat), .life = Seconds{0.9F}});
    effects.burst({.place = loser.position, .count = 30, .speed = 18, .colour = theme::amber, .life = Seconds{0.7F}});
    effects.ripple(loser.position, 1, 7, colour_of(loser.seat), Seconds{0.8F});
    effects.flash(loser.position, 8, theme::white.faded(0.7F));
    effects.shake(14);
    sound(sounds::knockout, loser.position);
  }

  // The banners show these from the view, and F3 shows the last.
  void operator()(const event::RoundEnded& /*end*/) const {}
  void operator()(const event::MatchEnded& /*end*/) const {}
  void operator()(const event::CapReached& /*cap*/) const {}
};

void Spectacle::react(const View& world, std::span<const Event> events, ui::Cues& cues) {
  const Reactor reactor{.show = *this, .effects = effects, .world = world, .cues = cues};
  for (const Event& event : events) {
    std::visit(reactor, event);
  }
  show_tallies(world);
}

void Spectacle::show_tallies(const View& world) {
  for (auto& [key, tally] : tallies_) {
    const auto [victim, kind] = key;
    count_down(tally.left);
    if (is_running(tally.left) || world.find_top(victim) == nullptr) {
      continue;
    }
    const Top& top = *world.find_top(victim);
    const bool is_watched = world.seats() == 2 || std::ranges::count(people, top.seat) > 0;
    if (tally.amount < (is_watched ? Spin{0.05F} : heavy_blow * (people.empty() ? 0.6F : 1.F))) {
      continue;
    }
    // Away from the others, so that it is plain whose it is, and fanned out, so that numbers do not overlap.
    Vec2 clear_side;
    for (const Top& other : world.tops) {
      clear_side += direction_or(top.position - other.position, {});
    }
    const Radians fan = half_turn * (0.3F * static_cast<float>((numbers_shown_++ % 3) - 1));
    const bool is_at_the_rim = world.seats() > 2 && length(top.position) > world.arena_radius.value * 0.7F;
    const Vec2 way = unit_vector(angle_of(is_at_the_rim ? -top.position : direction_or(clear_side, {0, -1})) + fan);
    const float weight = std::min(1.F, tally.amount / heavy_blow);
    effects.float_text({.place = top.position + way * (top.radius.value * 1.8F),
                        .drift = way * (48 + (20 * weight)),
                        .text = ui::tenths(-tally.amount.value),
                        .caption = is_watched && (weight > 0.15F || kind == DamageKind::wall) ? source_name(kind) : "",
                        .font = {.size = 15 + (5 * std::round(is_watched ? 3 * weight : 0)), .weight = 800},
                        .colour = ui::mix(colour_of(top.seat), theme::white, 0.45F)});
  }
  std::erase_if(tallies_, [](const auto& entry) { return !is_running(entry.second.left); });
}

}  // namespace quarters::top
