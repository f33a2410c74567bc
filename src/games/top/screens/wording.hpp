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

/// Its name, or its id if it is gone.
std::string part_name(const Rules& rules, const Build& build, Slot slot);
std::string icon_of(const ShortText& skin);

std::string describe(const StatusSpec& status);
std::string describe(const Skill& skill);
/// What the part does, other than change stats: a sentence for each weapon, skill and hook.
std::vector<std::string> abilities_of(const Part& part);
/// Its blurb, its abilities and its stats.
std::string tooltip_of(const Rules& rules, const Build& build, Slot slot);

}  // namespace quarters::top
