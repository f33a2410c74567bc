// What a competent player would do at one moment, from what they believe about it.
#pragma once

#include "games/top/rules/command.hpp"
#include "games/top/rules/geometry.hpp"
#include "games/top/rules/view.hpp"

namespace quarters::top {

struct Sighting {
  Vec2 position;
  Vec2 velocity;
};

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
  [[nodiscard]] Speed cruise() const { return thrust_cap(tuning, world, me) * spec.thrust; }
};

struct Plan {
  Vec2 heading;
  bool uses_skill = false;
};

/// One who is not alert overlooks mines, zones and the skill.
Plan obvious_plan(const Situation& now, bool is_alert);
Steer carry_out(const Situation& now, const Plan& plan);
/// `lateness` is how far off its finger is, in either direction.
bool wants_fire(const Situation& now, Seconds lateness);

/// The heading nearest to the wanted one that keeps off the wall and the solids and, if alert, the hazards.
Vec2 find_way(const Situation& now, Vec2 wanted, bool is_alert);
bool is_shot_blocked(const Situation& now);

/// The plan that does best when each is played out under the real rules. The longer the lull since it last hurt its
/// rival, the more it will risk to attack.
Plan rehearsed_plan(const Rules& rules, const Situation& now, Seconds lull, Rng& rng);

}  // namespace quarters::top
