// The changes that a player may ask for between matches.
#include <algorithm>

#include "games/top/meta/profile.hpp"
#include "kernel/decode.hpp"
#include "kernel/encode.hpp"
#include "kernel/error.hpp"

namespace quarters::top {
namespace {

// The refusals below spell these out, since they are also the translators' keys.
static_assert(longest_name == 24 && most_builds == 24 && most_own_parts == 60 && most_own_arenas == 60);

bool is_good_name(std::string_view name) { return !trim(name).empty() && can_be_a_name(trim(name)); }

Verdict refuse_name() { return Verdict::refuse("a name has 1 to 24 characters"); }

std::string unused_own_id(const auto& is_taken) {
  std::string id;
  for (int number = 1; id.empty() || is_taken(id); ++number) {
    id = OwnPart::mark + std::to_string(number);
  }
  return id;
}

/// Whatever is kept must load again.
template <class Thing>
Verdict check_as_a_file(const Thing& thing) {
  try {
    decode<Thing>(encode(thing));
  } catch (const Error& error) {
    return Verdict::refuse(error.what());
  }
  return Verdict::accept();
}

struct Applier {
  const Rules& rules;  ///< With the player's own parts.
  Profile& profile;

  template <class Thing, class Id>
  static Verdict with(std::vector<Thing>& things, const Id& id, const auto& change) {
    const auto found = std::ranges::find(things, id, &Thing::id);
    if (found == things.end()) {
      return Verdict::refuse("there is no such thing to change");
    }
    Thing changed = *found;
    change(changed);
    Verdict verdict = check_as_a_file(changed);
    if (verdict.accepted()) {
      *found = std::move(changed);
    }
    return verdict;
  }

  template <class Thing, class Id>
  static Verdict erase(std::vector<Thing>& things, const Id& id) {
    const bool was_there = std::erase_if(things, [&](const Thing& thing) { return thing.id == id; }) > 0;
    return was_there ? Verdict::accept() : Verdict::refuse("there is no such thing to delete");
  }

  Verdict operator()(const meta::CopyBuild& copy) const {
    if (profile.builds.size() >= most_builds || !is_good_name(copy.name)) {
      return is_good_name(copy.name) ? Verdict::refuse("the Garage holds 24 builds") : refuse_name();
    }
    SavedBuild build = profile.own_build();
    build.id = BuildId{static_cast<std::uint32_t>(std::ranges::max(profile.builds, {}, &SavedBuild::id).id) + 1};
    build.name = trim(copy.name);
    profile.own = build.id;
    profile.builds.push_back(std::move(build));
    return Verdict::accept();
  }

  Verdict operator()(const meta::RenameBuild& rename) const {
    return is_good_name(rename.name)
               ? with(profile.builds, rename.id, [&](SavedBuild& build) { build.name = trim(rename.name); })
               : refuse_name();
  }

  Verdict operator()(const meta::DeleteBuild& removal) const {
    if (profile.builds.size() == 1) {
      return Verdict::refuse("the last build cannot be deleted");
    }
    Verdict verdict = erase(profile.builds, removal.id);
    profile.own = profile.own_build().id;
    for (SeatChoice& seat : profile.seats) {
      seat.build = seat.build == removal.id ? std::nullopt : seat.build;
    }
    return verdict;
  }

  Verdict operator()(const meta::FitPart& fit) const {
    if (rules.parts(fit.slot).find(fit.part) == nullptr) {
      return Verdict::refuse("there is no such part for that slot");
    }
    if (keeper_of(rules, profile, fit.slot, fit.part) != nullptr) {
      return Verdict::refuse("that part is still to be won in the Circuit");
    }
    return with(profile.builds, fit.id, [&](SavedBuild& build) { build.parts[fit.slot] = fit.part; });
  }

  Verdict operator()(const meta::PickOwn& pick) const {
    return with(profile.builds, pick.id, [&](const SavedBuild& build) { profile.own = build.id; });
  }

  Verdict operator()(const meta::PickVenue& pick) const {
    profile.venue = pick.venue;
    return Verdict::accept();
  }

  Verdict operator()(const meta::PickRival& pick) const {
    if (!may_challenge(rules, profile, pick.id)) {
      return Verdict::refuse("beat the rival before this one first");
    }
    profile.rival = pick.id;
    return Verdict::accept();
  }

  Verdict operator()(const meta::OpenEverything& open) const {
    profile.is_all_open = open.is_open;
    return Verdict::accept();
  }

