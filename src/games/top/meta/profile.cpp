#include "games/top/meta/profile.hpp"

#include <algorithm>

#include "games/top/rules/state.hpp"

namespace quarters::top {
namespace {

BuildId unused_id(const Profile& profile) {
  std::uint32_t highest = 0;
  for (const SavedBuild& build : profile.builds) {
    highest = std::max(highest, static_cast<std::uint32_t>(build.id));
  }
  return BuildId{highest + 1};
}

bool is_good_name(std::string_view name) {
  return is_utf8(name) && !trim(name).empty() && count_characters(trim(name)) <= longest_build_name;
}

struct Applier {
  const Rules& rules;
  Profile& profile;

  template <class Change>
  [[nodiscard]] Verdict with_build(BuildId id, Change change) const {
    const auto found = std::ranges::find(profile.builds, id, &SavedBuild::id);
    if (found == profile.builds.end()) {
      return Verdict::refuse("there is no such build");
    }
    change(*found);
    return Verdict::accept();
  }

  Verdict operator()(const meta::CopyBuild& copy) const {
    if (profile.builds.size() >= most_builds || !is_good_name(copy.name)) {
      return Verdict::refuse("the garage holds 24 builds, each with a name of 1 to 24 characters");
    }
    SavedBuild build = profile.own_build();
    build.id = unused_id(profile);
    build.name = trim(copy.name);
    profile.own = build.id;
    profile.builds.push_back(std::move(build));
    return Verdict::accept();
  }

  Verdict operator()(const meta::RenameBuild& rename) const {
    if (!is_good_name(rename.name)) {
      return Verdict::refuse("a build's name has 1 to 24 characters");
    }
    return with_build(rename.id, [&](SavedBuild& build) { build.name = trim(rename.name); });
  }

  Verdict operator()(const meta::DeleteBuild& removal) const {
    if (profile.builds.size() == 1) {
      return Verdict::refuse("the last build cannot be deleted");
    }
    if (std::erase_if(profile.builds, [&](const SavedBuild& build) { return build.id == removal.id; }) == 0) {
      return Verdict::refuse("there is no such build");
    }
    profile.own = profile.own_build().id;
    if (profile.rivals == removal.id) {
      profile.rivals.reset();
    }
    return Verdict::accept();
  }

  Verdict operator()(const meta::FitPart& fit) const {
    if (rules.parts(fit.slot).find(fit.part) == nullptr) {
      return Verdict::refuse("there is no such part for that slot");
    }
    return with_build(fit.id, [&](SavedBuild& build) {
      build.parts[fit.slot] = fit.part;
      build.stats = stats_of(rules, build.parts);
    });
  }

  Verdict operator()(const meta::PickOwn& pick) const {
    return with_build(pick.id, [&](const SavedBuild& build) { profile.own = build.id; });
  }

  Verdict operator()(const meta::PickRivals& pick) const {
    if (!pick.id) {
      profile.rivals.reset();
      return Verdict::accept();
    }
    return with_build(*pick.id, [&](const SavedBuild& build) { profile.rivals = build.id; });
  }

  Verdict operator()(const meta::PickOpponent& pick) const {
    const std::vector<std::string_view> offered = offered_bots(rules);
    if (!pick.bot.empty() && std::ranges::find(offered, pick.bot) == offered.end()) {
      return Verdict::refuse("there is no such opponent");
    }
    profile.opponent = pick.bot;
    return Verdict::accept();
  }
};

Build playable(const Rules& rules, const SavedBuild* saved, const Seed& seed, Seat seat) {
  Build build = draw_build(rules, seed, seat);
  for (const Slot slot : all_of<Slot>()) {
    if (saved != nullptr && rules.part(saved->parts, slot) != nullptr) {
      build[slot] = saved->parts[slot];
    }
  }
  return build;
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

std::optional<Stats> stats_of(const Rules& rules, const Build& build) {
  return rules.missing_part(build) ? std::nullopt
                                   : std::optional(effective_stats(rules.tuning, parts_of(rules, build).items));
}

Profile new_profile(const Rules& rules) {
  Profile profile{.opponent = std::string(offered_bots(rules).front())};
  for (const Entry<Preset>& preset : rules.builds.entries) {
    profile.builds.push_back({.id = unused_id(profile),
                              .name = preset.spec.name,
                              .parts = preset.spec.parts,
                              .stats = stats_of(rules, preset.spec.parts)});
  }
  profile.own = profile.builds.front().id;
  return profile;
}

Verdict apply(const Rules& rules, Profile& profile, const MetaCommand& command) {
  return std::visit(Applier{.rules = rules, .profile = profile}, command);
}

Setup make_setup(const Rules& rules, const Profile& profile, const Seed& seed) {
  const SavedBuild* rivals = profile.rivals ? profile.find(*profile.rivals) : nullptr;
  return {.seed = seed,
          .builds = {playable(rules, &profile.own_build(), seed, Seat{0}), playable(rules, rivals, seed, Seat{1})}};
}

std::vector<Player> players(const Rules& rules, const Profile& profile) {
  const Entry<BotSpec>* bot = opponent_of(rules, profile);
  return {Player{}, Player{.bot = bot != nullptr ? bot->id : ""}};
}

void absorb(const Rules& /*rules*/, Profile& profile, const State& finished, const std::vector<Player>& seated) {
  note_beaten_bots(profile.beaten, status(finished), seated);
}

}  // namespace quarters::top
