// A build's stats from its body, through each part, to their effective values.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/top/meta/profile.hpp"
#include "ui/ui.hpp"

namespace quarters::top {

/// `swapped` is what the stats would be with the part that the player is looking at.
void draw_stat_sheet(ui::Ui& ui, ui::Rect area, const Rules& rules, const SavedBuild& build,
                     const std::optional<Stats>& swapped);

/// What the part in that slot does to the stats, such as "Mass 1 → 1.6".
std::vector<std::string> stat_changes(const Rules& rules, const Build& build, Slot slot);

}  // namespace quarters::top