  Verdict operator()(const meta::PickMode& pick) const {
    profile.mode = pick.mode;
    profile.crowd = std::clamp(pick.crowd, 3, int{most_seats});
    return Verdict::accept();
  }

  Verdict operator()(const meta::FillSeat& fill) const {
    const SeatChoice& choice = fill.choice;
    if (index(fill.seat) >= most_seats || (choice.build && profile.find(*choice.build) == nullptr) ||
        (!choice.bot.empty() && std::ranges::count(offered_bots(rules), choice.bot) == 0)) {
      return Verdict::refuse("there is no such seat, build or opponent");
    }
    auto seats = profile.seats;
    seats[index(fill.seat)] = choice;
    if (std::cmp_greater(std::ranges::count(seats, "", &SeatChoice::bot), most_people)) {
      return Verdict::refuse("at most four people can play");
    }
    profile.seats = seats;
    return Verdict::accept();
  }

  Verdict operator()(const meta::PickArena& pick) const {
    if (!pick.id.empty() && rules.arenas.find(pick.id) == nullptr && profile.own_arena(pick.id) == nullptr) {
      return Verdict::refuse("there is no such arena");
    }
    profile.arena = pick.id;
    return Verdict::accept();
  }

  Verdict operator()(const meta::CopyPart& copy) const {
    const Part* original = rules.parts(copy.slot).find(copy.original);
    if (original == nullptr || !is_good_name(copy.name)) {
      return original == nullptr ? Verdict::refuse("there is no such part for that slot") : refuse_name();
    }
    if (profile.own_parts.size() >= most_own_parts) {
      return Verdict::refuse("the Workshop holds 60 parts");
    }
    // A build may still name one that was deleted.
    const std::string id = unused_own_id([&](const std::string& tried) {
      return profile.own_part(tried) != nullptr || std::ranges::any_of(profile.builds, [&](const SavedBuild& build) {
               return std::ranges::count(build.parts.items, tried) > 0;
             });
    });
    Part& spec = profile.own_parts.emplace_back(OwnPart{.slot = copy.slot, .id = id, .spec = *original}).spec;
    spec.name = trim(copy.name);
    spec.blurb.clear();
    return Verdict::accept();
  }

  Verdict operator()(const meta::RenamePart& rename) const {
    return is_good_name(rename.name)
               ? with(profile.own_parts, rename.id, [&](OwnPart& own) { own.spec.name = trim(rename.name); })
               : refuse_name();
  }

  Verdict operator()(const meta::SetDial& set) const {
    bool is_found = false;
    Verdict verdict = with(profile.own_parts, set.id, [&](OwnPart& own) {
      const std::vector<Dial> dials = dials_of_part(own.spec);
      const auto dial = std::ranges::find(dials, set.path, &Dial::path);
      is_found = dial != dials.end();
      if (is_found) {
        dial->set(set.value);
      }
    });
    return is_found ? std::move(verdict) : Verdict::refuse("there is no such thing to change");
  }

  Verdict operator()(const meta::DeletePart& removal) const { return erase(profile.own_parts, removal.id); }

  Verdict operator()(const meta::SaveArena& save) const {
    if (!is_good_name(save.arena.name)) {
      return refuse_name();
    }
    if (Verdict verdict = check_as_a_file(save.arena); !verdict.accepted()) {
      return verdict;
    }
    std::string id = save.id;
    if (profile.own_arena(id) == nullptr) {
      if (profile.own_arenas.size() >= most_own_arenas) {
        return Verdict::refuse("you have 60 arenas: export and delete one first");
      }
      id = unused_own_id([&](const std::string& tried) { return profile.own_arena(tried) != nullptr; });
      profile.own_arenas.push_back({.id = id});
    }
    profile.arena = id;
    return with(profile.own_arenas, id, [&](OwnArena& own) { own.spec = save.arena; });
  }

  Verdict operator()(const meta::DeleteArena& removal) const {
    Verdict verdict = erase(profile.own_arenas, removal.id);
    if (verdict.accepted() && profile.arena == removal.id) {
      profile.arena.clear();
    }
    return verdict;
  }
};

}  // namespace

Verdict apply(const Rules& rules, Profile& profile, const MetaCommand& command) {
  Verdict verdict = std::visit(Applier{.rules = rules.with(profile.own_parts), .profile = profile}, command);
  if (verdict.accepted()) {
    const Rules all = rules.with(profile.own_parts);
    for (SavedBuild& build : profile.builds) {
      build.stats = stats_of(all, build.parts);
    }
  }
  return verdict;
}

}  // namespace quarters::top
