// A game's bots: the one that it must have, and the opponents that a two-sided game offers, which have a `level`.
#pragma once

#include <string_view>
#include <vector>

#include "kernel/fields.hpp"
#include "kernel/game.hpp"

namespace quarters {

/// For the `check` of a game's tables.
void require_usual_bot(const auto& bots, auto& complaints) {
  if (bots.find(usual_bot) == nullptr) {
    complaints.add("bots." + std::string(usual_bot), "is missing");
  }
}

/// Easiest first. There is always one.
std::vector<std::string_view> offered_bots(const auto& rules) {
  std::vector<std::string_view> ids;
  for (const auto& bot : rules.bots.entries) {
    if (!bot.spec.level.empty()) {
      ids.emplace_back(bot.id);
    }
  }
  if (ids.empty()) {
    ids.emplace_back(usual_bot);
  }
  return ids;
}

/// The bot that the profile faces, or null for a second person. One that is gone is replaced by the first offered.
const auto* opponent_of(const auto& rules, const auto& profile) {
  const std::string_view id =
      rules.bots.find(profile.opponent) != nullptr ? std::string_view(profile.opponent) : offered_bots(rules).front();
  return profile.opponent.empty() ? nullptr : &rules.bots.entries[rules.bots.place_of(id)];
}

/// Adds to the list each bot that a person has just beaten.
inline void note_beaten_bots(std::vector<std::string>& beaten, const Status& end, const std::vector<Player>& seated) {
  const bool a_person_won = std::ranges::any_of(
      end.winning_seats(), [&](Seat seat) { return index(seat) < seated.size() && seated[index(seat)].is_person(); });
  for (const Player& player : seated) {
    if (a_person_won && !player.is_person() && std::ranges::find(beaten, player.bot) == beaten.end()) {
      beaten.push_back(player.bot);
    }
  }
}

}  // namespace quarters
