#include "games/top/screens/ring.hpp"

#include <cmath>

#include "games/top/screens/figure.hpp"
#include "games/top/screens/fixtures.hpp"
#include "games/top/screens/screens.hpp"
#include "games/top/screens/wording.hpp"
#include "kernel/maths.hpp"

namespace quarters::top {
namespace {

constexpr std::size_t trail_length = 54;
/// Below this share of its spin, a top wobbles.
constexpr float wobble_from = 0.4F;
/// A piece shows faintly for this long before it appears, and fades for as long before it goes.
constexpr Seconds warning_time{1.2F};

Radians blended(Radians from, Radians to, float blend) { return wrap(from + turn_between(from, to) * blend); }

struct Scenery {
  ui::Canvas& canvas;
  const Rules& rules;
  const Footage& footage;
  const View& world;
  ui::Camera camera;
  float blend;
  Seconds clock;

  [[nodiscard]] float pixels(Metres size) const { return size.value * camera.scale; }
  [[nodiscard]] Radians spin_angle(std::size_t at) const {
    return blended(footage.earlier(at).angle, world.tops[at].angle, blend);
  }
  [[nodiscard]] Radians aim(std::size_t at) const {
    return blended(footage.earlier(at).gun.aim, world.tops[at].gun.aim, blend);
  }

  void floor() const {
    const float radius = pixels(world.arena_radius);
    draw_floor(canvas, camera, world.arena_radius);
    if (world.sudden_death) {
      const float safe = pixels(world.safe_radius);
      canvas.ring(camera.origin, (radius + safe) / 2, radius - safe, theme::harm.faded(0.16F));
      canvas.ring(camera.origin, safe, 2.5F, theme::harm);
      canvas.ring(camera.origin, safe, 0, theme::harm.faded(0.45F), std::min(12.F, safe));
    }
  }

  void obstacle(const Obstacle& thing) const {
    const Seconds left = world.seconds(thing.expires_at - world.clock);
    const std::optional<ui::Colour> owner = thing.seat ? std::optional(colour_of(*thing.seat)) : std::nullopt;
    draw_fixture(canvas, camera, world.arena_radius,
                 {.spec = thing.spec,
                  .position = thing.position,
                  .facing = thing.facing,
                  .owner = owner,
                  .clock = clock,
                  .opacity = thing.is_forming && world.clock > thing.spawned_at
                                 ? 0.35F
                                 : std::min(1.F, 0.4F + (0.6F * (left / warning_time)))});
    if (const auto* circle = std::get_if<Circle>(&thing.spec.shape); circle != nullptr && thing.spec.lifetime) {
      canvas.arc(camera(thing.position), pixels(circle->radius) + 7, -half_turn / 2,
                 full_turn * std::clamp(left / *thing.spec.lifetime, 0.F, 1.F), 2,
                 owner.value_or(theme::amber).faded(0.8F));
    }
  }

  void omen(const Piece& piece) const {
    Seconds wait = piece.appears_at - world.seconds(world.clock);
    if (wait <= Seconds{} && piece.returns_every) {
      wait = *piece.returns_every + Seconds{std::fmod(wait.value, piece.returns_every->value)};
    }
    if (wait > Seconds{} && wait < warning_time) {
      draw_fixture(canvas, camera, world.arena_radius,
                   {.spec = piece.obstacle,
                    .position = piece.position,
                    .facing = piece.outline().facing,
                    .opacity = 0.4F * (1 - (wait / warning_time))});
    }
  }

  /// In a crowd, colour alone would not say who is who.
  void tag(std::size_t at, bool is_persons) const {
    const Top& top = world.tops[at];
    const Vec2 spot = camera(footage.position(at, blend)) + Vec2{0, (pixels(top.radius) * 1.5F) + 14};
    draw_seat_badge(canvas, world, top.seat, spot, is_persons);
    if (is_persons) {
      canvas.ring(camera(footage.position(at, blend)), (pixels(top.radius) * 1.5F) + 8, 2.5F,
                  theme::white.faded(0.85F));
    }
  }

