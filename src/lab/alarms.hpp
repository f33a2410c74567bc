// Holds a batch's findings to the thresholds, and says what to do about each that is past one.
#pragma once

#include "lab/summary.hpp"

namespace quarters::lab {

/// Fills in `alarms` and `notes`, the gravest first.
void raise_alarms(const Plan& plan, const Examples& examples, const ItemTally& items, Findings& found);

}  // namespace quarters::lab
