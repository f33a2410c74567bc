// The camp: what lasts between adventures. Keystones buy variety, and never strength.
#pragma once

#include <variant>

#include "games/sweeper/rules/setup.hpp"

namespace quarters::sweeper {

struct State;

struct Profile {
  std::string hero;  ///< One that is gone, or locked again, gives way to the first.
  int rank = 0;
  bool wants_tutorial = true;
  bool unlocks_all = false;  ///< While it is on, no rank is opened.
  int keystones = 0;
  int ranks_won = 0;
  std::vector<std::string> unlocked;  ///< Kept even if their tables are gone, so that removing a mod loses nothing.

  static constexpr void fields(auto&& field) {
    field("hero", &Profile::hero);
    field("rank", &Profile::rank, any_figure);
    field("wants_tutorial", &Profile::wants_tutorial);
    field("unlocks_all", &Profile::unlocks_all);
    field("keystones", &Profile::keystones, any_amount);
    field("ranks_won", &Profile::ranks_won, any_amount);
    field("unlocked", &Profile::unlocked);
  }

  /// A hero, a relic or a terrain of that price.
  [[nodiscard]] bool has(std::string_view id, int price) const {
    return price == 0 || unlocks_all || std::ranges::find(unlocked, id) != unlocked.end();
  }
  [[nodiscard]] bool has_rank(int which) const { return unlocks_all || which <= ranks_won; }
};

namespace meta {

struct Unlock {
  std::string id;
};

struct PickHero {
  std::string id;
};

struct PickRank {
  int rank = 0;
};

struct Switch {
  bool Profile::* which = nullptr;
  bool is_on = false;
};

}  // namespace meta

using MetaCommand = std::variant<meta::Unlock, meta::PickHero, meta::PickRank, meta::Switch>;

Profile new_profile(const Rules& rules);
Verdict apply(const Rules& rules, Profile& profile, const MetaCommand& command);
Setup make_setup(const Rules& rules, const Profile& profile, const Seed& seed);
inline std::vector<Player> players(const Rules& /*rules*/, const Profile& /*profile*/) { return {Player{}}; }
void absorb(const Rules& rules, Profile& profile, const State& finished, const std::vector<Player>& seated);

}  // namespace quarters::sweeper
