// What must hold of any state. Each field's own range is held by its field list.
#include <algorithm>

#include "games/top/rules/state.hpp"

namespace quarters::top {
namespace {

bool seats_agree(const State& state) {
  const std::size_t seats = state.world.loadouts.size();
  const auto fits = [&](const RoundLog& round) {
    return round.seats.size() == seats && (!round.winner || index(*round.winner) < seats);
  };
  return seats >= 2 && seats <= most_tops && state.world.tops.size() >= seats && state.world.tops.size() <= most_tops &&
         state.intents.size() == seats && state.log.size() == seats && std::ranges::all_of(state.world.rounds, fits);
}

bool rounds_agree(const View& world) {
  const bool has_ended = world.phase == Phase::round_over;
  return std::ssize(world.rounds) == world.round - (has_ended ? 0 : 1) && (has_ended || !world.is_over) &&
         (world.phase == Phase::fight || world.projectiles.empty());
}

/// Nothing, or the top of a seat.
bool is_an_owner(const View& world, std::optional<EntityId> id, std::optional<Seat> seat = std::nullopt) {
  const Top* owner = id ? world.find_top(*id) : nullptr;
  return owner != nullptr ? !owner->is_clone() && owner->seat == seat.value_or(owner->seat) : !id && !seat;
}

bool is_sound(const State& state, const Top& top) {
  const View& world = state.world;
  const auto at = static_cast<std::size_t>(&top - world.tops.data());
  if (index(top.seat) >= world.seats() || world.find_top(top.id) != &top ||
      !std::ranges::all_of(top.statuses, [&](const ActiveStatus& held) { return is_an_owner(world, held.source); })) {
    return false;
  }
  if (at >= world.seats()) {
    return top.is_clone() && top.hook_cooldowns.empty() && (top.out || world.phase == Phase::fight);
  }
  return !top.is_clone() && top.seat == seat_at(at) && top.hook_cooldowns.size() == world.loadout(top).hooks.size() &&
         top.out == (top.spin == Spin{});
}

template <class Thing>
bool all_are_owned(const State& state, const std::vector<Thing>& things, std::size_t most) {
  return things.size() <= most && std::ranges::all_of(things, [&](const Thing& thing) {
           return is_an_owner(state.world, thing.owner, thing.seat);
         });
}

std::vector<EntityId> ids_in(const View& world) {
  std::vector<EntityId> ids;
  std::ranges::transform(world.tops, std::back_inserter(ids), &Top::id);
  std::ranges::transform(world.projectiles, std::back_inserter(ids), &Projectile::id);
  std::ranges::transform(world.obstacles, std::back_inserter(ids), &Obstacle::id);
  return ids;
}

bool is_in_the_clear(const View& world, const Top& top) {
  const auto traps = [&](const Obstacle& obstacle) {
    return obstacle.spec.is_lasting_solid() && !obstacle.is_forming && world.affects(obstacle, top.seat) &&
           obstacle.outline().distance(top.position) < top.radius - overlap_slack;
  };
  return Metres{length(top.position)} + top.radius <= world.arena_radius + overlap_slack &&
         (top.out || std::ranges::none_of(world.obstacles, traps));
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
  if (!state.entities.is_sound(ids_in(world)) ||
      !std::ranges::all_of(world.tops, [&](const Top& top) { return is_sound(state, top); })) {
    return Verdict::refuse("an id, or a top's seat, spin or effects, do not fit the match");
  }
  if (!all_are_owned(state, world.projectiles, most_projectiles) ||
      !all_are_owned(state, world.obstacles, most_obstacles)) {
    return Verdict::refuse("a shot or obstacle has no owner, or there are more than 4,096 shots or 64 obstacles");
  }
  if (!std::ranges::all_of(world.obstacles,
                           [](const Obstacle& any) { return std::abs(length(any.facing) - 1) < 0.01F; })) {
    return Verdict::refuse("an obstacle faces no way");
  }
  return std::ranges::all_of(world.tops, [&](const Top& top) { return is_in_the_clear(world, top); })
             ? Verdict::accept()
             : Verdict::refuse("a top is outside the ring, or inside a solid");
}

}  // namespace quarters::top
