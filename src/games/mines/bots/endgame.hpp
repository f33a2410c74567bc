// Perfect play once few layouts are left: lists them all, and searches every way of telling them apart.
#pragma once

#include "engines/minefield/budget.hpp"
#include "engines/minefield/clues.hpp"

namespace quarters::mines {

/// The dig that wins in the most layouts. Nothing if the steps run out, or more than 64 cells are in doubt.
std::optional<minefield::Spot> search_endgame(const minefield::Position& known, minefield::Steps steps);

}  // namespace quarters::mines