  void trail(std::size_t at) const {
    const Top& top = world.tops[at];
    const ui::Colour colour = colour_of(top.seat);
    ui::Stroke wake{.knots = {{camera(footage.position(at, blend)), pixels(top.radius) * 1.2F, colour.faded(0.3F)}},
                    .blur = 5};
    ui::Stroke thread{.knots = {{wake.knots.front().point, 2, colour.faded(0.8F)}}};
    float age = 0;
    for (const Vec2 place : footage.trails[at]) {
      age += 1;
      const float left = 1 - (age / trail_length);
      if (length(camera(place) - wake.knots.back().point) > 12) {
        wake.knots.push_back(
            {camera(place), pixels(top.radius) * 1.2F * (0.3F + (0.7F * left)), colour.faded(0.3F * left)});
        thread.knots.push_back({camera(place), 2, colour.faded(0.8F * left)});
      }
    }
    canvas.add(std::move(wake));
    canvas.add(std::move(thread));
  }

  /// Where the gun points, so that its fire can be timed, and how hot it is.
  void sights(std::size_t at, const Ranged& gun, bool is_persons) const {
    const Top& top = world.tops[at];
    const Vec2 place = camera(footage.position(at, blend));
    const float radius = pixels(top.radius);
    const ui::Colour colour = top.gun.overheated ? theme::harm.faded(0.4F) : colour_of(top.seat);
    const float reach = std::min(pixels(gun.range), radius * (is_persons ? 7 : 3.5F));
    for (const float side : {-0.5F, 0.5F}) {
      const Vec2 way = unit_vector(aim(at) + to_radians(gun.spread) * side);
      canvas.add(ui::Stroke{.knots = {{place + way * (radius * 1.7F), 2, colour.faded(0.6F)},
                                      {place + way * reach, 1.5F, colour.faded(0)}}});
    }
    if (top.gun.heat > 0.02F) {
      const Radians sweep = half_turn * (0.8F * top.gun.heat);
      canvas.arc(place, radius + 8, (half_turn - sweep) / 2, sweep, 3.5F,
                 top.gun.overheated ? theme::harm : theme::amber);
    }
  }

  void auras(std::size_t at) const {
    const Top& top = world.tops[at];
    const Vec2 place = camera(footage.position(at, blend));
    const float radius = pixels(top.radius);
    std::vector<std::pair<std::string, ui::Colour>> badges;
    for (const ActiveStatus& status : top.statuses) {
      badges.emplace_back(icon_of(status.spec.skin),
                          status.spec.is_harmful() && status.source != top.id ? theme::lime : theme::guard);
      if (status.spec.damage_in < unchanged) {
        canvas.disc(place, radius * 1.55F, theme::guard.faded(0.16F));
        canvas.ring(place, radius * 1.55F, 2, ui::mix(theme::guard, theme::white, 0.5F));
        canvas.ring(place, radius * 1.55F, 0, theme::guard.faded(0.6F), 8);
      }
    }
    if (is_running(top.stunned)) {
      badges.emplace_back("top/icons/stun", theme::amber);
    }
    if (!top.slows.empty()) {
      badges.emplace_back("top/icons/slow", theme::guard);
    }
    const Rect row = Rect::around(place - Vec2{0, (radius * 1.6F) + 6}, 20 * ui::to_float(badges.size()), 20);
    for (std::size_t badge = 0; badge < badges.size(); ++badge) {
      canvas.icon(badges[badge].first, row.column(badge, badges.size(), 0).centre(), 18, badges[badge].second);
    }
  }

  void body(std::size_t at) const {
    const Top& top = world.tops[at];
    const Loadout& loadout = world.loadout(top);
    const float share = world.spin_share(top);
    const float weariness = top.is_clone() ? 0 : std::max(0.F, 1 - (share / wobble_from));
    const float wobble = top.out ? 1.3F : weariness;
    // A spent top is no longer in anyone's way, and in a crowd it should not look it.
    const float husk = world.phase == Phase::fight ? 0.2F : 0.6F;
    const float presence = top.is_clone() ? 0.55F : 1;
    const Vec2 lean = unit_vector(spin_angle(at) * 3.F) * (0.3F * wobble);
    const float radius = pixels(top.radius);
    const Vec2 place = camera(footage.position(at, blend)) + lean * (radius * 0.25F);
    if (!top.out) {
      canvas.glow(place, radius * 2.6F, colour_of(top.seat).faded(0.2F + (0.3F * share)));
    }
    if (loadout.melee && top.can_act()) {
      // The smear behind each blade shows how far it reaches.
      const float pitch = 1 / ui::to_float(loadout.melee->blades);
      for (int blade = 0; blade < loadout.melee->blades; ++blade) {
        canvas.arc(place, (radius * (1 + loadout.melee->reach)) - 1,
                   spin_angle(at) + full_turn * (pitch * ui::to_float(blade)), -full_turn * std::min(0.14F, pitch / 2),
                   1.5F, colour_of(top.seat).faded(0.35F));
      }
    }
    draw_figure(canvas, rules, loadout.build,
                {.centre = place,
                 .radius = radius,
                 .colour = top.out ? theme::muted : colour_of(top.seat),
                 .angle = spin_angle(at),
                 .weapon_angle = loadout.ranged && !loadout.melee ? aim(at) : spin_angle(at),
                 .lean = lean,
                 .opacity = top.out ? husk : presence});
  }

