// What lasts between matches: the player's builds and their choice of opponent.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "games/top/rules/loadout.hpp"
#include "games/top/rules/setup.hpp"
#include "kernel/roster.hpp"

namespace quarters::top {

struct State;

enum class BuildId : std::uint32_t {};

constexpr std::size_t most_builds = 24;
constexpr std::size_t longest_build_name = 24;

struct SavedBuild {
  BuildId id{};
  std::string name;
  Build parts;
  std::optional<Stats> stats;  ///< Cached when it is changed or loaded. Absent while one of its parts is gone.
  QUARTERS_FIELDS(SavedBuild, id, name, parts, stats)
};

struct Profile {
  std::vector<SavedBuild> builds;  ///< Never empty.
  BuildId own{};
  std::optional<BuildId> rivals;    ///< The rival's build, or nothing for one drawn from the seed.
  std::string opponent;             ///< A bot, or empty for a second person.
  std::vector<std::string> beaten;  ///< The bots that have lost a match to this player.
  QUARTERS_FIELDS(Profile, builds, own, rivals, opponent, beaten)

  [[nodiscard]] const SavedBuild* find(BuildId id) const;
  [[nodiscard]] const SavedBuild& own_build() const;
};

namespace meta {

/// Adds a copy of the player's present build, and picks it.
struct CopyBuild {
  std::string name;
};

struct RenameBuild {
  BuildId id;
  std::string name;
};

struct DeleteBuild {
  BuildId id;
};

struct FitPart {
  BuildId id;
  Slot slot;
  std::string part;
};

struct PickOwn {
  BuildId id;
};

struct PickRivals {
  std::optional<BuildId> id;
};

struct PickOpponent {
  std::string bot;
};

}  // namespace meta

using MetaCommand = std::variant<meta::CopyBuild, meta::RenameBuild, meta::DeleteBuild, meta::FitPart, meta::PickOwn,
                                 meta::PickRivals, meta::PickOpponent>;

std::optional<Stats> stats_of(const Rules& rules, const Build& build);

Profile new_profile(const Rules& rules);
Verdict apply(const Rules& rules, Profile& profile, const MetaCommand& command);
/// The seed stands in for any part that is gone.
Setup make_setup(const Rules& rules, const Profile& profile, const Seed& seed);
std::vector<Player> players(const Rules& rules, const Profile& profile);
void absorb(const Rules& rules, Profile& profile, const State& finished, const std::vector<Player>& seated);

}  // namespace quarters::top
