// What a match starts from.
#pragma once

#include <vector>

#include "games/top/rules/rules.hpp"
#include "kernel/game.hpp"

namespace quarters::top {

/// In `teams`, the even seats play the odd ones.
QUARTERS_ENUM(Mode, duel, brawl, teams)

/// That options and the lobby offer. A setup may have as many as the ring can hold.
constexpr std::uint8_t most_seats = 8;

struct Setup {
  Seed seed;
  std::vector<Build> builds;  ///< By seat.
  Mode mode = Mode::duel;
  std::string arena;               ///< One of the tables', or empty.
  std::optional<Arena> own_arena;  ///< In its place. With neither, the ring is empty.
  std::vector<OwnPart> own_parts;  ///< Those that the builds use.
  std::string rival;               ///< In a fight of the Circuit.
  QUARTERS_FIELDS(Setup, seed, builds, mode, arena, own_arena, own_parts, rival)
};

/// The build that the seed gives a seat for which none was chosen.
Build draw_build(const Rules& rules, const Seed& seed, Seat seat);

/// Those of the parts that any of the builds uses.
std::vector<OwnPart> parts_in_use(const std::vector<OwnPart>& parts, const std::vector<Build>& builds);

std::vector<Option> options(const Rules& rules);
Setup make_setup(const Rules& rules, const Seed& seed, const Options& chosen);
Options options_of(const Rules& rules, const Setup& setup);
Verdict validate(const Rules& rules, const Setup& setup);
inline bool is_prearranged(const Setup& setup) { return setup.own_arena || !setup.own_parts.empty(); }

}  // namespace quarters::top
