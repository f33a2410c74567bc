// Keeps an item's words true to its numbers.
#pragma once

#include "games/pour/rules/rules.hpp"

namespace quarters::pour {

/// The numbers that an item's blurb can show, by the names of their placeholders.
std::vector<Fact> figures_of(const Item& item);

}  // namespace quarters::pour
