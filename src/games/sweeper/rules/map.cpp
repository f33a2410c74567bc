#include "games/sweeper/rules/map.hpp"

#include <numeric>
#include <set>

#include "kernel/lottery.hpp"

namespace quarters::sweeper {
namespace {

/// From a lane on that floor to a lane on the next.
struct Passage {
  int floor = 0;
  int from = 0;
  int to = 0;
  auto operator<=>(const Passage&) const = default;
};

std::set<Passage> dig_passages(const MapTuning& tuning, Rng& rng) {
  std::vector<int> starts(static_cast<std::size_t>(tuning.lanes));
  std::iota(starts.begin(), starts.end(), 0);
  rng.shuffle(std::span(starts));
  std::set<Passage> passages;
  for (int path = 0; path < tuning.paths; ++path) {
    int lane = nth(starts, path % tuning.lanes);
    passages.insert({0, 0, lane});
    for (int floor = 1; floor < tuning.floors - 2; ++floor) {
      int to = std::clamp(lane + static_cast<int>(rng.below(3)) - 1, 0, tuning.lanes - 1);
      to = passages.contains({floor, to, lane}) ? lane : to;
      passages.insert({floor, std::exchange(lane, to), to});
    }
    passages.insert({tuning.floors - 2, lane, 0});
  }
  return passages;
}

Map join_up(const std::set<Passage>& passages, int floors) {
  Map map;
  for (const Passage& passage : passages) {
    if (map.empty() || map.back().floor != passage.floor || map.back().lane != passage.from) {
      map.push_back({.floor = passage.floor, .lane = passage.from});
    }
  }
  map.push_back({.floor = floors - 1});
  const auto node_at = [&](int floor, int lane) {
    return std::ranges::find_if(map, [&](const Node& node) { return node.floor == floor && node.lane == lane; });
  };
  for (const Passage& passage : passages) {
    node_at(passage.floor, passage.from)
        ->next.push_back(static_cast<int>(node_at(passage.floor + 1, passage.to) - map.begin()));
  }
  return map;
}

Room draw_room(const MapTuning& tuning, const Map& map, int place, Rng& rng) {
  const int floor = nth(map, place).floor;
  if (floor == 0) {
    return Room::fight;
  }
  if (floor >= tuning.floors - 2) {
    return floor == tuning.floors - 1 ? Room::boss : Room::rest;
  }
  if (floor == tuning.treasure_floor) {
    return Room::treasure;
  }
  EnumMap<Room, int> weights = tuning.weights;
  for (const Room special : {Room::elite, Room::shop, Room::rest}) {
    weights[special] *= floor >= tuning.first_special_floor ? 1 : 0;
  }
  weights[Room::rest] *= floor < tuning.floors - 3 ? 1 : 0;
  for (const Node& parent : map) {
    if (std::ranges::count(parent.next, place) == 0) {
      continue;
    }
    weights[parent.room] *= parent.room == Room::fight || parent.room == Room::event ? 1 : 0;
    // A fork between two rooms of one kind is hardly a choice.
    for (const int sibling : parent.next) {
      weights[nth(map, sibling).room] /= sibling < place ? tuning.twin_rarity : 1;
    }
  }
  static constexpr auto rooms = all_of<Room>();
  const Room* drawn = draw_lot(rng, rooms, [&](Room room) { return weights[room]; });
  return drawn != nullptr ? *drawn : Room::fight;
}

}  // namespace

Map draw_map(const MapTuning& tuning, Rng& rng) {
  Map map = join_up(dig_passages(tuning, rng), tuning.floors);
  const auto lacks = [&](Room room) {
    return tuning.weights[room] > 0 && std::ranges::count(map, room, &Node::room) == 0;
  };
  // A small map may have no room for every kind.
  constexpr int most_tries = 20;
  for (int tries = 0; tries == 0 || (tries < most_tries && std::ranges::any_of(all_of<Room>(), lacks)); ++tries) {
    for (int place = 0; has_place(map, place); ++place) {
      nth(map, place).room = draw_room(tuning, map, place, rng);
    }
  }
  return map;
}

}  // namespace quarters::sweeper
