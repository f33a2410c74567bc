#include "games/sweeper/meta/profile.hpp"

#include "games/sweeper/rules/state.hpp"
#include "kernel/overloaded.hpp"

namespace quarters::sweeper {
namespace {

/// Zero for what is not there.
int price_in_keystones(const Rules& rules, std::string_view id) {
  const auto in = [&](const auto& table) {
    const auto* spec = table.find(id);
    return spec != nullptr ? spec->keystones : 0;
  };
  return std::max({in(rules.heroes), in(rules.relics), in(rules.terrains)});
}

bool has_hero(const Rules& rules, const Profile& profile, std::string_view id) {
  const Item* hero = rules.heroes.find(id);
  return hero != nullptr && profile.has(id, hero->keystones);
}

Verdict unlock(const Rules& rules, Profile& profile, const std::string& id) {
  const int price = price_in_keystones(rules, id);
  if (profile.has(id, price)) {
    return Verdict::refuse("that is not locked");
  }
  if (price > profile.keystones) {
    return Verdict::refuse("you do not have the keystones; every adventure earns some");
  }
  profile.keystones -= price;
  profile.unlocked.push_back(id);
  profile.hero = rules.heroes.find(id) != nullptr ? id : profile.hero;
  return Verdict::accept();
}

}  // namespace

Profile new_profile(const Rules& rules) { return {.hero = rules.heroes.entries.front().id}; }

Verdict apply(const Rules& rules, Profile& profile, const MetaCommand& command) {
  return match(
      command, [&](const meta::Unlock& wish) { return unlock(rules, profile, wish.id); },
      [&](const meta::PickHero& wish) {
        if (!has_hero(rules, profile, wish.id)) {
          return Verdict::refuse("that is not unlocked");
        }
        profile.hero = wish.id;
        return Verdict::accept();
      },
      [&](const meta::PickRank& wish) {
        if (!has_place(rules.ranks.entries, wish.rank) || !profile.has_rank(wish.rank)) {
          return Verdict::refuse("that is not unlocked");
        }
        profile.rank = wish.rank;
        return Verdict::accept();
      },
      [&](const meta::Switch& change) {
        profile.*change.which = change.is_on;
        return Verdict::accept();
      });
}

Setup make_setup(const Rules& rules, const Profile& profile, const Seed& seed) {
  Setup setup{.seed = seed,
              .hero = has_hero(rules, profile, profile.hero) ? profile.hero : rules.heroes.entries.front().id,
              .rank = std::min(profile.has_rank(profile.rank) ? profile.rank : profile.ranks_won,
                               static_cast<int>(rules.ranks.entries.size()) - 1),
              .unlocks = lockable(rules),
              .tutorial = profile.wants_tutorial};
  std::erase_if(setup.unlocks, [&](const std::string& id) { return !profile.has(id, price_in_keystones(rules, id)); });
  return setup;
}

void absorb(const Rules& /*rules*/, Profile& profile, const State& finished, const std::vector<Player>& /*seated*/) {
  const View& seen = finished.seen;
  profile.wants_tutorial = profile.wants_tutorial && seen.journey.trail.size() < 2;
  add(profile.keystones, seen.keystones);
  if (seen.has_won && !profile.unlocks_all && seen.rank == profile.ranks_won) {
    ++profile.ranks_won;
  }
}

}  // namespace quarters::sweeper
