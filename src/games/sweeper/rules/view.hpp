// All that the player may know: everything but where the mines are, and the dice.
#pragma once

#include "games/sweeper/rules/battlefield.hpp"
#include "games/sweeper/rules/steps.hpp"

namespace quarters::sweeper {

/// Each but the last is a stop point.
QUARTERS_ENUM(Phase, battle, victory, pick, route, shop, rest, event, over)

struct Node {
  int floor = 0;
  int lane = 0;
  Room room = Room::fight;
  std::vector<int> next;

  static constexpr void fields(auto&& field) {
    field("floor", &Node::floor, within(0, most_floors - 1));
    field("lane", &Node::lane, within(0, most_lanes - 1));
    field("room", &Node::room);
    field("next", &Node::next, any_figure);
  }
};

/// By floor and then by lane, from the entrance to the boss.
using Map = std::vector<Node>;

struct Waypoint {
  Room room = Room::fight;
  Health hp;  ///< On the way in.

  static constexpr void fields(auto&& field) {
    field("room", &Waypoint::room);
    field("hp", &Waypoint::hp, any_amount);
  }
};

struct Journey {
  int level = 0;
  Map map;
  std::vector<int> path;  ///< The nodes entered on this level.
  std::vector<Waypoint> trail;
  std::vector<Ref> met;  ///< Events.
  EnumMap<Origin, Health> wounds;

  static constexpr void fields(auto&& field) {
    field("level", &Journey::level, any_figure);
    field("map", &Journey::map, required);
    field("path", &Journey::path, any_figure);
    field("trail", &Journey::trail);
    field("met", &Journey::met);
    field("wounds", &Journey::wounds);
  }

  /// The nodes that can be entered next.
  [[nodiscard]] std::vector<int> ways_on() const { return path.empty() ? std::vector{0} : nth(map, path.back()).next; }
  /// Counted from 0 through all the levels.
  [[nodiscard]] int depth() const { return std::max(0, static_cast<int>(trail.size()) - 1); }
};

struct Offer {
  Shelf shelf = Shelf::relics;
  Ref id;
  Gold price;
  bool sold = false;

  static constexpr void fields(auto&& field) {
    field("shelf", &Offer::shelf);
    field("id", &Offer::id, required);
    field("price", &Offer::price, any_amount);
    field("sold", &Offer::sold);
  }
};

/// What is on the table at a stop point. It is drawn on arrival, so a reload shows the same.
struct Stop {
  Room room = Room::fight;
  std::vector<Offer> offers;
  std::optional<Ref> event;
  std::optional<std::array<int, 2>> result;  ///< The choice that was made, and its outcome.
  QUARTERS_FIELDS(Stop, room, offers, event, result)
};

/// How often an effect with a limit has fired.
struct Use {
  Shelf shelf = Shelf::relics;
  std::string id;
  int effect = 0;
  QUARTERS_FIELDS(Use, shelf, id, effect)
  bool operator==(const Use&) const = default;
};

struct Bucket {
  EnumMap<Tally, int> tallies;
  std::vector<Use> uses;  ///< Once for each time.
  QUARTERS_FIELDS(Bucket, tallies, uses)
};

struct View {
  Phase phase = Phase::battle;
  Health hp;
  Health max_hp;
  Points ap;
  Points reserve;
  Gold gold;
  int keystones = 0;
  Rows board;  ///< Empty outside a battle.
  std::vector<Enemy> enemies;
  Battle battle;

  Ref hero;
  int rank = 0;
  std::vector<Ref> relics;
  std::vector<Ref> feats;
  std::vector<std::string> locked;  ///< The relics and terrains that cannot turn up.
  Stats stats;                      ///< Derived from the tables, what is held and the hero's statuses.
  EnumMap<Scope, Bucket> counters;

  Journey journey;
  Stop stop;
  Steps news;  ///< What the last decision outside a battle did, or the settlement that ended the adventure.
  bool has_won = false;

  static constexpr void fields(auto&& field) {
    field("phase", &View::phase);
    field("hp", &View::hp, any_amount);
    field("max_hp", &View::max_hp, within(1, most_amount));
    field("ap", &View::ap, within(0, most_stat));
    field("reserve", &View::reserve, within(0, most_stat));
    field("gold", &View::gold, any_amount);
    field("keystones", &View::keystones, any_amount);
    field("board", &View::board);
    field("enemies", &View::enemies);
    field("battle", &View::battle);
    field("hero", &View::hero, required);
    field("rank", &View::rank, any_figure);
    field("relics", &View::relics);
    field("feats", &View::feats);
    field("locked", &View::locked);
    field("stats", &View::stats, required);
    field("counters", &View::counters);
    field("journey", &View::journey, required);
    field("stop", &View::stop);
    field("news", &View::news);
    field("has_won", &View::has_won);
  }

  [[nodiscard]] int tally(Tally what, Scope in = Scope::round) const { return counters[in].tallies[what]; }
  void count(Tally what, int more = 1) {
    for (Bucket& bucket : counters.items) {
      add(bucket.tallies[what], more);
    }
  }

  [[nodiscard]] int enemies_alive() const { return static_cast<int>(std::ranges::count_if(enemies, &Enemy::is_alive)); }
  [[nodiscard]] bool is_locked(std::string_view id) const { return std::ranges::find(locked, id) != locked.end(); }

  // For these there must be a board.

  [[nodiscard]] Size size() const { return minefield::size_of(board); }
  [[nodiscard]] char at(Spot spot) const { return minefield::cell(board, spot); }
  [[nodiscard]] bool is_covered(Spot spot) const { return at(spot) == glyph::covered; }
  [[nodiscard]] int round() const { return tally(Tally::rounds, Scope::battle); }
};

inline bool holds(const std::vector<Spot>& spots, Spot at) { return std::ranges::find(spots, at) != spots.end(); }

}  // namespace quarters::sweeper