  void shot(const Projectile& flying) const {
    const Vec2 head = flying.position - flying.velocity * (world.dt.value * (1 - blend));
    const Vec2 tail = head - direction_or(flying.velocity, {}) * 0.8F;
    const ui::Colour colour = colour_of(flying.seat);
    const float width = 1.5F * pixels(flying.radius);
    canvas.add(ui::Stroke{.knots = {{camera(tail), 0, colour.faded(0.2F)}, {camera(head), width, colour.faded(0.7F)}},
                          .blur = 5});
    canvas.add(ui::Stroke{
        .knots = {{camera(tail), 1, colour.faded(0.4F)}, {camera(head), width, ui::mix(colour, theme::white, 0.6F)}}});
    canvas.disc(camera(head), width / 2, theme::white);
  }
};

}  // namespace

void Footage::add(View next) {
  before = std::exchange(now, std::move(next));
  if (before.round != now.round) {
    before = now;
    trails.assign(now.seats(), {});
  }
  for (std::size_t at = 0; at < trails.size(); ++at) {
    trails[at].push_front(before.tops[at].position);
    trails[at].resize(std::min(trails[at].size(), trail_length));
  }
}

ui::Camera camera_on(const View& world, Rect area) {
  return {.origin = area.centre(), .scale = std::min(area.width, area.height) / 2 / world.arena_radius.value};
}

void draw_seat_badge(ui::Canvas& canvas, const View& world, Seat seat, Vec2 centre, bool is_persons) {
  const float corner = world.mode == Mode::teams && world.side_of(seat) != Seat{0} ? 3 : 12;
  const Rect badge = Rect::around(centre, 20, 20);
  canvas.box(
      badge.inset(is_persons ? -2 : 0),
      {.fill = colour_of(seat), .edge = is_persons ? theme::white : theme::none, .edge_width = 2, .corner = corner});
  canvas.label(badge.inset(-4, 0), std::to_string(index(seat) + 1),
               {{.size = 13, .weight = 800}, theme::ink, ui::Align::centre});
}

void draw_ring(ui::Canvas& canvas, const Rules& rules, const Footage& footage, ui::Camera camera,
               const ui::Showing& showing, bool is_still) {
  const View& world = footage.now;
  const Scenery scenery{
      .canvas = canvas,
      .rules = rules,
      .footage = footage,
      .world = world,
      .camera = camera,
      .blend = showing.blend,
      .clock = is_still ? Seconds{}
                        : world.seconds(world.clock) + (world.dt * (world.phase == Phase::fight ? showing.blend : 0))};
  scenery.floor();
  for (const Piece& piece : world.arena ? std::span(world.arena->pieces) : std::span<const Piece>()) {
    scenery.omen(piece);
  }
  const auto obstacles = [&](bool are_solid) {
    for (const Obstacle& obstacle : world.obstacles) {
      if (obstacle.spec.solid == are_solid) {
        scenery.obstacle(obstacle);
      }
    }
  };
  obstacles(false);
  for (std::size_t at = 0; at < world.seats(); ++at) {
    scenery.trail(at);
  }
  obstacles(true);
  for (std::size_t at = 0; at < world.tops.size(); ++at) {
    const Top& top = world.tops[at];
    const bool is_persons = showing.seats[index(top.seat)].hands.has_value();
    scenery.body(at);
    if (top.out || top.is_clone()) {
      continue;
    }
    if (const std::optional<Ranged>& gun = world.loadout(top).ranged) {
      scenery.sights(at, *gun, is_persons);
    }
    if (world.phase == Phase::fight) {
      scenery.auras(at);
    }
    if (world.phase == Phase::fight && world.seats() > 2) {
      scenery.tag(at, is_persons);
    }
  }
  for (const Projectile& shot : world.projectiles) {
    scenery.shot(shot);
  }
}

}  // namespace quarters::top
