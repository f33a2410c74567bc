// What must hold of any state. Each field's own range is held by its field list.
#include <algorithm>

#include "games/top/rules/state.hpp"

namespace quarters::top {
namespace {

/// Rounding may leave a top this far past the wall.
constexpr Metres slack{0.001F};

bool seats_agree(const State& state) {
  const std::size_t seats = state.world.loadouts.size();
  const auto fits = [&](const RoundLog& round) {
    return round.seats.size() == seats && (!round.winner || index(*round.winner) < seats);
  };
  return seats >= 2 && seats <= most_tops && state.world.tops.size() == seats && state.intents.size() == seats &&
         state.log.size() == seats && std::ranges::all_of(state.world.rounds, fits);
}

bool rounds_agree(const View& world) {
  const bool has_ended = world.phase == Phase::round_over;
  return std::ssize(world.rounds) == world.round - (has_ended ? 0 : 1) && (has_ended || !world.is_over) &&
         (world.phase == Phase::fight || (world.projectiles.empty() && world.obstacles.empty()));
}

bool tops_are_sound(const State& state) {
  const View& world = state.world;
  for (std::size_t at = 0; at < world.tops.size(); ++at) {
    const Top& top = world.tops[at];
    if (top.seat != seat_at(at) || (at > 0 && top.id <= world.tops[at - 1].id) || !state.entities.is_alive(top.id) ||
        top.hook_cooldowns.size() != world.loadout(top).hooks.size() || top.out != (top.spin == Spin{})) {
      return false;
    }
  }
  return std::ranges::all_of(world.tops, [&](const Top& top) {
    return std::ranges::all_of(top.statuses,
                               [&](const ActiveStatus& held) { return world.find_top(held.source) != nullptr; });
  });
}

template <class Thing>
bool all_are_owned(const State& state, const std::vector<Thing>& things, std::size_t most) {
  return things.size() <= most && std::ranges::all_of(things, [&](const Thing& thing) {
           const Top* owner = state.world.find_top(thing.owner);
           return owner != nullptr && owner->seat == thing.seat && state.entities.is_alive(thing.id);
         });
}

}  // namespace

Verdict validate(const Rules& /*rules*/, const State& state) {
  const View& world = state.world;
  if (!seats_agree(state)) {
    return Verdict::refuse("the match's lists disagree on its seats, of which there are 2 to 64");
  }
  if (!rounds_agree(world)) {
    return Verdict::refuse("the match's rounds do not fit its phase");
  }
  if (!state.entities.is_sound() || !tops_are_sound(state)) {
    return Verdict::refuse("a top's id, seat, spin or effects do not fit the match");
  }
  if (!all_are_owned(state, world.projectiles, most_projectiles) ||
      !all_are_owned(state, world.obstacles, most_obstacles)) {
    return Verdict::refuse("a shot or obstacle has no owner, or there are more than 4,096 shots or 64 obstacles");
  }
  const auto is_inside = [&](const Top& top) {
    return Metres{length(top.position)} + top.radius <= world.arena_radius + slack;
  };
  return std::ranges::all_of(world.tops, is_inside) ? Verdict::accept() : Verdict::refuse("a top is outside the ring");
}

}  // namespace quarters::top
