// A profile's wins, streaks and bests in one game, worked out from its history.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "store/repository.hpp"
#include "ui/game_screens.hpp"

namespace quarters::app {

/// Only an unmarked game that one person played alone counts.
bool counts(const store::Result& result);

struct Standing {
  int played = 0;
  int wins = 0;
  int streak = 0;
  int best_streak = 0;
  std::vector<std::optional<double>> bests;  ///< One for each that was asked for.
};

/// The records are oldest first.
Standing standing_in(std::span<const store::Record> records, std::string_view game, std::span<const ui::Best> bests);

/// The day's recorded attempt, if it was finished.
const store::Record* daily_result(std::span<const store::Record> records, std::string_view game, std::string_view date);

}  // namespace quarters::app
