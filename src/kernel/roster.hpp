// The opponents that a two-sided game offers: the entries of its `bots` table that have a `level`.
#pragma once

#include <string_view>
#include <vector>

#include "kernel/fields.hpp"

namespace quarters {

/// Easiest first. Every game has `greedy`, so there is always one.
std::vector<std::string_view> offered_bots(const auto& rules) {
  std::vector<std::string_view> ids;
  for (const auto& bot : rules.bots.entries) {
    if (!bot.spec.level.empty()) {
      ids.emplace_back(bot.id);
    }
  }
  if (ids.empty()) {
    ids.emplace_back("greedy");
  }
  return ids;
}

/// The bot that the profile faces, or null for a second person. One that is gone is replaced by the first offered.
const auto* opponent_of(const auto& rules, const auto& profile) {
  const std::string_view id =
      rules.bots.find(profile.opponent) != nullptr ? std::string_view(profile.opponent) : offered_bots(rules).front();
  return profile.opponent.empty() ? nullptr : &rules.bots.entries[rules.bots.place_of(id)];
}

}  // namespace quarters
