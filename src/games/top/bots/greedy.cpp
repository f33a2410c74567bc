// A bot that plays like a competent person: it sees its rival late, aims imperfectly, and suits its build.
#include <algorithm>
#include <cmath>
#include <deque>

#include "games/top/bots/bots.hpp"
#include "games/top/rules/geometry.hpp"
#include "kernel/maths.hpp"

namespace quarters::top {
namespace {

struct Sighting {
  Vec2 position;
  Vec2 velocity;
};

/// What the bot believes at one moment.
struct Situation {
  const Tuning& tuning;
  const View& world;
  const BotSpec& spec;
  const Top& me;
  const Top& rival;
  Sighting seen;  ///< Where it takes the rival to be by now.

  [[nodiscard]] Vec2 to_rival() const { return seen.position - me.position; }
  [[nodiscard]] Vec2 bearing() const { return direction_or(to_rival(), fixed_normal); }
  [[nodiscard]] Metres gap() const { return Metres{length(to_rival())} - me.radius - rival.radius; }
  [[nodiscard]] Speed closing() const { return Speed{dot(me.velocity - seen.velocity, bearing())}; }

  /// The way to where something this fast would meet the rival.
  [[nodiscard]] Vec2 intercept(Speed speed) const {
    const float time = speed > Speed{} ? std::max(0.F, gap().value) / speed.value : 0;
    const Vec2 ahead = seen.position + seen.velocity * (std::min(time, spec.foresight.value) * spec.lead);
    return direction_or(clamp_length(ahead, (world.arena_radius - rival.radius).value) - me.position, bearing());
  }

  /// Whether the rival's body or blades will be here before the bot could look again.
  [[nodiscard]] bool is_charged() const {
    const std::optional<Melee>& blades = world.loadout(rival).melee;
    const Metres reach = blades ? rival.radius * blades->reach : Metres{};
    return closing() > tuning.min_impact_speed && gap() - reach < closing() * (spec.think_every + spec.reaction);
  }

  [[nodiscard]] bool is_under_fire() const {
    return std::ranges::any_of(world.projectiles, [&](const Projectile& shot) {
      const Vec2 travel = (shot.velocity - me.velocity) * spec.foresight.value;
      return shot.seat != me.seat && time_of_impact(shot.position - me.position, travel, me.radius + shot.radius);
    });
  }
};

/// With no blades to fear, a gun that fires a fan closes in until all of it lands.
Metres best_gap(const Situation& now, const Ranged& gun) {
  const Metres safe = std::min(gun.range, now.world.arena_radius) * now.spec.range_share;
  const float fan = unit_vector(to_radians(std::min(gun.spread, Degrees{180})) / 2).y;
  const bool closes_in = fan > 0 && !now.world.loadout(now.rival).melee;
  return closes_in ? std::min(safe, now.rival.radius / fan - now.rival.radius) : safe;
}

/// Circles the rival at the gun's best distance, on the side that has more room.
Vec2 keep_range(const Situation& now, const Ranged& gun) {
  const Metres wanted = best_gap(now, gun);
  const float approach = wanted > Metres{} ? std::clamp(2 * ((now.gap() - wanted) / wanted), -1.F, 1.F) : 1;
  Vec2 sideways = perpendicular(now.bearing());
  const Vec2 roomier = now.me.velocity * now.spec.foresight.value - now.me.position / 2;
  if (dot(sideways, roomier) < 0) {
    sideways = -sideways;
  }
  return direction_or(now.bearing() * approach + sideways * (1 - (std::abs(approach) / 2)), sideways);
}

/// Turns a heading along the wall, or the closing ring, before it runs into it.
Vec2 stay_inside(const Situation& now, Vec2 heading, float speed) {
  const Metres room = std::min(now.world.arena_radius - now.me.radius, now.world.safe_radius);
  const Vec2 ahead = now.me.position + heading * (speed * now.spec.foresight.value);
  return direction_or(clamp_length(ahead, room.value) - now.me.position, heading);
}

Vec2 dodge_obstacles(const Situation& now, Vec2 heading, float speed) {
  const Vec2 travel = between(now.me.velocity, heading * speed, 0.5F) * now.spec.foresight.value;
  for (const Obstacle& obstacle : now.world.obstacles) {
    const Vec2 offset = now.me.position - obstacle.position;
    if (obstacle.affects(now.me.seat) && time_of_impact(offset, travel, now.me.radius + obstacle.spec.radius)) {
      const Vec2 round = direction_or(perpendicular(offset), fixed_normal);
      return dot(round, travel) >= 0 ? round : -round;
    }
  }
  return heading;
}

bool wants_skill(const Situation& now, const Skill& skill, bool is_brawler) {
  const bool dashes = skill.dash && (is_brawler ? now.gap() < now.spec.dash_range : now.is_charged());
  const bool blasts = skill.blast && now.gap() < skill.blast->reach;
  const bool braces = skill.status && (now.is_charged() || now.is_under_fire());
  return dashes || blasts || braces;
}

/// `lateness` is how far off its finger is, in either direction.
bool wants_fire(const Situation& now, const Ranged& gun, Seconds lateness) {
  if (now.gap() > gun.range || now.me.gun.heat + gun.heat_per_shot > now.spec.heat_limit) {
    return false;
  }
  const Radians half_width = angle_of({length(now.to_rival()), now.rival.radius.value});
  switch (gun.aim) {
    case AimMode::follow_spin: {
      const Radians turn = turn_per_tick(now.tuning, now.world, now.me);
      const Radians felt = now.me.gun.aim + turn * (1 - lateness / now.world.dt);
      const Radians off = turn_between(felt, angle_of(now.intercept(gun.projectile_speed)));
      return std::abs(off.value) < std::max(turn, half_width).value;
    }
    case AimMode::seek_nearest_target:
      break;
  }
  return std::abs(turn_between(now.me.gun.aim, angle_of(now.to_rival())).value) < 2 * half_width.value;
}

class GreedyBot final : public TopBot {
 public:
  GreedyBot(BotSpec spec, Rng rng) : spec_(std::move(spec)), rng_(rng) {}

