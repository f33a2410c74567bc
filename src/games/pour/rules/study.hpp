// Pour Decisions, as the balance lab sees it. A stage is an ante.
#pragma once

#include "games/pour/rules/state.hpp"
#include "kernel/study.hpp"

namespace quarters::pour {

study::Syllabus syllabus(const Rules& rules);
study::Sight observe(const Rules& rules, const State& state);
study::Outcome conclude(const Rules& rules, const State& state);
std::optional<study::Pick> pick_made_by(const Rules& rules, const State& state, const Command& command);
void swap_pick(const Rules& rules, State& state, const Command& command, std::string_view item);
/// The skill gap of one sample, and what each catalyst does to its best pour beside the three that do most alone.
std::vector<study::Ratio> probe(const Rules& rules, const Seed& seed);

}  // namespace quarters::pour
