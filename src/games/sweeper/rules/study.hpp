// Dungeon Sweeper, as the balance lab sees it. A stage is a floor.
#pragma once

#include "games/sweeper/rules/state.hpp"
#include "kernel/study.hpp"

namespace quarters::sweeper {

study::Syllabus syllabus(const Rules& rules);
study::Sight observe(const Rules& rules, const State& state);
study::Outcome conclude(const Rules& rules, const State& state);
std::optional<study::Pick> pick_made_by(const Rules& rules, const State& state, const Command& command);
void swap_pick(const Rules& rules, State& state, const Command& command, std::string_view item);

}  // namespace quarters::sweeper
