// What lasts between games: the board that the player last asked for.
#pragma once

#include <variant>

#include "games/mines/rules/setup.hpp"

namespace quarters::mines {

struct State;

constexpr int shortest_custom_side = 4;
/// The first click needs room for an opening.
constexpr int most_custom_mines(Size size) { return size.area() - 9; }

struct Profile {
  std::string size;  ///< A standard size, or empty for the custom one.
  Shape custom{.size = {24, 20}, .mines = 100};
  Start start = Start::no_guess;
  bool is_marked = false;
  QUARTERS_FIELDS(Profile, size, custom, start, is_marked)
};

namespace meta {

struct PickSize {
  std::string id;
};

/// Also picks it. The mines are cut down to what fits beside any opening.
struct SetCustom {
  Shape shape;
};

struct PickStart {
  Start start;
};

struct MarkFirstClick {
  bool is_marked;
};

}  // namespace meta

using MetaCommand = std::variant<meta::PickSize, meta::SetCustom, meta::PickStart, meta::MarkFirstClick>;

Profile new_profile(const Rules& rules);
Verdict apply(const Rules& rules, Profile& profile, const MetaCommand& command);
Shape shape_of(const Rules& rules, const Profile& profile);
Setup make_setup(const Rules& rules, const Profile& profile, const Seed& seed);
inline std::vector<Player> players(const Rules& /*rules*/, const Profile& /*profile*/) { return {Player{}}; }
/// Nothing is unlocked, and the arcade's records keep the times.
inline void absorb(const Rules& /*rules*/, Profile& /*profile*/, const State& /*finished*/,
                   const std::vector<Player>& /*seated*/) {}

}  // namespace quarters::mines
