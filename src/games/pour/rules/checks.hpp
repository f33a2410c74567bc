// The stages of loading the tables. Each runs only if those before it found nothing wrong.
#pragma once

#include "games/pour/rules/rules.hpp"
#include "kernel/inspector.hpp"

namespace quarters::pour {

void link_refs(Rules& rules, const Inspector& tables);
/// That the materials and reactions can be run.
void check_matter(const Rules& rules, const Inspector& tables);
/// That each item suits its shelf, and each catalyst the designers' checklist.
void check_items(const Rules& rules, const Inspector& tables);
void check_ending(const Rules& rules, const Inspector& tables);

}  // namespace quarters::pour
