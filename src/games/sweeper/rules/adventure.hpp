// The way from one stop point to the next. Each function answers one, and there must be no objection to it.
#pragma once

#include "games/sweeper/rules/play.hpp"

namespace quarters::sweeper {

/// Into the first battle.
void set_out(const Play& play, bool with_tutorial);
void leave_battle(const Play& play, bool has_won);

void travel(const Play& play, int node);
void take_pick(const Play& play, int offer);
void buy(const Play& play, int offer);
void choose(const Play& play, int choice);
void proceed(const Play& play);

}  // namespace quarters::sweeper
