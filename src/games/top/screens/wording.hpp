// Cyber Top's rules in words. Every number comes from the tables.
#pragma once

#include <string>
#include <vector>

#include "games/top/rules/rules.hpp"
#include "ui/layout.hpp"
#include "ui/theme.hpp"
#include "ui/words.hpp"

namespace quarters::top {

using ui::Rect;
using ui::tr;
namespace theme = ui::theme;

std::string slot_name(Slot slot);
std::string source_name(DamageKind kind);
/// What to try against that source of damage.
std::string advice_against(DamageKind kind);

/// A player's own name for a part is not translated.
std::string name_of_part(std::string_view id, const Part& part);
/// Its name, or its id if it is gone.
std::string part_name(const Rules& rules, const Build& build, Slot slot);
std::string icon_of(const ShortText& skin);

std::string describe(const StatusSpec& status);
std::string describe(const Skill& skill);
std::string describe(const ObstacleSpec& obstacle);
/// Its abilities, or failing those its stats, on one line.
std::string summary_of(const Rules& rules, const Build& build, Slot slot);
std::vector<std::pair<Slot, std::string>> prizes_of(const Rival& rival);
/// What the part does, other than change stats: a sentence for each weapon, skill and hook.
std::vector<std::string> abilities_of(const Part& part);
/// Its blurb, its abilities and its stats.
std::string tooltip_of(const Rules& rules, const Build& build, Slot slot);

}  // namespace quarters::top
