// The choice of whom to play, which the two-sided games share.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "kernel/roster.hpp"
#include "ui/ui.hpp"
#include "ui/words.hpp"

namespace quarters::ui {

struct Opponent {
  std::string_view bot;
  std::string level;
  std::string name;
};

/// One tile for each bot, and one for a second person, whose id is empty. Returns the id that was picked.
std::optional<std::string> pick_opponent(Ui& ui, Rect area, std::span<const Opponent> bots, std::string_view chosen,
                                         std::span<const std::string> beaten);

std::vector<Opponent> opponents_in(const auto& rules) {
  std::vector<Opponent> bots;
  for (const std::string_view id : offered_bots(rules)) {
    const auto& bot = *rules.bots.find(id);
    bots.push_back({.bot = id, .level = tr(bot.level), .name = tr(bot.name)});
  }
  return bots;
}

}  // namespace quarters::ui
