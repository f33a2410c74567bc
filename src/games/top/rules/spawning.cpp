// Brings obstacles, an arena's pieces and clones into the ring.
#include "games/top/rules/systems.hpp"

namespace quarters::top {

const Obstacle* place_obstacle(State& state, const ObstacleSpec& spec, Vec2 position, Vec2 facing, const Top* owner) {
  View& world = state.world;
  if (world.obstacles.size() == most_obstacles) {
    ++state.pipeline->dropped[event::Cap::obstacles];
    return nullptr;
  }
  return &world.obstacles.emplace_back(
      Obstacle{.id = state.entities.create(),
               .owner = owner != nullptr ? std::optional(owner->id) : std::nullopt,
               .seat = owner != nullptr ? std::optional(owner->seat) : std::nullopt,
               .position = position,
               .facing = facing,
               .spec = spec,
               .spawned_at = world.clock,
               .expires_at = spec.lifetime ? world.clock + world.ticks(*spec.lifetime) : never,
               .is_forming = spec.is_lasting_solid()});
}

void raise_pieces(State& state, Sink& out) {
  const View& world = state.world;
  if (!world.arena) {
    return;
  }
  for (const Piece& piece : world.arena->pieces) {
    const Ticks since = world.clock - world.ticks(piece.appears_at);
    const bool returns =
        piece.returns_every && since > Ticks{} && since.value % world.ticks(*piece.returns_every).value == 0;
    if (since != Ticks{} && !returns) {
      continue;
    }
    if (const Obstacle* raised =
            place_obstacle(state, piece.obstacle, piece.position, piece.outline().facing, nullptr)) {
      out.emit(event::ObstacleSpawned{.id = raised->id});
    }
  }
}

void dismiss_clone(Top& clone, Sink& out) {
  if (!std::exchange(clone.out, true)) {
    out.emit(
        event::Despawned{.id = clone.id, .thing = event::Thing::clone, .seat = clone.seat, .point = clone.position});
  }
}

void spawn_clone(State& state, Seat seat, const Clone& spec, Sink& out) {
  View& world = state.world;
  for (Top& clone : std::span(world.tops).subspan(world.seats())) {
    if (clone.seat == seat) {
      dismiss_clone(clone, out);
    }
  }
  const Top& owner = world.tops[index(seat)];
  if (world.tops.size() == most_tops) {
    ++state.pipeline->dropped[event::Cap::tops];
    return;
  }
  const Vec2 way = world.way_to_rival(owner, {});
  const Top& clone = world.tops.emplace_back(Top{.id = state.entities.create(),
                                                 .seat = seat,
                                                 .position = owner.position,
                                                 .velocity = way * world.stats(owner).move_speed.value,
                                                 .radius = owner.radius,
                                                 .spin = owner.spin * spec.spin_share,
                                                 .angle = owner.angle,
                                                 .gun = {.aim = owner.angle},
                                                 .clone_left = world.ticks(spec.lifetime)});
  out.emit(event::Cloned{.src = world.tops[index(seat)].id, .id = clone.id, .spin = clone.spin});
}

void clear_spent_clones(State& state) {
  std::vector<Top>& tops = state.world.tops;
  for (std::size_t at = tops.size(); at-- > state.world.seats();) {
    if (tops[at].out) {
      state.entities.destroy(tops[at].id);
      tops.erase(tops.begin() + static_cast<std::ptrdiff_t>(at));
    }
  }
}

}  // namespace quarters::top
