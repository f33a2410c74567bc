// What lasts between matches: the player's builds, parts and arenas, their way up the Circuit, and their choices.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "games/top/rules/loadout.hpp"
#include "games/top/rules/setup.hpp"
#include "kernel/dials.hpp"
#include "kernel/names.hpp"
#include "kernel/roster.hpp"

namespace quarters::top {

struct State;

enum class BuildId : std::uint32_t {};

constexpr std::size_t most_builds = 24;
constexpr std::size_t most_own_parts = 60;
constexpr std::size_t most_own_arenas = 60;
constexpr std::size_t most_people = 4;

struct SavedBuild {
  BuildId id{};
  std::string name;
  Build parts;
  std::optional<Stats> stats;  ///< Cached when it is changed or loaded. Absent while one of its parts is gone.
  QUARTERS_FIELDS(SavedBuild, id, name, parts, stats)
};

struct OwnArena {
  std::string id;  ///< Marked as a Workshop part's is.
  Arena spec;

  static constexpr void fields(auto&& field) {
    field("id", &OwnArena::id, required);
    field("spec", &OwnArena::spec, required);
  }
};

struct SeatChoice {
  std::string bot;               ///< Empty for a person.
  std::optional<BuildId> build;  ///< Nothing for one drawn from the seed. The first seat has the player's own.
  QUARTERS_FIELDS(SeatChoice, bot, build)
};

QUARTERS_ENUM(Venue, circuit, quick_battle)

struct Profile {
  std::vector<SavedBuild> builds;  ///< Never empty.
  BuildId own{};
  std::vector<OwnPart> own_parts;
  std::vector<OwnArena> own_arenas;
  Venue venue = Venue::circuit;
  std::vector<std::string> beaten;  ///< The bots and rivals that have lost a match to this player.
  bool is_all_open = false;
  std::string rival;  ///< Empty for the first who is not yet beaten.

  // For a quick battle.
  Mode mode = Mode::duel;
  int crowd = 4;  ///< The seats, unless it is a duel.
  std::array<SeatChoice, most_seats> seats;
  std::string arena;  ///< One of the tables', one of its own, or empty for the open ring.

  static constexpr void fields(auto&& field) {
    field("builds", &Profile::builds);
    field("own", &Profile::own);
    field("own_parts", &Profile::own_parts);
    field("own_arenas", &Profile::own_arenas);
    field("venue", &Profile::venue);
    field("beaten", &Profile::beaten);
    field("is_all_open", &Profile::is_all_open);
    field("rival", &Profile::rival);
    field("mode", &Profile::mode);
    field("crowd", &Profile::crowd, within(3, most_seats));
    field("seats", &Profile::seats);
    field("arena", &Profile::arena);
  }

  [[nodiscard]] const SavedBuild* find(BuildId id) const;
  [[nodiscard]] const SavedBuild& own_build() const;
  [[nodiscard]] const OwnPart* own_part(std::string_view id) const;
  [[nodiscard]] const Arena* own_arena(std::string_view id) const;
  [[nodiscard]] bool has_beaten(std::string_view bot) const { return std::ranges::count(beaten, bot) > 0; }
  [[nodiscard]] std::size_t seat_count() const { return mode == Mode::duel ? 2 : static_cast<std::size_t>(crowd); }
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

struct PickVenue {
  Venue venue;
};

struct PickRival {
  std::string id;
};

struct OpenEverything {
  bool is_open;
};

struct PickMode {
  Mode mode;
  int crowd;
};

struct FillSeat {
  Seat seat;
  SeatChoice choice;
};

struct PickArena {
  std::string id;
};

/// The copy comes last among the player's parts.
struct CopyPart {
  Slot slot;
  std::string original;
  std::string name;
};

struct RenamePart {
  std::string id;
  std::string name;
};

/// The value is held to the dial's range.
struct SetDial {
  std::string id;
  std::string path;
  double value;
};

/// A build that has it is kept, and flagged.
struct DeletePart {
  std::string id;
};

/// In place of the player's own arena with that id, or else as a new one. Either way it is picked.
struct SaveArena {
  std::string id;
  Arena arena;
};

struct DeleteArena {
  std::string id;
};

}  // namespace meta

using MetaCommand =
    std::variant<meta::CopyBuild, meta::RenameBuild, meta::DeleteBuild, meta::FitPart, meta::PickOwn, meta::PickVenue,
                 meta::PickRival, meta::OpenEverything, meta::PickMode, meta::FillSeat, meta::PickArena, meta::CopyPart,
                 meta::RenamePart, meta::SetDial, meta::DeletePart, meta::SaveArena, meta::DeleteArena>;

std::optional<Stats> stats_of(const Rules& rules, const Build& build);
/// Those that make a difference to such a part.
std::vector<Dial> dials_of_part(Part& part);

/// The one who must be beaten before the part can be fitted; null if it is open.
const Rival* keeper_of(const Rules& rules, const Profile& profile, Slot slot, std::string_view part);
bool may_challenge(const Rules& rules, const Profile& profile, std::string_view rival);
/// Whom the Circuit's next fight is against. Null if the tables have no Circuit.
const Entry<Rival>* next_rival(const Rules& rules, const Profile& profile);
/// The quick battle's, or an empty one for the open ring.
Arena picked_arena(const Rules& rules, const Profile& profile);

Profile new_profile(const Rules& rules);
Verdict apply(const Rules& rules, Profile& profile, const MetaCommand& command);
/// The seed stands in for any part that is gone.
Setup make_setup(const Rules& rules, const Profile& profile, const Seed& seed);
std::vector<Player> players(const Rules& rules, const Profile& profile);
void absorb(const Rules& rules, Profile& profile, const State& finished, const std::vector<Player>& seated);

}  // namespace quarters::top
