#include "games/top/rules/view.hpp"

#include <algorithm>

#include "kernel/maths.hpp"

namespace quarters::top {

int View::wins(Seat whose) const {
  return static_cast<int>(std::ranges::count(rounds, std::optional(side_of(whose)), &RoundLog::winner));
}

std::optional<Seat> View::leader() const {
  std::optional<Seat> best;
  int most = 0;
  for (std::size_t at = 0; at < sides(); ++at) {
    const int count = wins(seat_at(at));
    if (count >= most) {
      best = count > most ? std::optional(seat_at(at)) : std::nullopt;
      most = count;
    }
  }
  for (auto latest = rounds.rbegin(); !best && sides() > 2 && latest != rounds.rend(); ++latest) {
    best = latest->winner && wins(latest->winner.value_or(Seat{})) == most ? latest->winner : std::nullopt;
  }
  return best;
}

const Top* View::find_top(EntityId id) const {
  // The seats' tops are the first entities of a match.
  if (const auto at = static_cast<std::size_t>(id); at < tops.size() && tops[at].id == id) {
    return &tops[at];
  }
  const auto found = std::ranges::find(tops, id, &Top::id);
  return found != tops.end() ? &*found : nullptr;
}

bool View::holds(const Obstacle& obstacle, const Top& top) const {
  return !obstacle.is_forming && clock < obstacle.expires_at && affects(obstacle, top.seat) &&
         obstacle.outline().distance(top.position) < Metres{};
}

const Top* View::nearest_rival(const Top& top) const {
  const Top* nearest = nullptr;
  float least = 0;
  for (const Top& other : tops) {
    const float distance = length_squared(other.position - top.position);
    if (!other.out && are_rivals(other.seat, top.seat) && (nearest == nullptr || distance < least)) {
      nearest = &other;
      least = distance;
    }
  }
  return nearest;
}

Radians turn_per_tick(const Tuning& tuning, const View& world, const Top& top) {
  const float share = tuning.spent_turn_share + ((1 - tuning.spent_turn_share) * world.spin_share(top));
  return full_turn * world.stats(top).spin_rate * (tuning.turns_per_sec * share * world.dt.value);
}

Speed thrust_cap(const Tuning& tuning, const View& world, const Top& top) {
  const Speed boosted = world.stats(top).move_speed * top.status_factor(&StatusSpec::move_speed);
  return std::min(boosted, tuning.max_speed) * (1 - top.strongest_slow().ratio);
}

Vec2 View::way_to_rival(const Top& top, Vec2 if_there_is_none) const {
  const Top* nearest = nearest_rival(top);
  return direction_or(nearest != nullptr ? nearest->position - top.position : Vec2{}, if_there_is_none);
}

}  // namespace quarters::top
