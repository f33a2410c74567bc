// Cyber Top, as the balance lab sees it. The seed deals the parts, so every match is a fair trial of seat 0's.
#pragma once

#include "games/top/rules/state.hpp"
#include "kernel/study.hpp"

namespace quarters::top {

study::Syllabus syllabus(const Rules& rules);
study::Outcome conclude(const Rules& rules, const State& state);

}  // namespace quarters::top
