#include "games/pong/meta/profile.hpp"

#include <algorithm>

#include "games/pong/rules/state.hpp"
#include "kernel/overloaded.hpp"
#include "kernel/roster.hpp"

namespace quarters::pong {

Profile new_profile(const Rules& rules) { return {.opponent = std::string(offered_bots(rules).front())}; }

Verdict apply(const Rules& rules, Profile& profile, const MetaCommand& command) {
  return match(
      command,
      [&](const meta::PickFormat& pick) {
        profile.format = pick.format;
        return Verdict::accept();
      },
      [&](const meta::PickOpponent& pick) {
        const std::vector<std::string_view> offered = offered_bots(rules);
        if (!pick.bot.empty() && std::ranges::find(offered, pick.bot) == offered.end()) {
          return Verdict::refuse("there is no such opponent");
        }
        profile.opponent = pick.bot;
        return Verdict::accept();
      },
      [&](const meta::SetName& set) {
        if (index(set.seat) >= profile.names.size()) {
          return Verdict::refuse("there is no such seat");
        }
        if (!can_be_a_name(set.name)) {
          return Verdict::refuse("a name is one line of up to 24 characters");
        }
        profile.names[index(set.seat)] = trim(set.name).empty() ? "" : set.name;
        return Verdict::accept();
      });
}

Setup make_setup(const Rules& /*rules*/, const Profile& profile, const Seed& seed) {
  return {.seed = seed, .format = profile.format};
}

std::vector<Player> players(const Rules& rules, const Profile& profile) {
  const Entry<BotSpec>* bot = opponent_of(rules, profile);
  return {Player{.name = profile.names[0]}, bot != nullptr ? Player{.bot = bot->id} : Player{.name = profile.names[1]}};
}

void absorb(const Rules& /*rules*/, Profile& profile, const State& finished, const std::vector<Player>& seated) {
  note_beaten_bots(profile.beaten, status(finished), seated);
}

}  // namespace quarters::pong
