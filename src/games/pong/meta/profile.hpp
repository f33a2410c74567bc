// What lasts between matches: the players' names, and their choice of format and opponent.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "games/pong/rules/view.hpp"
#include "kernel/names.hpp"
#include "kernel/roster.hpp"

namespace quarters::pong {

struct State;

struct Profile {
  Format format = Format::quick;
  std::string opponent;             ///< A bot, or empty for a second person.
  BySeat<std::string> names;        ///< Of the people. Empty where the game should choose one.
  std::vector<std::string> beaten;  ///< The bots that have lost a match to this player.
  QUARTERS_FIELDS(Profile, format, opponent, names, beaten)
};

namespace meta {

struct PickFormat {
  Format format;
};

struct PickOpponent {
  std::string bot;
};

/// The name is kept as typed, but a blank one becomes empty.
struct SetName {
  Seat seat;
  std::string name;
};

}  // namespace meta

using MetaCommand = std::variant<meta::PickFormat, meta::PickOpponent, meta::SetName>;

Profile new_profile(const Rules& rules);
Verdict apply(const Rules& rules, Profile& profile, const MetaCommand& command);
Setup make_setup(const Rules& rules, const Profile& profile, const Seed& seed);
std::vector<Player> players(const Rules& rules, const Profile& profile);
void absorb(const Rules& rules, Profile& profile, const State& finished, const std::vector<Player>& seated);

}  // namespace quarters::pong
