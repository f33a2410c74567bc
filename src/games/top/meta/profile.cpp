#include "games/top/meta/profile.hpp"

#include <algorithm>

#include "games/top/rules/state.hpp"
#include "kernel/roster.hpp"

namespace quarters::top {
namespace {

Build playable(const Rules& rules, const Profile& profile, const SavedBuild* saved, const Seed& seed, Seat seat) {
  Build build = draw_build(rules, seed, seat);
  for (const Slot slot : all_of<Slot>()) {
    if (saved != nullptr &&
        (rules.part(saved->parts, slot) != nullptr || profile.own_part(saved->parts[slot]) != nullptr)) {
      build[slot] = saved->parts[slot];
    }
  }
  return build;
}

const Entry<Rival>* circuit_fight(const Rules& rules, const Profile& profile) {
  return profile.venue == Venue::circuit ? next_rival(rules, profile) : nullptr;
}

}  // namespace

const SavedBuild* Profile::find(BuildId id) const {
  const auto found = std::ranges::find(builds, id, &SavedBuild::id);
  return found == builds.end() ? nullptr : &*found;
}

const SavedBuild& Profile::own_build() const {
  const SavedBuild* build = find(own);
  return build != nullptr ? *build : builds.front();
}

const OwnPart* Profile::own_part(std::string_view id) const {
  const auto found = std::ranges::find(own_parts, id, &OwnPart::id);
  return found == own_parts.end() ? nullptr : &*found;
}

const Arena* Profile::own_arena(std::string_view id) const {
  const auto found = std::ranges::find(own_arenas, id, &OwnArena::id);
  return found == own_arenas.end() ? nullptr : &found->spec;
}

std::optional<Stats> stats_of(const Rules& rules, const Build& build) {
  return rules.missing_part(build) ? std::nullopt
                                   : std::optional(effective_stats(rules.tuning, parts_of(rules, build).items));
}

std::vector<Dial> dials_of_part(Part& part) {
  std::vector<Dial> dials = dials_of(part);
  std::erase_if(dials, [&](const Dial& dial) {
    const bool shapes_a_shot = dial.key() == "pellets" || dial.key() == "spread";
    return (shapes_a_shot && dial.path.starts_with("hooks.") && !dial.path.starts_with("hooks.on_fire_projectile")) ||
           (dial.key() == "turn_rate" && part.ranged && part.ranged->aim == AimMode::follow_spin);
  });
  // What the part is for comes before the long list of what it might modify.
  put_last(dials, [](const Dial& dial) { return dial.path.starts_with("stats.") || dial.path == "control_reduction"; });
  return dials;
}

const Rival* keeper_of(const Rules& rules, const Profile& profile, Slot slot, std::string_view part) {
  for (const auto& [id, rival] : rules.circuit.entries) {
    if (std::ranges::count(rival.unlocks[slot], part) > 0) {
      return profile.is_all_open || profile.has_beaten(id) ? nullptr : &rival;
    }
  }
  return nullptr;
}

bool may_challenge(const Rules& rules, const Profile& profile, std::string_view rival) {
  const std::size_t place = rules.circuit.place_of(rival);
  return place < rules.circuit.entries.size() && (place == 0 || profile.is_all_open || profile.has_beaten(rival) ||
                                                  profile.has_beaten(rules.circuit.entries[place - 1].id));
}

const Entry<Rival>* next_rival(const Rules& rules, const Profile& profile) {
  const std::vector<Entry<Rival>>& all = rules.circuit.entries;
  if (may_challenge(rules, profile, profile.rival)) {
    return &all[rules.circuit.place_of(profile.rival)];
  }
  const auto unbeaten = std::ranges::find_if(all, [&](const Entry<Rival>& one) { return !profile.has_beaten(one.id); });
  if (unbeaten != all.end()) {
    return &*unbeaten;
  }
  return all.empty() ? nullptr : &all.back();
}

Arena picked_arena(const Rules& rules, const Profile& profile) {
  for (const Arena* found : {profile.own_arena(profile.arena), rules.arenas.find(profile.arena)}) {
    if (found != nullptr) {
      return *found;
    }
  }
  return {.radius = std::clamp(rules.tuning.arena_radius, smallest_arena, largest_arena)};
}

Profile new_profile(const Rules& rules) {
  Profile profile;
  for (SeatChoice& seat : std::span(profile.seats).subspan(1)) {
    seat.bot = offered_bots(rules).front();
  }
  for (const Entry<Preset>& preset : rules.builds.entries) {
    profile.builds.push_back({.id = BuildId{static_cast<std::uint32_t>(profile.builds.size() + 1)},
                              .name = preset.spec.name,
                              .parts = preset.spec.parts,
                              .stats = stats_of(rules, preset.spec.parts)});
  }
  profile.own = profile.builds.front().id;
  return profile;
}

Setup make_setup(const Rules& rules, const Profile& profile, const Seed& seed) {
  Setup setup{.seed = seed, .builds = {playable(rules, profile, &profile.own_build(), seed, Seat{0})}};
  if (const Entry<Rival>* rival = circuit_fight(rules, profile)) {
    setup.builds.push_back(rival->spec.parts);
    setup.arena = rival->spec.arena;
    setup.rival = rival->id;
  } else {
    setup.mode = profile.mode;
    for (std::size_t at = 1; at < profile.seat_count(); ++at) {
      const std::optional<BuildId> chosen = profile.seats[at].build;
      setup.builds.push_back(playable(rules, profile, chosen ? profile.find(*chosen) : nullptr, seed, seat_at(at)));
    }
    if (const Arena* own = profile.own_arena(profile.arena)) {
      setup.own_arena = *own;
    } else if (rules.arenas.find(profile.arena) != nullptr) {
      setup.arena = profile.arena;
    }
  }
  setup.own_parts = parts_in_use(profile.own_parts, setup.builds);
  return setup;
}

std::vector<Player> players(const Rules& rules, const Profile& profile) {
  if (const Entry<Rival>* rival = circuit_fight(rules, profile)) {
    return {Player{}, Player{.bot = rival->id}};
  }
  std::vector<Player> seated;
  for (const SeatChoice& seat : std::span(profile.seats).first(profile.seat_count())) {
    const bool is_gone = !seat.bot.empty() && rules.bots.find(seat.bot) == nullptr;
    seated.push_back({.bot = is_gone ? std::string(offered_bots(rules).front()) : seat.bot});
  }
  return seated;
}

void absorb(const Rules& /*rules*/, Profile& profile, const State& finished, const std::vector<Player>& seated) {
  if (finished.world.mode == Mode::duel) {
    note_beaten_bots(profile.beaten, status(finished), seated);
  }
  if (!finished.world.rival.empty() && status(finished).won(Seat{0})) {
    profile.rival.clear();
  }
}

}  // namespace quarters::top
