// What lasts between runs: what is unlocked, what has been discovered, and what the next run starts with.
#pragma once

#include <variant>

#include "games/pour/rules/view.hpp"

namespace quarters::pour {

struct State;

struct Profile {
  std::string deck;  ///< One that is gone, or locked again, gives way to the first.
  std::string beaker;
  int stake = 1;
  bool wants_tutorial = true;
  bool unlocks_all = false;  ///< While it is on, nothing is achieved and no stake is opened.
  bool keeps_telemetry = false;

  int insight = 0;
  int stakes_won = 0;
  EnumMap<Feat, double> feats;
  Ids reactions;
  Ids catalysts;
  Ids bosses;

  static constexpr void fields(auto&& field) {
    field("deck", &Profile::deck);
    field("beaker", &Profile::beaker);
    field("stake", &Profile::stake, within(1, 1e6));
    field("wants_tutorial", &Profile::wants_tutorial);
    field("unlocks_all", &Profile::unlocks_all);
    field("keeps_telemetry", &Profile::keeps_telemetry);
    field("insight", &Profile::insight, any_tally);
    field("stakes_won", &Profile::stakes_won, within(0, 1e6));
    field("feats", &Profile::feats);
    field("reactions", &Profile::reactions);
    field("catalysts", &Profile::catalysts);
    field("bosses", &Profile::bosses);
  }
};

namespace meta {

/// A deck, a beaker or a stake.
struct Choose {
  Shelf shelf{};
  std::string id;
};

struct Switch {
  bool Profile::* which = nullptr;
  bool is_on = false;
};

}  // namespace meta

using MetaCommand = std::variant<meta::Choose, meta::Switch>;

/// For an entry of the decks, the beakers or the stakes.
bool is_unlocked(const Rules& rules, const Profile& profile, Shelf shelf, std::size_t place);
bool is_unlocked(const Profile& profile, const ArchetypeSpec& archetype);
bool knows_reaction(const Profile& profile, std::string_view reaction);
/// Whether it has been met, in a reaction or in the first deck.
bool knows_material(const Rules& rules, const Profile& profile, std::size_t material);

int insight_from(const Rules& rules, const View& finished);
void learn_from(const Rules& rules, Profile& profile, const View& finished);

Profile new_profile(const Rules& rules);
Verdict apply(const Rules& rules, Profile& profile, const MetaCommand& command);
Setup make_setup(const Rules& rules, const Profile& profile, const Seed& seed);
std::vector<Player> players(const Rules& rules, const Profile& profile);
void absorb(const Rules& rules, Profile& profile, const State& finished, const std::vector<Player>& seated);

}  // namespace quarters::pour