  std::optional<Command> decide(const Rules& rules, const View& view) override {
    const Top& me = view.tops[index(view.seat)];
    const Top* rival = view.nearest_rival(me);
    if (view.phase != Phase::fight || rival == nullptr) {
      sightings_.clear();
      wait_ = view.ticks(spec_.reaction);
      return send({});
    }
    const Situation now{
        .tuning = rules.tuning, .world = view, .spec = spec_, .me = me, .rival = *rival, .seen = recall(view, *rival)};
    Steer steer = sent_.value_or(Steer{});
    count_down(wait_);
    if (!is_running(wait_)) {
      wait_ = view.ticks(spec_.think_every);
      steer = think(now);
    }
    const std::optional<Ranged>& gun = view.loadout(me).ranged;
    steer.fire = gun && wants_fire(now, *gun, lateness_);
    return send(steer);
  }

 private:
  /// The rival as it was a reaction time ago, carried forward as if it had kept its course.
  Sighting recall(const View& view, const Top& rival) {
    sightings_.push_back({.position = rival.position, .velocity = rival.velocity});
    while (std::ssize(sightings_) > view.ticks(spec_.reaction).value + 1) {
      sightings_.pop_front();
    }
    const Sighting old = sightings_.front();
    const Vec2 carried = old.position + old.velocity * view.seconds(Ticks{std::ssize(sightings_) - 1}).value;
    return {.position = clamp_length(carried, (view.arena_radius - rival.radius).value), .velocity = old.velocity};
  }

  Steer think(const Situation& now) {
    const Loadout& loadout = now.world.loadout(now.me);
    const bool is_alert = rng_.chance(spec_.alertness);
    const Degrees slip = spec_.steer_error * rng_.between(-1, 1);
    lateness_ = spec_.timing_error * rng_.between(-1, 1);

    const Speed cap = thrust_cap(now.tuning, now.world, now.me) * spec_.thrust;
    const bool is_brawler = loadout.melee || !loadout.ranged;
    Vec2 heading = is_brawler ? now.intercept(cap) : keep_range(now, *loadout.ranged);
    if (is_alert) {
      heading = dodge_obstacles(now, heading, cap.value);
    }
    heading = unit_vector(angle_of(stay_inside(now, heading, cap.value)) + to_radians(slip));

    const bool uses_skill =
        is_alert && loadout.skill && !is_running(now.me.skill_cooldown) && wants_skill(now, *loadout.skill, is_brawler);
    // With no friction, thrust must cancel the present velocity as well as add the wanted one. Speed already
    // gained along the heading is kept, and a dash goes straight where the stick points.
    const float speed = std::max(cap.value, dot(now.me.velocity, heading));
    const float gain = now.tuning.input_accel * spec_.think_every.value;
    const Vec2 thrust = uses_skill ? heading : clamp_length((heading * speed - now.me.velocity) / gain, 1);
    Steer steer = Steer::towards(thrust * spec_.thrust);
    steer.skill = uses_skill;
    return steer;
  }

  std::optional<Command> send(const Steer& steer) {
    return std::exchange(sent_, steer) == steer ? std::nullopt : std::optional<Command>(steer);
  }

  BotSpec spec_;
  Rng rng_;
  std::deque<Sighting> sightings_;
  std::optional<Steer> sent_;
  Ticks wait_;
  Seconds lateness_;
};

}  // namespace

std::unique_ptr<TopBot> make_greedy_bot(const BotSpec& spec, Rng rng) { return std::make_unique<GreedyBot>(spec, rng); }

}  // namespace quarters::top
